#include "formats/solution_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "core/replay.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// With repeat counts, a small file can hold more moves than there is time to play.
constexpr std::size_t most_moves_tried = 10'000'000;

// Offers lists of moves to levels, and remembers why the first list was of no use.
class SolutionDealer {
public:
    explicit SolutionDealer(std::string title) : title_(std::move(title)) {}

    bool has_dealt() const { return has_dealt_; }
    const std::string& trouble() const { return trouble_; }

    void offer(std::string_view moves, std::span<Entry> entries) try {
        const Route route = moves_tried_ < most_moves_tried ? read_moves(moves) : Route();
        moves_tried_ += route.size();
        for (Entry& entry : entries) {
            const Replay played = entry.valid() ? replay(Level(entry.grid), route) : Replay();
            moves_tried_ += played.lurd.size();
            if (played.solved && played.pushes > 0) {
                entry.solutions.push_back({title_, played.lurd});
                has_dealt_ = true;
            } else if (entries.size() == 1) {
                note(played.legal() ? "its moves do not solve the level"
                                    : fmt::format("move {} is blocked", *played.first_bad_move));
            }
            if (moves_tried_ >= most_moves_tried) {
                break;
            }
        }
        note("its moves solve none of the levels");
    } catch (const FormatError& error) {
        note(error.cause());
    }

    void offer_lines(std::string_view text, std::span<Entry> entries) {
        const std::vector<std::string_view> lines = words_of(text, "\n");
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (entries.size() == 1 || index < entries.size()) {
                offer(lines[index], entries.size() == 1 ? entries : entries.subspan(index, 1));
            }
        }
    }

    void offer_boards(std::string_view text, std::span<Entry> entries) try {
        std::multimap<std::string, std::string> by_board;
        for (const Entry& solved : read_collection(text, title_).entries) {
            for (const SavedMoves& saved : solved.solutions) {
                by_board.emplace(solved.grid.to_symbols(), saved.moves);
            }
        }
        for (Entry& entry : entries) {
            const auto [first, end] = by_board.equal_range(entry.grid.to_symbols());
            std::for_each(first, end, [&](const auto& found) { offer(found.second, {&entry, 1}); });
        }
        trouble_ = by_board.empty() ? trouble_ : "its solutions are for other levels";
    } catch (const FormatError& error) {
        note(error.cause());
    }

private:
    void note(const std::string& trouble) { trouble_ = trouble_.empty() ? trouble : trouble_; }

    std::string title_;
    std::size_t moves_tried_ = 0;
    bool has_dealt_ = false;
    std::string trouble_;
};

}  // namespace

std::filesystem::path solution_file_beside(const std::filesystem::path& levels) {
    return is_solution_file(levels) ? "" : std::filesystem::path(levels).replace_extension(".sol");
}

std::string shared_name(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const std::size_t open = stem.rfind(" (");
    const bool has_one = open != stem.npos && stem.ends_with(')') &&
                         whole_number_in(stem.substr(open + 2, stem.size() - open - 3));
    return has_one ? stem.substr(0, open) : stem;
}

bool is_solution_file(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == ".sol";
}

void add_solutions(const std::filesystem::path& file, Collection& collection) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        return;
    }
    const std::string name = file.filename().string();
    std::string trouble;
    try {
        const std::string text = read_text_file(file);
        SolutionDealer dealer(name);
        // A line for each level must not be taken for one long solution that was wrapped.
        const bool has_one_level = collection.entries.size() == 1;
        if (!has_one_level) {
            dealer.offer_lines(text, collection.entries);
        }
        if (!dealer.has_dealt()) {
            dealer.offer(text, collection.entries);
        }
        if (!dealer.has_dealt()) {
            dealer.offer_boards(text, collection.entries);
        }
        if (!dealer.has_dealt() && has_one_level) {
            dealer.offer_lines(text, collection.entries);
        }
        trouble = dealer.has_dealt() ? "" : dealer.trouble();
    } catch (const FormatError& error) {
        trouble = error.cause();
    }
    if (!trouble.empty()) {
        collection.warnings.push_back(fmt::format("{} is not used: {}", name, trouble));
    }
}

Route shortest_win(const Level& level, std::span<const SavedMoves> solutions) {
    Route shortest;
    for (std::size_t tried = 0; const SavedMoves& saved : solutions) {
        try {
            Route route = tried < most_moves_tried ? read_moves(saved.moves) : Route();
            tried += route.size();
            const Replay played = replay(level, route);
            if (played.solved && played.pushes > 0 &&
                (shortest.empty() || route.size() < shortest.size())) {
                shortest = std::move(route);
            }
        } catch (const FormatError&) {
            continue;  // `verify` and the list of solutions say what is wrong with it.
        }
    }
    return shortest;
}

}  // namespace sokoscope
