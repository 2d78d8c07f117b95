#include "formats/grids/boards.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <map>
#include <optional>
#include <utility>

#include "formats/limits.h"
#include "formats/run_length.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr char no_role = '?';
constexpr std::string_view count_marks = "0123456789()|";

// Turns rows into XSB symbols, with '?' for a symbol that has no role.
class Translator {
public:
    Translator(const Legend& legend, bool is_xsb, SymbolTable table)
        : table_(std::move(table)), is_xsb_(is_xsb) {
        ascii_.fill(no_role);
        ascii_[' '] = ' ';
        ascii_['\t'] = '\t';
        for (const auto& [spelling, role] : legend) {
            const Symbol symbol = symbols_of(table_.character_for(spelling)).front();
            // Unlike a space, this floor is never taken for indentation.
            const bool is_drawn_floor = role == Role::floor && spelling != " ";
            (symbol < ascii_.size() ? ascii_[symbol] : others_[symbol]) =
                is_drawn_floor ? '-' : symbol_of(tile_of(role));
        }
    }

    std::string translate(std::string_view row, bool is_drawn_in_full = false) const {
        const bool may_have_counts = !is_drawn_in_full && !has_only(trimmed(row), "0123456789 ") &&
                                     (is_xsb_ || (ascii_['|'] == no_role && has_any_of(row, "|")));
        std::string xsb;
        for (const Symbol symbol : symbols_of(row)) {
            const char known = translate(symbol);
            const bool is_count = known == no_role && may_have_counts && symbol < ascii_.size() &&
                                  is_one_of(static_cast<char>(symbol), count_marks);
            xsb += is_count ? static_cast<char>(symbol) : known;
        }
        return xsb;
    }

    char translate(Symbol symbol) const {
        if (symbol < ascii_.size()) {
            return ascii_[symbol];
        }
        const auto known = others_.find(symbol);
        return known == others_.end() ? no_role : known->second;
    }

    std::string spelling_at(std::string_view row, std::size_t column) const {
        return table_.spelling_of(symbols_of(row)[column]);
    }

private:
    SymbolTable table_;
    bool is_xsb_;
    std::array<char, 128> ascii_{};
    std::map<Symbol, char> others_;
};

// Hexagonal boards use every second square, so their walls leak when read as squares.
bool is_hexagonal(const XsbBoard& board) {
    const Grid& grid = board.entry.grid;
    std::array<int, 2> filled{};
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            filled[(x + y) % 2] += grid.at(x, y) == Tile{} ? 0 : 1;
        }
    }
    return std::min(filled[0], filled[1]) == 0 && grid.count(&Tile::wall) >= 12;
}

std::size_t length_of(const Row& row) {
    return row.symbols.size();
}

// A board, and what its rows hold in XSB symbols.
struct DrawnBoard : XsbBoard {
    std::vector<Row> rows;
    LineRange place;

    std::size_t count(std::string_view symbols) const {
        std::size_t sum = 0;
        for (const Row& row : rows) {
            sum += count_of(row.symbols, symbols);
        }
        return sum;
    }
    std::size_t squares() const { return count("#@+$*.-?"); }
};

class BoardMaker {
public:
    BoardMaker(const Legend& legend, const Alphabet* alphabet, const Sheet& sheet)
        : sheet_(sheet),
          alphabet_(alphabet),
          translator_(legend, alphabet == &xsb_alphabet, sheet.table),
          has_digits_(std::ranges::any_of(legend, [](const auto& pair) {
              return pair.second == Role::wall && is_digit(pair.first.back());
          })) {}

    FoundBoards make() {
        find_owners();
        std::size_t mended_end = 0;
        for (const SymbolGrid& grid : sheet_.grids) {
            if (grid.place.begin < mended_end) {
                continue;
            }
            DrawnBoard board = board_of(grid);
            if (grid.wrapping == Wrapping::none && !sheet_.listed) {
                mended_end = board.place.end;
                // The rows that it took from above may have passed for a faulty board.
                while (!made_.empty() && made_.back().place.end > board.place.begin) {
                    made_.pop_back();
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
    enum class Owner : std::uint8_t { none, fragment, level };

    struct Made {
        Entry entry;
        LineRange place;
        Wrapping wrapping;
    };

    void find_owners() {
        owners_.resize(sheet_.lines.size());
        for (const SymbolGrid& grid : sheet_.grids) {
            const bool has_player = std::ranges::any_of(grid.rows, [&](const Row& row) {
                return has_any_of(translator_.translate(row.symbols), "@+");
            });
            const Owner owner = has_player || grid.wrapping != Wrapping::none ? Owner::level
                                : grid.rows.size() > 1                        ? Owner::fragment
                                                                              : Owner::none;
            for (std::size_t at = grid.place.begin; at < grid.place.end; ++at) {
                owners_[at] = grid.rows.size() > 1 || has_player ? owner : Owner::none;
            }
        }
    }

    DrawnBoard read(std::span<const Row> rows, LineRange place) const {
        DrawnBoard board;
        board.place = place;
        std::optional<Entry> fault;
        // Whoever spells out the top wall uses no repeat counts, so a digit below is a symbol.
        const bool is_drawn_in_full = rows.size() >= 3 &&
                                      rows[0].symbols.find("#####") != std::string::npos &&
                                      !has_any_of(rows[0].symbols, count_marks);
        for (const Row& row : rows) {
            std::string xsb = translator_.translate(row.symbols, is_drawn_in_full);
            const std::size_t unknown = xsb.find(no_role);
            // Contest programs read a character at a time, so spaces mean nothing to them.
            if (alphabet_ == &onebox_alphabet && is_under_size_line(place)) {
                std::erase_if(xsb, [](char c) { return c == ' ' || c == '\t'; });
            }
            if (!fault && unknown != xsb.npos) {
                fault = unknown_entry(translator_.spelling_at(row.symbols, unknown), row.line);
            }
            board.rows.push_back({std::move(xsb), row.line});
        }
        const std::size_t width =
            rows.empty() ? 0 : length_of(std::ranges::max(board.rows, {}, length_of));
        const bool is_even = std::ranges::count(board.rows, width, length_of) == std::ssize(rows);
        if (rows.size() > 4 * max_board_side || (fault && width > 4 * max_board_side)) {
            board.entry = oversized_entry(width, rows.size(), rows.front().line);
        } else if (fault) {
            board.entry = std::move(*fault);
        } else if (!is_even && width <= max_grid_side && must_be_even()) {
            board.entry = uneven_entry(board.rows);
        } else {
            static_cast<XsbBoard&>(board) = read_xsb_board(board.rows);
        }
        if (board.entry.valid() && board.outline.open()) {
            if (is_hexagonal(board)) {
                board.entry.problem = "the board is hexagonal (Hexoban), which is another game";
                board.entry.warnings.clear();
            } else if (is_even && alphabet_ != &xsb_alphabet && board.count(count_marks) == 0) {
                // Without walls around it, a blank margin is floor that the player can use.
                board.entry = entry_from_xsb(board.rows);
            }
        }
        return board;
    }

    bool must_be_even() const {
        return alphabet_ == &digit_alphabet || (alphabet_ == &leetcode_alphabet && sheet_.listed);
    }

    static Entry uneven_entry(const std::vector<Row>& rows) {
        const Row& odd = *std::ranges::find_if(
            rows, [&](const Row& row) { return length_of(row) != length_of(rows.front()); });
        return invalid_entry(fmt::format("rows of unequal length: this one has {}, the first {}",
                                         length_of(odd), length_of(rows.front())),
                             odd.line);
    }

    Entry unknown_entry(const std::string& symbol, int line) const {
        if (alphabet_ == nullptr) {
            return invalid_entry(fmt::format("the legend has no role for '{}'", symbol), line);
        }
        return symbols_of(symbol).size() == 1
                   ? unknown_symbol_entry(symbol, line, *alphabet_)
                   : invalid_entry(fmt::format("unknown symbol '{}' in the board", symbol), line);
    }

    DrawnBoard read_lines(LineRange place) const {
        std::vector<Row> rows;
        for (const SokLine& line : std::span(sheet_.lines).subspan(place.begin, place.size())) {
            rows.push_back({as_typed(line.text), line.number});
        }
        return read(rows, place);
    }

    bool is_under_size_line(LineRange place) const {
        return place.begin > 0 && !size_in(sheet_.lines[place.begin - 1].text).empty();
    }

    DrawnBoard board_of(const SymbolGrid& grid) const {
        if (grid.wrapping != Wrapping::none || grid.has_stated_size || sheet_.listed) {
            return read(grid.rows, grid.place);
        }
        const LineRange inner = alphabet_ == &xsb_alphabet ? without_rulers(grid) : grid.place;
        DrawnBoard board =
            read(std::span(grid.rows).subspan(inner.begin - grid.place.begin, inner.size()), inner);
        if (!board.outline.open()) {
            return board;
        }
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

    // In XSB, "-----" and "..." are rulers beside a closed board. A row of boxes on goals is a
    // decoration, but stars that overshoot the board are a ruler too.
    static LineRange without_rulers(const SymbolGrid& grid) {
        const auto is_ruler = [&](std::size_t y, std::size_t inward) {
            const std::string_view row = trimmed(grid.rows[y].symbols);
            if (has_only(row, "*")) {
                return length_of(grid.rows[y]) > length_of(grid.rows[inward]) + 2;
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

    // The board's lines, and those beyond its open top and bottom that no other level has.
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
        const SokLine& line = sheet_.lines[at];
        return line.kind != LineKind::field && owners_[at] == Owner::none && !is_prose(line.text) &&
               size_in(line.text).empty() &&
               (!trimmed(line.text).starts_with(';') || has_any_of(line.text, "#"));
    }

    // A faulty board is kept, so that the other levels keep their numbers. But titles, rulers,
    // banners and tables of numbers are a part of the text.
    bool is_board(const DrawnBoard& board, const SymbolGrid& grid) const {
        const bool is_wrapped = grid.wrapping >= Wrapping::comment;
        const std::size_t height = board.rows.size() + board.count("|");
        if (board.entry.valid() && !has_digits_) {
            return !is_wrapped || height > 1;
        }
        if (alphabet_ == &onebox_alphabet && is_under_size_line(board.place)) {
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
        const bool is_known = board.count("?") * 4 <= board.squares();
        if (likeness == Likeness::walled_board || (likeness == Likeness::open_board && is_known)) {
            return true;
        }
        if (!is_known || std::ranges::any_of(grid.rows, has_words)) {
            return board.count("@") == 1 && board.count("$") > 0 && walled_in >= 2;
        }
        if (is_wrapped) {
            return has_walls && board.count("@+$*.") > 0;
        }
        if (has_digits_) {
            const auto is_wall = [](const Row& row) { return has_only(row.symbols, "#"); };
            return has_walls || (board.entry.valid() && (height > 1 || alphabet_ != nullptr)) ||
                   (height > 1 && board.count("@+") > 0 &&
                    (is_wall(board.rows.front()) || is_wall(board.rows.back())));
        }
        return has_walls || std::ranges::any_of(board.rows, is_attempt_at_a_row) ||
               (board.count("@") > 0 && board.count("$.") > 0 && board.count("?") == 0);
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
        found_.squares += board.squares();
        found_.unknown_squares += board.count("?");
        Entry& entry = board.entry;
        entry.title = grid.title;
        if (!board.rows.empty()) {
            entry.source = {board.rows.front().line, board.rows.back().line};
        }
        limit_.count(entry);
        made_.push_back({std::move(entry), board.place, grid.wrapping});
    }

    // Beside real levels, a board in a comment is an illustration.
    FoundBoards finish() {
        const bool has_real_level = std::ranges::any_of(made_, [](const Made& made) {
            return made.wrapping != Wrapping::comment && made.entry.valid();
        });
        found_.entries.reserve(made_.size());
        for (Made& made : made_) {
            if (has_real_level && made.wrapping == Wrapping::comment) {
                found_.commented.push_back(made.entry.source.first_row);
                continue;
            }
            found_.entries.push_back(std::move(made.entry));
            found_.places.push_back(made.place);
            found_.wrapping = std::max(found_.wrapping, made.wrapping);
        }
        return std::move(found_);
    }

    const Sheet& sheet_;
    const Alphabet* alphabet_;
    Translator translator_;
    bool has_digits_;            // Then any number in the text could pass for a row.
    std::vector<Owner> owners_;  // By line.
    std::deque<Made> made_;
    EntryLimit limit_;
    FoundBoards found_;
};

}  // namespace

FoundBoards boards_with(const Legend& legend, const Alphabet* alphabet, const Sheet& sheet) {
    return BoardMaker(legend, alphabet, sheet).make();
}

}  // namespace sokoscope::formats
