#include "classroom/dead_grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/words.h"
#include "deadlock/corners.h"
#include "deadlock/detector.h"
#include "graph/moves.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

using TextRows = std::vector<std::string_view>;

void write_on(std::string& symbols, const Board& board, const std::vector<Cell>& cells,
              char symbol) {
    for (const Cell cell : cells) {
        symbols[board.y_of(cell) * (board.width() + 1) + board.x_of(cell)] = symbol;
    }
}

std::string without_trailing_spaces(std::string_view symbols) {
    std::string text;
    for (const char symbol : symbols) {
        if (symbol == '\n') {
            text.erase(text.find_last_not_of(' ') + 1);
        }
        text += symbol;
    }
    return text;
}

// The marked floor cells, if the board's top left is at this place in the rows.
std::optional<std::vector<Cell>> marks_at(const TextRows& rows, int top, int left,
                                          const Board& board) {
    std::vector<Cell> marks;
    for (int y = 0; y < board.height(); ++y) {
        const std::string_view row = top + y < std::ssize(rows) ? rows[top + y] : "";
        for (int x = 0; x < board.width(); ++x) {
            const char symbol = left + x < std::ssize(row) ? row[left + x] : ' ';
            const Cell cell = board.cell_at(x, y);
            const bool is_known =
                std::string_view(" -_@+$*.Xx").find(symbol) != std::string_view::npos;
            if (board.is_wall(cell) ? symbol != '#' : board.is_floor(cell) && !is_known) {
                return std::nullopt;
            }
            if (board.is_floor(cell) && (symbol == 'X' || symbol == 'x')) {
                marks.push_back(cell);
            }
        }
    }
    return marks;
}

std::vector<Cell> marks_in(std::string_view text, const Board& board) {
    constexpr int most_rows_before = 200;
    constexpr int most_indent = 32;
    const TextRows rows = text.empty() ? TextRows() : split(text, '\n');
    for (int top = 0; top < std::min<int>(std::ssize(rows), most_rows_before); ++top) {
        for (int left = 0; left <= most_indent; ++left) {
            if (auto marks = marks_at(rows, top, left, board)) {
                return std::move(*marks);
            }
        }
    }
    throw std::invalid_argument(
        "no grid here has the walls of this level: draw them as #, and a dead square as X");
}

// Unlike `squares`, this minds whether the player can get behind the box.
std::vector<bool> cells_alive_for_a_lone_box(const Level& level) {
    const Board& board = level.board;
    std::vector<bool> alive(board.cell_count(), board.has_spare_boxes());
    StateStore seen(board, {0, {0}}, Metric::pushes, StateStore::Lookups::rare);
    Moves moves(board, seen, all_directions);
    const auto visit = [&](const State& state, Cell box) {
        alive[box] = true;
        if (!seen.contains(state)) {
            seen.add(state);
        }
    };
    for (const Cell goal : board.floor_goals()) {
        alive[goal] = true;
        for (const Direction side : all_directions) {
            if (const Cell player = board.neighbour(goal, side); board.is_floor(player)) {
                visit(seen.state_of({player, {goal}}), goal);
            }
        }
    }
    for (StateId id = 0; id < seen.size(); ++id) {
        for (const Move& pull : moves.backward(seen[id])) {
            visit(seen.after(seen[id], pull), pull.box);
        }
    }
    return alive;
}

std::string places_in_words(const Board& board, const std::vector<Cell>& cells) {
    constexpr std::size_t most_named = 6;
    std::string words;
    for (std::size_t index = 0; index < std::min(cells.size(), most_named); ++index) {
        words += fmt::format("{}row {}, column {}", index == 0 ? "" : "; ",
                             board.y_of(cells[index]) + 1, board.x_of(cells[index]) + 1);
    }
    return cells.size() > most_named ? words + "; and more" : words;
}

}  // namespace

std::string dead_grid_of(const Level& level, RuleSet rules) {
    std::string symbols = to_grid(level.board, level.start).to_symbols();
    write_on(symbols, level.board, DeadlockDetector(level.board, rules).dead_cells(), 'X');
    return without_trailing_spaces(symbols);
}

DeadGrade grade_dead_grid(std::string_view text, const Level& level, RuleSet rules,
                          DeadDefinition definition) {
    const Board& board = level.board;
    const std::vector<Cell> marks = marks_in(text, board);
    std::vector<Cell> dead = DeadlockDetector(board, rules).dead_cells();
    const std::vector<bool> on_run = corners_and_wall_runs(board);
    const auto is_off_runs = [&](Cell cell) { return !on_run[cell]; };
    const bool by_runs =
        definition == DeadDefinition::wall_runs ||
        (definition == DeadDefinition::either && std::ranges::any_of(dead, is_off_runs) &&
         std::ranges::all_of(dead, [&](Cell cell) {
             return std::ranges::binary_search(marks, cell) == on_run[cell];
         }));
    if (by_runs) {
        std::erase_if(dead, is_off_runs);
    }
    const std::vector<bool> alive = cells_alive_for_a_lone_box(level);
    DeadGrade grade;
    std::ranges::copy_if(marks, std::back_inserter(grade.unsound),
                         [&](Cell cell) { return alive[cell]; });
    std::ranges::set_difference(dead, marks, std::back_inserter(grade.missed));

    grade.message = fmt::format("{} of {} marked.", with_commas(dead.size() - grade.missed.size()),
                                counted(dead.size(), "dead square is", "dead squares are"));
    if (by_runs) {
        grade.message +=
            " Dead squares are taken to be corners, and wall runs between two corners.";
    }
    if (!grade.unsound.empty()) {
        grade.message +=
            fmt::format(" Unsound (!), since {}: {}.",
                        board.has_spare_boxes() ? "a spare box may stay anywhere"
                                                : "a box there is on a goal or can reach one",
                        places_in_words(board, grade.unsound));
    }
    if (!grade.missed.empty()) {
        grade.message += fmt::format(" Missed (?), which only costs time: {}.",
                                     places_in_words(board, grade.missed));
    }
    if (const std::size_t more =
            marks.size() - grade.unsound.size() - (dead.size() - grade.missed.size());
        more > 0) {
        grade.message += fmt::format(" {} right, though not asked for.",
                                     counted(more, "more mark is", "more marks are"));
    }
    std::string symbols = to_grid(board, level.start).to_symbols();
    write_on(symbols, board, marks, 'X');
    write_on(symbols, board, grade.unsound, '!');
    write_on(symbols, board, grade.missed, '?');
    grade.board = without_trailing_spaces(symbols);
    return grade;
}

std::vector<bool> corners_and_wall_runs(const Board& board) {
    std::vector<bool> dead(board.cell_count());
    for (const Cell first : board.floor_cells()) {
        for (const Direction side : all_directions) {
            const int step =
                board.offset(side < Direction::left ? Direction::right : Direction::down);
            int end = first;
            while (board.is_floor(end) && !board.is_goal(end) &&
                   board.is_wall(board.neighbour(end, side))) {
                end += step;
            }
            for (int cell = first; board.is_wall(first - step) && board.is_wall(end) && cell < end;
                 cell += step) {
                dead[cell] = true;
            }
        }
        dead[first] = dead[first] || (lies_in_corner(board, first) && !board.is_goal(first));
    }
    return dead;
}

}  // namespace sokoscope
