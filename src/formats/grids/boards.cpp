#include "formats/grids/boards.h"

#include <algorithm>
#include <cstdlib>

#include <utility>

#include "formats/grids/translator.h"
#include "formats/limits.h"
#include "formats/run_length.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// A grid is a guess at where a board begins and ends. Once its symbols have roles, its walls say
// more.
class BoardMaker {
public:
    BoardMaker(const Legend& legend, const Alphabet* alphabet, const Sheet& sheet)
        : sheet_(sheet),
          alphabet_(alphabet),
          translator_(legend, alphabet, sheet.table),
          has_digits_(std::ranges::any_of(legend, [](const auto& pair) {
              return pair.second == Role::wall && is_digit(pair.first.back());
          })) {}

    FoundBoards make() {
        found_.entries.reserve(std::min(sheet_.grids.size(), max_levels));
        std::size_t mended_end = 0;
        for (const SymbolGrid& grid : sheet_.grids) {
            if (grid.place.begin < mended_end) {
                continue;
            }
            DrawnBoard board = board_of(grid);
            if (grid.wrapping == Wrapping::none && !sheet_.listed) {
                mended_end = board.place.end;
                // The rows that it took from above may have been kept as a faulty board.
                while (!found_.places.empty() && found_.places.back().end > board.place.begin) {
                    found_.entries.pop_back();
                    found_.places.pop_back();
                    wrappings_.pop_back();
                }
            }
            if (sheet_.listed || is_board(board, grid)) {
                keep(std::move(board), grid);
            } else if (likeness_of(grid) >= Likeness::open_board) {
                ++found_.missed;
            }
        }
        return finish();
    }

private:
    enum class Owner : std::uint8_t { none, fragment, wrapped_fragment, level };

    // Only an open board needs them.
    void find_owners() {
        if (!owners_.empty()) {
            return;
        }
        owners_.resize(sheet_.lines.size());
        for (const SymbolGrid& grid : sheet_.grids) {
            const bool has_player = std::ranges::any_of(grid.rows, [&](const Row& row) {
                return has_any_of(translator_.translate(row.symbols), "@+");
            });
            if (has_player || grid.rows.size() > 1) {
                std::ranges::fill(std::span(owners_).subspan(grid.place.begin, grid.place.size()),
                                  has_player                        ? Owner::level
                                  : grid.wrapping == Wrapping::none ? Owner::fragment
                                                                    : Owner::wrapped_fragment);
            }
        }
    }

    DrawnBoard read(std::span<const Row> rows, LineRange place) const {
        DrawnBoard board = translator_.board_of(rows, is_contest_case(place));
        board.place = place;
        return board;
    }

    DrawnBoard read_lines(LineRange place) const {
        std::vector<Row> rows;
        for (const Line& line : std::span(sheet_.lines).subspan(place.begin, place.size())) {
            rows.push_back({as_typed(line.text), line.number});
        }
        return read(rows, place);
    }

    bool is_contest_case(LineRange place) const {
        return alphabet_ == &onebox_alphabet && place.begin > 0 &&
               !size_in(sheet_.lines[place.begin - 1].text).empty();
    }

    DrawnBoard board_of(const SymbolGrid& grid) {
        if (grid.wrapping != Wrapping::none || grid.has_stated_size || sheet_.listed) {
            DrawnBoard board = read(grid.rows, grid.place);
            if (grid.wrapping == Wrapping::spacing && !grid.has_stated_size) {
                refuse_if_a_row_is_lost(board);
            }
            return board;
        }
        const LineRange inner = alphabet_ == &xsb_alphabet ? without_rulers(grid) : grid.place;
        DrawnBoard board =
            read(std::span(grid.rows).subspan(inner.begin - grid.place.begin, inner.size()), inner);
        if (!board.outline.open()) {
            return board;
        }
        find_owners();
        // Where a board is open, the lines that touch it are its rows if they can be.
        if (const LineRange wider = widened(board, grid, false); wider.size() > inner.size()) {
            board = read_lines(wider);
        }
        // It may also have been cut by a stray line, or pasted with double spacing.
        if (const LineRange wider = widened(board, grid, true); wider.size() > board.place.size()) {
            DrawnBoard whole = read_lines(wider);
            if (whole.outline.open()) {
                board.entry.warnings.emplace_back(
                    "the board is open, and a blank line parts it from more rows");
                return board;
            }
            if (whole.entry.valid()) {
                whole.entry.warnings.emplace_back("blank lines inside the board were left out");
            }
            return whole;
        }
        return board;
    }

    // An empty row or an odd cell can part a row of a table from the others.
    void refuse_if_a_row_is_lost(DrawnBoard& board) {
        for (const std::ptrdiff_t step : {-1, 1}) {
            if (!(step < 0 ? board.outline.open_above() : board.outline.open_below())) {
                continue;
            }
            find_owners();
            const std::size_t edge = step < 0 ? board.place.begin : board.place.end - 1;
            std::size_t at = edge + step;
            at += at < owners_.size() && has_only(sheet_.lines[at].text, " \t,;") ? step : 0;
            if (at < owners_.size() && owners_[at] != Owner::level &&
                std::abs(sheet_.lines[at].number - sheet_.lines[edge].number) <= 2 &&
                std::cmp_greater(2 * count_of(translator_.translate(sheet_.lines[at].text), "#"),
                                 board.entry.grid.width())) {
                board.entry = invalid_entry(
                    "this looks like a row of the board, but it stands apart or has a strange cell",
                    sheet_.lines[at].number);
                return;
            }
        }
    }

    // In XSB, "-----" and "..." are rulers beside a closed board. A row of boxes on goals is a
    // decoration, but stars that overshoot the board are a ruler too.
    static LineRange without_rulers(const SymbolGrid& grid) {
        const auto is_ruler = [&](std::size_t y, std::size_t inward) {
            const std::string_view row = trimmed(grid.rows[y].symbols);
            if (has_only(row, "*")) {
                return grid.rows[y].symbols.size() > grid.rows[inward].symbols.size() + 2;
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

    // The board's lines, with those above and below it that may close it and belong to no level.
    LineRange widened(const DrawnBoard& board, const SymbolGrid& grid, bool over_gaps) const {
        const auto is_row = [&](std::size_t at) {
            if (at >= owners_.size() || owners_[at] != Owner::none) {
                const bool is_own = at >= grid.place.begin && at < grid.place.end;
                return is_own || (at < owners_.size() && owners_[at] == Owner::fragment);
            }
            const std::string typed = as_typed(sheet_.lines[at].text);
            const std::string xsb = translator_.translate(typed);
            const bool has_walls = count_of(xsb, "#") > 1;
            return sheet_.lines[at].kind == LineKind::text && !has_only(typed, "0123456789 ,\t") &&
                   (has_walls || !has_any_of(xsb, "?0123456789"));
        };
        const auto reach = [&](std::size_t edge, std::ptrdiff_t step) {
            const auto lines_to = [&](std::size_t at) {
                return std::abs(sheet_.lines[at].number - sheet_.lines[edge].number);
            };
            for (int taken = 0; taken < max_grid_side; ++taken) {
                const std::size_t next = edge + step;
                const std::size_t after = next + step;
                if (is_row(next) && lines_to(next) <= (over_gaps ? 2 : 1)) {
                    edge = next;
                } else if (over_gaps && is_row(after) && lines_to(after) == 2 && is_stray(next)) {
                    edge = after;
                } else {
                    break;
                }
            }
            return edge;
        };
        const LineRange place = board.place;
        return {board.outline.open_above() ? reach(place.begin, -1) : place.begin,
                board.outline.open_below() ? reach(place.end - 1, 1) + 1 : place.end};
    }

    bool is_stray(std::size_t at) const {
        const Line& line = sheet_.lines[at];
        return line.kind != LineKind::field && owners_[at] == Owner::none && !is_prose(line.text) &&
               size_in(line.text).empty() &&
               (!trimmed(line.text).starts_with(';') || has_any_of(line.text, "#"));
    }

    // A faulty board is kept, so that the other levels keep their numbers. But titles, rulers,
    // banners and tables of numbers are a part of the text.
    bool is_board(const DrawnBoard& board, const SymbolGrid& grid) const {
        const bool is_wrapped = grid.wrapping >= Wrapping::comment;
        const bool has_rows = board.rows.size() > 1 || board.count("|") > 0;
        if (board.entry.valid() && !(has_digits_ && is_wrapped)) {
            return has_rows || (!is_wrapped && (!has_digits_ || alphabet_ != nullptr));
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
        const Likeness likeness = likeness_of(grid);
        const bool is_known = board.unknown * 4 <= board.squares;
        if (likeness == Likeness::walled_board || (likeness == Likeness::open_board && is_known)) {
            return true;
        }
        if (!is_known || std::ranges::any_of(grid.rows, has_words)) {
            return board.count("@") == 1 && board.count("$") > 0 && board.count("#") >= 8 &&
                   (walled_in >= 2 || (!has_digits_ && !is_wrapped));
        }
        if (is_wrapped) {
            return (has_walls || (walled_in >= 2 && !has_digits_)) && board.count("@+$*.") > 0;
        }
        if (has_digits_) {
            const auto is_wall = [](const Row& row) { return has_only(row.symbols, "#"); };
            return has_walls || (has_rows && board.count("@+") > 0 &&
                                 (is_wall(board.rows.front()) || is_wall(board.rows.back())));
        }
        return has_walls || std::ranges::any_of(board.rows, is_attempt_at_a_row) ||
               (board.count("@") > 0 && board.count("$.") > 0 && board.unknown == 0);
    }

    static bool has_words(const Row& row) {
        return std::ranges::any_of(words_of(row.symbols, " #*"), [](std::string_view word) {
            return word.size() >= 4 && is_prose(word);
        });
    }

    // "#@.#" lacks a box, and "999999#" is too long.
    static bool is_attempt_at_a_row(const Row& row) {
        const RunSize size = measure_runs(row.symbols);
        const bool has_counts = has_any_of(row.symbols, count_marks);
        return has_any_of(row.symbols, "#") && !has_any_of(row.symbols, "?") &&
               (size.fault == RunFault::too_deep ||
                size.symbols > std::max<std::size_t>(row.symbols.size(), max_board_side) ||
                (has_any_of(row.symbols, has_counts ? "@$" : "@+$.")));
    }

    void keep(DrawnBoard board, const SymbolGrid& grid) {
        found_.squares += board.squares;
        found_.unknown_squares += board.unknown;
        Entry& entry = board.entry;
        entry.title = grid.title;
        if (!board.rows.empty()) {
            entry.source = {board.rows.front().line, board.rows.back().line};
        }
        // Repeat counts and short rows make boards larger than their text.
        area_ += static_cast<std::size_t>(entry.grid.width()) * entry.grid.height();
        if (area_ > max_file_bytes) {
            throw file_too_large("the unpacked boards are");
        }
        has_real_level_ = has_real_level_ || (entry.valid() && grid.wrapping != Wrapping::comment);
        add_entry(found_.entries, std::move(entry));
        found_.places.push_back(board.place);
        wrappings_.push_back(grid.wrapping);
    }

    // Beside real levels, a board in a comment is an illustration.
    FoundBoards finish() {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < wrappings_.size(); ++index) {
            if (has_real_level_ && wrappings_[index] == Wrapping::comment) {
                found_.commented.push_back(found_.entries[index].source.first_row);
                continue;
            }
            found_.wrapping = std::max(found_.wrapping, wrappings_[index]);
            if (kept++ < index) {
                found_.entries[kept - 1] = std::move(found_.entries[index]);
                found_.places[kept - 1] = found_.places[index];
            }
        }
        found_.entries.resize(kept);
        found_.places.resize(kept);
        return std::move(found_);
    }

    const Sheet& sheet_;
    const Alphabet* alphabet_;
    Translator translator_;
    bool has_digits_;                  // Then any number in the text looks like a row.
    std::vector<Owner> owners_;        // By line.
    std::vector<Wrapping> wrappings_;  // By entry.
    bool has_real_level_ = false;
    std::size_t area_ = 0;
    FoundBoards found_;
};

}  // namespace

FoundBoards boards_with(const Legend& legend, const Alphabet* alphabet, const Sheet& sheet) {
    return BoardMaker(legend, alphabet, sheet).make();
}

}  // namespace sokoscope::formats
