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

// Every set of up to four slips, the smallest first, in each variant that makes a difference to it.
std::vector<OneBoxSearch::Variant> usual_variants() {
    constexpr int most_slips = 4;
    // The order of moves decides which states an earlier case leaves behind.
    constexpr std::array orders{"udlr", "rldu", "durl", "lrud", "rdlu", "urdl", "drul", "lurd"};
    constexpr std::array<std::uint64_t, 6> limits{1'000'000, 100'000, 10'000,
                                                  500'000,   50'000,  2'000'000};
    std::vector<OneBoxSearch::Variant> variants;
    for (ContestSlips slips = 1; slips < 1U << contest_slip_count; ++slips) {
        const bool carries_over = (slips & bit_of(ContestSlip::visited_not_cleared)) != 0;
        const bool gives_up = (slips & bit_of(ContestSlip::gives_up)) != 0;
        for (const char* order : std::span(orders).first(carries_over ? orders.size() : 1)) {
            for (const std::uint64_t limit :
                 std::span(limits).first(gives_up ? limits.size() : 1)) {
                variants.push_back({slips, *parse_order(order), gives_up ? limit : UINT64_MAX});
            }
        }
    }
    const auto size = [](const OneBoxSearch::Variant& variant) {
        return std::popcount(variant.slips);
    };
    std::erase_if(variants, [&](const auto& variant) { return size(variant) > most_slips; });
    std::ranges::stable_sort(variants, {}, size);
    return variants;
}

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
    const Allowance allowance(limits, {});
    cases = cases.first(std::min(cases.size(), claimed.size()));
    int side = 0;
    for (const Level& level : cases) {
        side = std::max({side, level.board.width(), level.board.height()});
    }
    SlipsFound best{.cases_explained = first_wrong};
    for (const OneBoxSearch::Variant& variant : usual_variants()) {
        OneBoxSearch search(side, variant);
        std::size_t explained = 0;
        while (std::max(explained, best.cases_explained) < cases.size() && !allowance.halt() &&
               search.solve(cases[explained]).length == claimed[explained]) {
            ++explained;
        }
        if (explained > best.cases_explained) {
            best = {{}, explained, variant.most_states};
            for (ContestSlips left = variant.slips; left != 0; left &= left - 1) {
                best.slips.push_back(static_cast<ContestSlip>(std::countr_zero(left)));
            }
        }
    }
    return best;
}

}  // namespace sokoscope
