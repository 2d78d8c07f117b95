#include "formats/grids/ranking.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <ranges>
#include <tuple>
#include <utility>

#include "core/words.h"
#include "formats/grids/boards.h"
#include "formats/onebox.h"
#include "formats/sok/sok.h"
#include "text/strings.h"

// The known legends are XSB, the one-box format, the digit grid, those that the user has confirmed
// and the judges' letters. If one of them makes sound levels, nothing can rank above it. Otherwise
// the best of them is ranked against a guess.
namespace sokoscope::formats {
namespace {

// From good to bad.
enum class Sense : std::uint8_t { sound, unequal, absurd, faulty, nonsense };

// By Sense. The less sense its levels make, the more surprising a known legend is.
constexpr std::array<Surprise, 5> surprise_of_sense{0, 1.5F, 11, 5, 100};

// A digit suggests no role by itself. So if all fit the digit grid, that counts in its favour.
constexpr Surprise fit_of_digits = 4;

Sense sense_of(const Entry& entry) {
    const Grid& grid = entry.grid;
    if (!entry.valid()) {
        return grid.height() > 0 && grid.count(&Tile::player) <= 2 ? Sense::faulty
                                                                   : Sense::nonsense;
    }
    std::array<int, 4> squares{};  // With neither a box nor a goal, a box, a goal, or both.
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            ++squares[(grid.at(x, y).box ? 1 : 0) + (grid.at(x, y).goal ? 2 : 0)];
        }
    }
    // No author would set a task that starts solved, or whose counts are far apart.
    const auto [fewer, more] = std::minmax({squares[1] + squares[3], squares[2] + squares[3]});
    return squares[3] == fewer || more > 2 * fewer ? Sense::absurd
           : more > fewer                          ? Sense::unequal
                                                   : Sense::sound;
}

// A legend, and what it makes of a sheet.
struct Candidate : Translator {
    FoundBoards boards;
    Sense sense = Sense::nonsense;  // Of at least half of the levels.
    bool has_sound_level = false;
    std::string remark;  // For the user, if it is chosen.

    Candidate(const Sheet& sheet, const Alphabet& known)
        : Candidate(sheet, known.as_legend(), &known) {}
    Candidate(const Sheet& sheet, Legend named, const Alphabet* known = nullptr)
        : Translator(std::move(named), known), boards(boards_with(*this, sheet)) {
        std::vector<Sense> senses(boards.missed, Sense::nonsense);
        std::ranges::transform(boards.entries, std::back_inserter(senses), sense_of);
        std::ranges::sort(senses);
        sense = senses.empty() ? Sense::nonsense : senses[(senses.size() - 1) / 2];
        has_sound_level = !senses.empty() && senses.front() == Sense::sound;
    }

    // Whether the text is likely to be in this legend, apart from typing slips. Any table of
    // numbers would fit the digit grid, as a level with eight players.
    bool fits() const {
        if (has_sound_level || boards.entries.empty()) {
            return has_sound_level;
        }
        const bool is_numeric = alphabet == &digit_alphabet;
        const bool may_have_slips = boards.entries.size() == 1 && !is_numeric;
        const auto is_crowded = [](const Entry& one) { return one.grid.count(&Tile::player) > 2; };
        return boards.unknown_squares * (may_have_slips ? 3 : 12) <= boards.squares &&
               !(is_numeric && std::ranges::any_of(boards.entries, is_crowded));
    }

    auto rank() const {
        return std::tuple(std::min(sense, Sense::faulty), !fits(),
                          -static_cast<std::int64_t>(boards.squares - boards.unknown_squares));
    }
};

// A key may call a box on a goal just a box, so only the plain roles count.
bool contradicts(const Legend& key, const Legend& legend) {
    return std::ranges::any_of(key, [&](const auto& stated) {
        const Role role = role_in(legend, stated.first).value_or(stated.second);
        return role != stated.second && std::max(role, stated.second) < Role::box_on_goal;
    });
}

// Whether the key names the box and the goal, and gives every symbol the role that it has here.
bool confirms(const Legend& key, const Legend& legend) {
    const auto names = [&](Role role) {
        return std::ranges::count(key, role, &Legend::value_type::second) > 0;
    };
    return names(Role::box) && names(Role::goal) &&
           std::ranges::all_of(key, [&](const auto& stated) {
               return role_in(legend, stated.first) == stated.second;
           });
}

// A few squares in plain XSB, such as "@$*", fit other roles by mere chance.
bool is_too_small_to_doubt(const LegendProposal& proposal) {
    constexpr std::size_t fewest_squares = 12;
    std::string squares;
    for (const KindGrid& sample : proposal.samples) {
        std::ranges::for_each(sample.kinds, [&](Kind kind) { squares += proposal.symbols[kind]; });
    }
    return has_only(squares, "# $.@*+-") && count_of(squares, " $.@*+-") < fewest_squares;
}

Candidate best_known(const Sheet& sheet, const std::vector<std::string>& confirmed) {
    std::array alphabets{&xsb_alphabet, &onebox_alphabet, &digit_alphabet, &leetcode_alphabet};
    // Trying a legend on a large file takes time, so those whose player it lacks come last.
    const auto has_player = [&](const Alphabet* alphabet) {
        const auto players =
            std::string(alphabet->of(Role::player)).append(alphabet->of(Role::player_on_goal));
        return std::ranges::any_of(
            sheet.grids | std::views::take(1000),
            [&](const SymbolGrid& grid) { return count_in(grid.rows, players) > 0; });
    };
    std::ranges::stable_partition(alphabets, has_player);
    Candidate best(sheet, *alphabets.front());
    for (const Alphabet* alphabet : std::span(alphabets).subspan(1)) {
        if (best.sense != Sense::sound && (has_player(alphabet) || !best.fits())) {
            if (Candidate other(sheet, *alphabet); other.rank() < best.rank()) {
                best = std::move(other);
            }
        }
    }
    // A legend that was confirmed for another file must fit this one well.
    for (std::size_t next = 0; next < confirmed.size() &&
                               (best.sense != Sense::sound || best.alphabet == &leetcode_alphabet);
         ++next) {
        if (Candidate other(sheet, parse_legend(confirmed[next])); other.sense == Sense::sound) {
            best = std::move(other);
            best.remark = "read with the legend that you confirmed, " + confirmed[next];
        }
    }
    return best;
}

// The guess, if it ranks above the known legend. A known legend that makes legal levels stays as
// its rival, since a level may be as odd as its author likes.
std::optional<LegendProposal> better_guess(const Candidate& known, LegendProposal guess,
                                           const Legend& key) {
    const bool is_spelt_in_it = known.sense <= Sense::faulty && known.boards.unknown_squares == 0;
    const Surprise surprise =
        surprise_at(known.legend, guess, key) +
        surprise_of_sense[static_cast<std::size_t>(known.sense)] -
        (known.alphabet == &digit_alphabet && known.sense < Sense::faulty ? fit_of_digits : 0);
    if (!guess.is_found || surprise <= guess.surprise ||
        (is_spelt_in_it && (!guess.is_sound || is_too_small_to_doubt(guess))) ||
        (!guess.is_sound && !guess.has_walls) ||
        (known.has_sound_level && known.sense != Sense::sound &&
         (is_spelt_in_it || !guess.is_sure))) {
        return std::nullopt;
    }
    std::vector<Role> roles(guess.symbols.size());
    std::ranges::transform(guess.symbols, roles.begin(), [&](const std::string& symbol) {
        return role_in(known.legend, symbol).value_or(Role::floor);
    });
    if (roles == guess.roles && surprise_at(known.legend, guess, key) <= guess.surprise) {
        return std::nullopt;
    }
    if (is_spelt_in_it && known.sense < Sense::faulty && !contradicts(key, known.legend) &&
        !confirms(key, guess.legend())) {
        guess.rival_roles = std::move(roles);
        guess.is_sure = false;
    }
    return guess;
}

std::string option_for(const Legend& legend) {
    return fmt::format("--legend '{}'", legend_text(legend));
}

std::string advice_on(const LegendProposal& guess) {
    if (!guess.rival_roles.empty() && guess.is_sound) {
        return fmt::format("the symbols can be read in two ways: choose {} or {}",
                           option_for(guess.legend()),
                           option_for(guess.legend_with(guess.rival_roles)));
    }
    return "the likeliest reading is " + option_for(guess.legend()) +
           (guess.is_sure ? ""
                          : ", but it makes a doubtful level (are some pieces given apart?), so it "
                            "is used only if you name it");
}

Collection listed_levels(const Sheet& sheet, FoundBoards boards) {
    Collection collection = sheet.listed.value();
    // Each level of a list stands alone, so one may be in the judges' letters beside others in XSB.
    FoundBoards judged = boards.unknown_squares == 0 || sheet.is_in_xsb
                             ? FoundBoards()
                             : Candidate(sheet, leetcode_alphabet).boards;
    for (std::size_t index = 0; index < boards.entries.size(); ++index) {
        Entry& entry = collection.entries[index];
        const bool is_judged = !boards.entries[index].valid() && !judged.entries.empty() &&
                               judged.entries[index].valid();
        Entry& board = (is_judged ? judged : boards).entries[index];
        if (entry.valid()) {
            entry.grid = std::move(board.grid);
            entry.line = board.line == 0 ? entry.line : board.line;
            entry.problem = std::move(board.problem);
            entry.warnings = std::move(board.warnings);
        }
        if (const std::string weights = std::exchange(entry.number_line, {});
            !weights.empty() && entry.valid()) {
            give_weights(entry, weights);
        }
    }
    return collection;
}

Collection levels_of(Candidate chosen, const Sheet& sheet, const ReadOptions& options) {
    FoundBoards& boards = chosen.boards;
    const Wrapping wrapping = boards.wrapping;
    const std::vector<int> commented = std::move(boards.commented);
    const Format format = chosen.alphabet != nullptr ? chosen.alphabet->format : Format::xsb;
    Collection collection;
    if (sheet.listed) {
        collection = listed_levels(sheet, std::move(boards));
        collection.is_adapted |= chosen.alphabet != &xsb_alphabet && format != Format::json;
    } else if (wrapping >= Wrapping::comment) {
        // The rest of a program says nothing about its levels.
        collection = {.entries = std::move(boards.entries), .is_adapted = true};
    } else if (boards.has_contest_case) {
        collection = {.format = format, .entries = checked_cases(sheet.lines, std::move(boards))};
    } else {
        collection = describe_boards(sheet.lines, std::move(boards), options.expects_weights);
        collection.format = format == Format::digits ? format : collection.format;
        collection.is_adapted = format != Format::digits &&
                                (chosen.alphabet != &xsb_alphabet || wrapping != Wrapping::none);
    }
    if (!chosen.remark.empty()) {
        collection.warnings.push_back(std::move(chosen.remark));
    }
    if (!commented.empty()) {
        collection.warnings.push_back(fmt::format("left out {} in comments, the first at line {}",
                                                  counted(commented.size(), "board", "boards"),
                                                  commented.front()));
    }
    return collection;
}

// No legend makes a level of any grid. This says what the likeliest grid lacks.
[[noreturn]] void refuse_sheet(const Sheet& sheet) {
    const auto worth = [](const SymbolGrid& grid) {
        const bool is_plain = grid.rows.size() >= 4 || grid.likeness() == Likeness::walled_board;
        return is_plain ? grid.likeness() : Likeness::none;
    };
    const auto grid = std::ranges::max_element(sheet.grids, {}, worth);
    if (grid == sheet.grids.end() || worth(*grid) == Likeness::none) {
        if (sheet.hindrance) {
            std::rethrow_exception(sheet.hindrance);
        }
        throw NoLevelError(sheet.lines.size() < 5 ? "no level found"
                                                  : "no level found: no lines draw a board square "
                                                    "by square, and lists of facts, records or "
                                                    "coordinates are not read");
    }
    const int line = grid->rows.front().line;
    if (worth(*grid) == Likeness::empty_room) {
        throw NoLevelError(
            "no level found: this grid has no symbol for the player, or none for the boxes or "
            "goals; are they given apart?",
            line);
    }
    const std::string cause = fmt::format(
        "there is a grid of {} rows here, but no roles were found that make it a level: give them "
        "with --legend, as in wall=X,box=*",
        grid->rows.size());
    if (worth(*grid) == Likeness::walled_board) {
        throw LegendError(cause, line);
    }
    throw NoLegendError(cause, line);
}

Collection read_with_named_legend(const Sheet& sheet, const ReadOptions& options) {
    Candidate named(sheet, with_xsb_symbols(parse_legend(options.legend)));
    if (named.boards.entries.empty()) {
        refuse_sheet(sheet);
    }
    const bool makes_no_level = std::ranges::none_of(named.boards.entries, &Entry::valid);
    const LegendProposal guess = makes_no_level ? guess_legend(sheet, {}) : LegendProposal();
    named.remark = guess.is_sound ? advice_on(guess) : "";
    return levels_of(std::move(named), sheet, options);
}

}  // namespace

Collection read_sheet(const Sheet& sheet, const ReadOptions& options,
                      const Neighbours& neighbours) {
    if (sheet.is_in_xsb) {
        return levels_of({sheet, xsb_alphabet}, sheet, options);
    }
    if (options.names_legend()) {
        return read_with_named_legend(sheet, options);
    }
    Candidate known = best_known(sheet, options.known_legends);
    const bool is_settled = known.sense == Sense::sound
                                ? !contradicts(sheet.key, known.legend)
                                : known.sense < Sense::faulty && confirms(sheet.key, known.legend);
    const std::optional<LegendProposal> guess =
        is_settled ? std::nullopt : better_guess(known, guess_legend(sheet, neighbours), sheet.key);
    if (guess && guess->is_sure && options.legend == ReadOptions::automatic) {
        Candidate guessed(sheet, guess->legend());
        guessed.remark = "read with " + option_for(guess->legend());
        return levels_of(std::move(guessed), sheet, options);
    }
    if (!guess && !known.fits() &&
        (known.boards.entries.empty() || known.alphabet == &digit_alphabet ||
         std::ranges::count(sheet.grids, Likeness::none, &SymbolGrid::likeness) <
             std::ssize(sheet.grids))) {
        refuse_sheet(sheet);
    }
    if (!guess) {
        return levels_of(std::move(known), sheet, options);
    }
    // Each level is listed with its own fault only where the file is nearly in a known alphabet.
    const std::string advice = advice_on(*guess);
    const bool is_asked = options.legend == ReadOptions::automatic;
    if (is_asked || !known.fits() ||
        (known.alphabet != &xsb_alphabet && known.sense == Sense::nonsense)) {
        const auto foreign = std::ranges::find_if(guess->symbols, [](const std::string& symbol) {
            return !role_in(xsb_alphabet.as_legend(), symbol);
        });
        if (is_asked || foreign == guess->symbols.end()) {
            throw LegendError(advice, guess->line);
        }
        const std::string cause = symbols_of(*foreign).size() == 1 && known.sense == Sense::nonsense
                                      ? unknown_character(*foreign) + " in the board; "
                                      : "the board does not use the usual symbols; ";
        throw LegendError(cause + advice, guess->line);
    }
    Collection collection = levels_of(std::move(known), sheet, options);
    for (Entry& entry : collection.entries) {
        entry.problem = (entry.valid() ? "" : *entry.problem + "; ") + advice;
        entry.warnings.clear();
    }
    collection.needs_legend = true;
    return collection;
}

bool is_sound_level(const Entry& entry) {
    return sense_of(entry) == Sense::sound;
}

LegendProposal likeliest_legend(const Sheet& sheet, const Neighbours& neighbours) {
    const LegendProposal proposal = guess_legend(sheet, neighbours);
    return better_guess(best_known(sheet, {}), proposal, sheet.key).value_or(proposal);
}

}  // namespace sokoscope::formats
