#include "classroom/contest/lengths.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

#include "classroom/trace/truth.h"
#include "formats/moves.h"
#include "search/options.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

class SlipFinder {
public:
    SlipFinder(std::span<const Level> cases, std::span<const int> claimed, const Limits& limits)
        : cases_(cases.first(std::min(cases.size(), claimed.size()))),
          claimed_(claimed),
          allowance_(limits, {}) {
        for (const Level& level : cases_) {
            side_ = std::max({side_, level.board.width(), level.board.height()});
        }
    }

    SlipsFound find(std::size_t first_wrong) {
        constexpr int most_slips = 4;
        best_.cases_explained = first_wrong;
        for (int count = 1; count <= most_slips; ++count) {
            for (ContestSlips slips = 1; slips < 1U << contest_slip_count; ++slips) {
                if (std::popcount(slips) == count) {
                    try_in_every_style(slips);
                }
            }
        }
        return best_;
    }

private:
    void try_in_every_style(ContestSlips slips) {
        // The order of moves decides which states an earlier case leaves behind.
        constexpr std::array orders{"udlr", "rldu", "durl", "lrud", "rdlu", "urdl", "drul", "lurd"};
        constexpr std::array<std::uint64_t, 6> limits{1'000'000, 100'000, 10'000,
                                                      500'000,   50'000,  2'000'000};
        const bool carries_over = (slips & bit_of(ContestSlip::visited_not_cleared)) != 0;
        const bool gives_up = (slips & bit_of(ContestSlip::gives_up)) != 0;
        for (const char* order : std::span(orders).first(carries_over ? orders.size() : 1)) {
            for (const std::uint64_t limit :
                 std::span(limits).first(gives_up ? limits.size() : 1)) {
                try_style({slips, *parse_order(order), gives_up ? limit : UINT64_MAX});
            }
        }
    }

    void try_style(const OneBoxSearch::Style& style) {
        OneBoxSearch search(side_, style);
        std::size_t explained = 0;
        while (best_.cases_explained < cases_.size() && explained < cases_.size() &&
               !allowance_.halt() &&
               search.solve(cases_[explained]).length == claimed_[explained]) {
            ++explained;
        }
        if (explained > best_.cases_explained) {
            best_ = {{}, explained, style.most_states};
            for (int slip = 0; slip < contest_slip_count; ++slip) {
                if ((style.slips >> slip & 1U) != 0) {
                    best_.slips.push_back(static_cast<ContestSlip>(slip));
                }
            }
        }
    }

    std::span<const Level> cases_;
    std::span<const int> claimed_;
    Allowance allowance_;
    int side_ = 0;
    SlipsFound best_;
};

}  // namespace

std::vector<int> read_lengths(std::string_view text, const std::string& file) {
    std::vector<int> lengths;
    int number = 0;
    for (std::string_view line : split(text, '\n')) {
        ++number;
        line = trimmed(line.substr(line.find_last_of(":=") + 1));
        if (says_no_solution(line)) {
            lengths.push_back(no_length);
            continue;
        }
        for (const std::string_view word : words_of(line, " \t,[]")) {
            const auto length = whole_number_in(word);
            if (!says_no_solution(word) && (!length || *length > INT_MAX)) {
                throw FormatError(fmt::format("expected a number or -1, not \"{:.30}\"", line),
                                  number, file);
            }
            lengths.push_back(length ? static_cast<int>(*length) : no_length);
        }
    }
    return lengths;
}

SlipsFound find_slips(std::span<const Level> cases, std::span<const int> claimed,
                      std::size_t first_wrong, const Limits& limits) {
    return SlipFinder(cases, claimed, limits).find(first_wrong);
}

}  // namespace sokoscope
