#include "formats/grids/boards.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <optional>
#include <utility>

#include "formats/limits.h"
#include "formats/run_length.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// A grid is a guess at where a board begins and ends. Once its symbols have roles, its walls say
// more.
class BoardMaker {
public:
    BoardMaker(const Translator& translator, const Sheet& sheet)
        : sheet_(sheet),
          lines_(sheet.lines),
          translator_(translator),
          has_digits_(std::ranges::any_of(translator.legend, [](const auto& pair) {
              return pair.second == Role::wall && is_digit(pair.first.back());
          })) {}

    FoundBoards make(bool with_comments) const {
        FoundBoards found;
        found.entries.reserve(std::min(sheet_.grids.size(), max_levels));
        std::size_t mended_end = 0;
        std::size_t area = 0;
        for (const SymbolGrid& grid : sheet_.grids) {
            if (grid.place.begin < mended_end) {
                continue;
            }
            DrawnBoard board = board_of(grid);
            if (grid.wrapping == Wrapping::none && !sheet_.listed) {
                mended_end = board.place.end;
                // The rows that it took from above may have been kept as a faulty board.
                while (!found.places.empty() && found.places.back().end > board.place.begin) {
                    found.entries.pop_back();
                    found.places.pop_back();
                }
            }
            // Repeat counts and short rows make boards larger than their text.
            area += static_cast<std::size_t>(board.entry.grid.width()) * board.entry.grid.height();
            if (area > max_file_bytes) {
                throw file_too_large("the unpacked boards are");
            }
            if (!sheet_.listed && !is_board(board, grid)) {
                found.missed += grid.looks_like_a_level() ? 1 : 0;
            } else if (grid.wrapping == Wrapping::comment && !with_comments) {
                found.commented.push_back(board.rows.front().line);
            } else {
                keep(std::move(board), grid, found);
            }
        }
        return found;
    }

private:
    bool is_contest_case(LineRange place) const {
        return translator_.alphabet == &onebox_alphabet && place.begin > 0 &&
               !size_in(lines_[place.begin - 1].text).empty();
    }

    DrawnBoard read(const SymbolGrid& grid) const {
        return translator_.board_of(grid, is_contest_case(grid.place));
    }

    SymbolGrid as_written(LineRange place) const {
        SymbolGrid grid{.place = place};
        for (const Line& line : place.of(lines_)) {
            grid.add_row(as_typed(line.text), line.number);
        }
        return grid;
    }

    DrawnBoard board_of(const SymbolGrid& grid) const {
        if (grid.has_stated_size || sheet_.listed) {
            return read(grid);
        }
        DrawnBoard board = grid.wrapping == Wrapping::none ? mended(grid) : read(grid);
        // A board that is open only at its top or bottom must not lose the wall that lies near.
        const auto [first, last] = std::pair(board.place.begin, board.place.end - 1);
        for (const std::size_t at : {first - 1, first - 2, last + 1, last + 2}) {
            const bool is_open = at < first ? board.outline.open_above : board.outline.open_below;
            if (is_open && !board.outline.open_beside && board.entry.valid() &&
                lines_apart(at, at < first ? first : last) <= 3 &&
                count_of(loose_squares_at(at, grid).value_or(""), "#") >= 3) {
                board.entry = invalid_entry(
                    "this looks like a row of the board, but it stands apart or has a strange cell",
                    lines_[at].number);
            }
        }
        return board;
    }

    DrawnBoard mended(const SymbolGrid& grid) const {
        const LineRange inner =
            translator_.alphabet == &xsb_alphabet ? without_rulers(grid) : grid.place;
        DrawnBoard board = inner.size() == grid.place.size() ? read(grid) : read(as_written(inner));
        if (!board.outline.open()) {
            return board;
        }
        // Where a board is open, the lines that touch it are its rows if they can be.
        if (const LineRange touching = widened(board, grid, false); touching.size() > 1) {
            board = read(as_written(touching));
        }
        // It may also have been cut by a stray line, or pasted with double spacing.
        const LineRange wider = widened(board, grid, true);
        if (wider.size() == board.place.size()) {
            return board;
        }
        DrawnBoard whole = read(as_written(wider));
        whole.entry.warnings.emplace_back("blank lines inside the board were left out");
        board.entry.warnings.emplace_back(
            "the board is open, and a blank line parts it from more rows");
        return std::move(whole.outline.open() ? board : whole);
    }

    // In XSB, "-----" and "..." are rulers beside a closed board. A row of boxes on goals is a
    // decoration, but stars that overshoot the board are a ruler too.
    static LineRange without_rulers(const SymbolGrid& grid) {
        const auto is_ruler = [&](std::size_t y, std::size_t inward) {
            const std::string_view row = trimmed(grid.rows[y].symbols);
            if (has_only(row, "*")) {
                return grid.rows[y].width() > grid.rows[inward].width() + 2;
            }
            return has_only(row, " -_\t") ||
                   (row.size() >= 3 && has_only(row, row.substr(0, 1)) && has_only(row, ".$@+"));
        };
        LineRange rows{0, grid.rows.size()};
        while (rows.size() > 1 && is_ruler(rows.begin, rows.begin + 1)) {
            ++rows.begin;
        }
        while (rows.size() > 1 && is_ruler(rows.end - 1, rows.end - 2)) {
            --rows.end;
        }
        return {grid.place.begin + rows.begin, grid.place.begin + rows.end};
    }

    int lines_apart(std::size_t at, std::size_t other) const {
        return at < lines_.size() ? std::abs(lines_[at].number - lines_[other].number) : INT_MAX;
    }

    const SymbolGrid* grid_at(std::size_t at) const {
        const auto after = std::ranges::partition_point(
            sheet_.grids, [&](const SymbolGrid& grid) { return grid.place.begin <= at; });
        return after != sheet_.grids.begin() && at < after[-1].place.end ? &after[-1] : nullptr;
    }

    // In XSB, the squares of the other grid at this line, or of the line. Nothing if it is a level.
    std::optional<std::string> loose_squares_at(std::size_t at, const SymbolGrid& own) const {
        const SymbolGrid* grid = grid_at(at);
        const bool is_other = grid != nullptr && grid != &own;
        if (is_other && own.wrapping == Wrapping::none &&
            count_in(grid->rows, translator_.players) > 0) {
            return std::nullopt;
        }
        std::string xsb = joined(is_other ? translator_.translate(*grid)
                                          : translator_.translate(as_written({at, at + 1})));
        // A '+' or a row's number in front of a wrapped row may pass for a player.
        const bool is_level = is_other && has_any_of(xsb, "@+") && has_any_of(xsb, "$*.");
        return is_level ? std::nullopt : std::optional(std::move(xsb));
    }

    // The lines at `at` that an open board may have lost: a grid that is no level, or one line.
    LineRange loose_rows_at(std::size_t at, const SymbolGrid& own) const {
        const SymbolGrid* grid = grid_at(at);
        const auto xsb = loose_squares_at(at, own);
        if (!xsb || (grid != nullptr && grid != &own && grid->rows.size() > 1)) {
            return xsb && grid->wrapping == Wrapping::none ? grid->place : LineRange();
        }
        // A number is a title or a size, unless it is a long run of wall.
        const bool is_row = has_only(as_typed(lines_[at].text), "0123456789 ,\t")
                                ? xsb->find("####") != xsb->npos
                                : count_of(*xsb, "#") > 1 || !has_any_of(*xsb, "?0123456789");
        return {at, (is_row && lines_[at].kind == LineKind::text) || grid == &own ? at + 1 : at};
    }

    // The board's lines, with those above and below it that may close it.
    LineRange widened(const DrawnBoard& board, const SymbolGrid& grid, bool over_gaps) const {
        const auto reach = [&](std::size_t edge, std::ptrdiff_t step) {
            for (int taken = 0; taken < max_grid_side; ++taken) {
                const auto is_near = [&](std::size_t at) {
                    return lines_apart(at, edge) <= (over_gaps ? 2 : 1);
                };
                const std::size_t next = edge + step;
                LineRange rows = is_near(next) ? loose_rows_at(next, grid) : LineRange();
                if (rows.empty() && is_near(next + step) && is_stray(next, grid)) {
                    rows = loose_rows_at(next + step, grid);
                }
                if (rows.empty()) {
                    break;
                }
                edge = step < 0 ? rows.begin : rows.end - 1;
            }
            return edge;
        };
        const LineRange place = board.place;
        return {board.outline.open_above ? reach(place.begin, -1) : place.begin,
                board.outline.open_below ? reach(place.end - 1, 1) + 1 : place.end};
    }

    bool is_stray(std::size_t at, const SymbolGrid& own) const {
        const Line& line = lines_[at];
        return !line.is_field() && !is_prose(line.text) && size_in(line.text).empty() &&
               loose_squares_at(at, own) &&
               (!trimmed(line.text).starts_with(';') || has_any_of(line.text, "#"));
    }

    // A faulty board is kept, so that the other levels keep their numbers. But titles, rulers,
    // banners and tables of numbers are a part of the text.
    bool is_board(const DrawnBoard& board, const SymbolGrid& grid) const {
        const bool is_wrapped = grid.wrapping >= Wrapping::comment;
        const bool has_rows = board.rows.size() > 1 || has_any_of(board.rows[0].symbols, "|");
        if (board.entry.valid() && !(has_digits_ && is_wrapped)) {
            return has_rows || (!is_wrapped && (!has_digits_ || translator_.alphabet != nullptr));
        }
        if (is_contest_case(board.place)) {
            return true;
        }
        const auto is_walled_in = [](const Row& row) {
            const std::size_t first = row.symbols.find_first_not_of(" -\t");
            return first != row.symbols.npos && row.symbols[first] == '#' &&
                   row.symbols[row.symbols.find_last_not_of(" -\t")] == '#';
        };
        const std::size_t walled_in = std::ranges::count_if(board.rows, is_walled_in);
        const bool has_walls = walled_in >= 3 && walled_in * 3 >= board.rows.size() * 2;
        const Likeness likeness = grid.likeness();
        const bool is_known = board.unknown * 4 <= board.squares;
        if (likeness == Likeness::walled_board || (likeness == Likeness::open_board && is_known)) {
            return true;
        }
        const auto count = [&](std::string_view symbols) { return count_in(board.rows, symbols); };
        if (!is_known || std::ranges::any_of(grid.rows, has_words)) {
            return count("@") == 1 && count("$") > 0 && count("#") >= 8 &&
                   (walled_in >= 2 || (!has_digits_ && !is_wrapped));
        }
        if (is_wrapped) {
            return (has_walls || (walled_in >= 2 && !has_digits_)) && count("@+$*.") > 0;
        }
        if (has_digits_) {
            const auto is_wall = [](const Row& row) { return has_only(row.symbols, "#"); };
            return has_walls || (has_rows && count("@+") > 0 &&
                                 (is_wall(board.rows.front()) || is_wall(board.rows.back())));
        }
        return has_walls || std::ranges::any_of(board.rows, is_attempt_at_a_row) ||
               (count("@") > 0 && count("$.") > 0 && (board.unknown == 0 || walled_in >= 2));
    }

    static bool has_words(const Row& row) {
        return std::ranges::any_of(words_of(row.symbols, " #*"), [](std::string_view word) {
            return word.size() >= 4 && is_prose(word);
        });
    }

    // "#@.#" lacks a box, and "999999#" is too long.
    static bool is_attempt_at_a_row(const Row& row) {
        const std::string_view text = row.symbols;
        return has_any_of(text, "#") && !has_any_of(text, "?") &&
               (measure_runs(text).symbols > std::max<std::size_t>(text.size(), max_board_side) ||
                has_any_of(text, has_any_of(text, count_marks) ? "@$" : "@+$."));
    }

    void keep(DrawnBoard board, const SymbolGrid& grid, FoundBoards& found) const {
        found.squares += board.squares;
        found.unknown_squares += board.unknown;
        found.wrapping = std::max(found.wrapping, grid.wrapping);
        found.has_contest_case = found.has_contest_case || is_contest_case(board.place);
        board.entry.title = grid.title;
        board.entry.warnings.resize(board.entry.valid() ? board.entry.warnings.size() : 0);
        if (!board.rows.empty()) {
            board.entry.source = {board.rows.front().line, board.rows.back().line};
        }
        add_entry(found.entries, std::move(board.entry));
        found.places.push_back(board.place);
    }

    const Sheet& sheet_;
    std::span<const Line> lines_;
    const Translator& translator_;
    bool has_digits_;  // Then any number in the text looks like a row.
};

}  // namespace

FoundBoards boards_with(const Translator& translator, const Sheet& sheet) {
    const BoardMaker maker(translator, sheet);
    FoundBoards found = maker.make(false);
    // Beside real levels, a board in a comment is an illustration.
    if (found.commented.empty() || std::ranges::any_of(found.entries, &Entry::valid)) {
        return found;
    }
    return maker.make(true);
}

}  // namespace sokoscope::formats
