#include "explain/stage_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

namespace sokoscope {
namespace {

constexpr std::size_t few_boxes = 6;

// The smallest rectangle that holds some cells.
struct Bounds {
    Bounds(const Board& board, std::span<const Cell> cells) {
        for (const Cell cell : cells) {
            left = std::min(left, board.x_of(cell));
            right = std::max(right, board.x_of(cell));
            top = std::min(top, board.y_of(cell));
            bottom = std::max(bottom, board.y_of(cell));
        }
    }

    int width() const { return right - left + 1; }
    int height() const { return bottom - top + 1; }

    int left = max_grid_side;
    int right = 0;
    int top = max_grid_side;
    int bottom = 0;
};

// "at the top left", "on the right": where the cells lie among the others.
std::string_view whereabouts(const Board& board, std::span<const Cell> cells,
                             std::span<const Cell> among) {
    constexpr std::array<std::string_view, 9> names{
        "at the top left",    "at the top",    "at the top right",
        "on the left",        "in the middle", "on the right",
        "at the bottom left", "at the bottom", "at the bottom right"};
    const Bounds all(board, among);
    const auto third = [&](int (Board::*coordinate)(Cell) const, int low, int high) {
        double sum = 0;
        for (const Cell cell : cells) {
            sum += (board.*coordinate)(cell)-low + 0.5;
        }
        const double share = sum / static_cast<double>(cells.size()) / (high - low + 1);
        return share < 0.38 ? 0 : share > 0.62 ? 2 : 1;
    };
    return names[3 * third(&Board::y_of, all.top, all.bottom) +
                 third(&Board::x_of, all.left, all.right)];
}

// Whether no box could get to the goal if all the other goals had boxes that stay.
bool is_shut_off_by_other_goals(const Board& board, Cell goal) {
    const auto is_free = [&](Cell cell) { return board.is_floor(cell) && !board.is_goal(cell); };
    return !board.has_spare_goals() && std::ranges::none_of(all_directions, [&](Direction side) {
        const Cell beside = board.neighbour(goal, side);
        return is_free(beside) && is_free(board.neighbour(beside, side));
    });
}

class StageWriter {
public:
    StageWriter(Stage& stage, std::span<const Stage> earlier, const Level& before,
                std::span<const Leg> legs)
        : stage_(stage), earlier_(earlier), board_(before.board), start_(before.start) {
        const auto is_goal = [&](Cell cell) { return board_.is_goal(cell); };
        std::map<Cell, Cell> origins;  // By where a box stands: where it stood as the stage began.
        for (const Leg& leg : legs) {
            const Cell rest = leg.way.back();
            const Cell origin = origins.try_emplace(leg.way.front(), leg.way.front()).first->second;
            origins.erase(leg.way.front());
            origins[rest] = origin;
            const bool has_moved = std::erase(waiting_, leg.way.front()) > 0;
            if (!is_goal(rest) && !has_moved && is_goal(leg.way.front())) {
                ++lifted_;
            } else if (!is_goal(rest) && !is_goal(leg.way.front())) {
                crosses_goals_ = crosses_goals_ || std::ranges::any_of(leg.way, is_goal);
            }
            if (!leg.is_last) {
                waiting_.push_back(rest);
            } else if (is_goal(rest) && !start_.has_box(rest)) {
                filled_.push_back(rest);
                sources_.push_back(origin);
            }
        }
        std::erase_if(waiting_, [&](Cell cell) { return start_.has_box(cell); });
    }

    void write(const Milestone& milestone) {
        using enum Milestone::Gain;
        stage_.cells = milestone.cells;
        if (is_solved(board_, stage_.end)) {
            write_finish();
        } else if (!filled_.empty() && (milestone.gain == goal || milestone.gain == line_up ||
                                        (milestone.gain != room && filled_.size() > 1))) {
            write_goals();
        } else {
            write_other_gain(milestone);
            if (!filled_.empty()) {
                say("On the way, fill {} for good.", goals_named());
            }
        }
        write_means();
    }

private:
    template <typename... Arguments>
    void say(fmt::format_string<Arguments...> sentence, Arguments&&... arguments) {
        stage_.detail += stage_.detail.empty() ? "" : " ";
        stage_.detail += fmt::format(sentence, std::forward<Arguments>(arguments)...);
    }

    bool are_boxes_few() const { return start_.boxes.size() <= few_boxes; }

    bool was_said(std::string_view words) const {
        return std::ranges::any_of(earlier_, [&](const Stage& stage) {
            return stage.idea().find(words) != std::string::npos;
        });
    }

    std::string_view on_board(std::span<const Cell> cells) const {
        return whereabouts(board_, cells, board_.floor_cells());
    }

    // Goals that lie together are told apart by their places among themselves.
    std::string_view among_goals(std::span<const Cell> goals) const {
        return board_.floor_goals().size() == 1 ? on_board(goals)
                                                : whereabouts(board_, goals, board_.floor_goals());
    }

    // "the row of four goals at the top".
    std::string goals_named() const {
        const std::string count = spelled_out(filled_.size());
        const Bounds these(board_, filled_);
        const Bounds all(board_, board_.floor_goals());
        if (filled_.size() == 1) {
            const std::string goal = fmt::format("goal {}", among_goals(filled_));
            return (was_said("ill the " + goal) ? "another " : "the ") + goal;
        }
        if (filled_.size() > 2 &&
            std::cmp_equal(these.width() + these.height() - 1, filled_.size()) &&
            std::min(these.width(), these.height()) == 1) {
            return fmt::format("the {} of {} goals {}", these.height() == 1 ? "row" : "column",
                               count, among_goals(filled_));
        }
        const bool is_scattered =
            3 * these.width() > 2 * all.width() && 3 * these.height() > 2 * all.height();
        return is_scattered
                   ? fmt::format("{} of the goals", count)
                   : fmt::format(
                         "{} {}goals {}", count,
                         was_said(fmt::format("goals {}", among_goals(filled_))) ? "more " : "",
                         among_goals(filled_));
    }

    // "a box at the top and another on the left". Nothing if they are in too many places.
    std::string waiting_named() const {
        if (waiting_.empty()) {
            return {};
        }
        std::vector<Cell> elsewhere = waiting_;
        const std::string_view first = on_board(std::span(waiting_).first(1));
        const std::size_t here =
            std::erase_if(elsewhere, [&](Cell cell) { return on_board({&cell, 1}) == first; });
        std::string some =
            fmt::format("{} {}",
                        here == 1                               ? "a box"
                        : here == 2 && start_.boxes.size() == 2 ? "both boxes"
                                                                : spelled_out(here) + " boxes",
                        first);
        if (elsewhere.empty()) {
            return some;
        }
        const std::string_view second = on_board(std::span(elsewhere).first(1));
        return std::ranges::all_of(elsewhere,
                                   [&](Cell cell) { return on_board({&cell, 1}) == second; })
                   ? fmt::format("{} and {} {}", some, spelled_out(elsewhere.size()), second)
                   : "";
    }

    void write_finish() {
        stage_.cells = filled_;
        const bool is_first = stage_.first_push == 0;
        stage_.title = filled_.empty()                    ? "Bring the boxes back to the goals"
                       : board_.floor_goals().size() == 1 ? "Fill the goal"
                       : filled_.size() == 1              ? "Fill the last goal"
                       : is_first || filled_.size() == board_.floor_goals().size()
                           ? "Fill the goals"
                           : fmt::format("Fill the last {} goals", spelled_out(filled_.size()));
        const auto name_of_goal = [&](Cell goal) {
            return whereabouts(board_, {&goal, 1}, filled_);
        };
        if (filled_.size() > 1 &&
            std::ranges::count(filled_, name_of_goal(filled_.front()), name_of_goal) == 1) {
            stage_.title += fmt::format(", first the one {}", name_of_goal(filled_.front()));
        }
    }

    void write_goals() {
        stage_.cells = filled_;
        stage_.title = "Fill " + goals_named();
        // Among many boxes, it helps to know which part of the level is cleared.
        const Bounds sources(board_, sources_);
        const Bounds floor(board_, board_.floor_cells());
        if (!are_boxes_few() && sources_.size() > 1 && 2 * sources.width() <= floor.width() &&
            2 * sources.height() <= floor.height()) {
            const std::string_view place = on_board(sources_);
            stage_.title += fmt::format(", with boxes from {}", place.substr(place.find(' ') + 1));
        }
        constexpr std::string_view need =
            "cannot be left until last: boxes on the other goals would block the way.";
        if (!was_said(need) && std::ranges::all_of(filled_, [&](Cell goal) {
                return is_shut_off_by_other_goals(board_, goal);
            })) {
            say("{} {}", filled_.size() == 1 ? "It" : "They", need);
        }
    }

    void write_room(std::span<const Cell> room) {
        constexpr std::size_t smallest_room = 6;
        stage_.title =
            2 * room.size() > board_.floor_cells().size()
                ? "Break out into the rest of the level"
                : fmt::format("Open the way to the {} {}",
                              room.size() < smallest_room ? "floor" : "room", on_board(room));
    }

    void write_line_up(std::span<const Cell> goals) {
        const std::string places = waiting_named();
        if (!places.empty()) {
            stage_.title = "Set up " + places;
            stage_.cells = std::exchange(waiting_, {});
        } else if (goals.size() == 1) {
            stage_.title = fmt::format("Clear the way to the goal {}", among_goals(goals));
        } else {
            stage_.title =
                fmt::format("Line up the boxes {}", on_board(waiting_.empty() ? goals : waiting_));
        }
        if (goals.size() == 1) {
            say("Then a box can go straight to the goal {}, and stay.", among_goals(goals));
        } else {
            say("Then {} go straight to their goals, one after another.",
                goals.size() < start_.boxes.size() ? spelled_out(goals.size()) + " boxes"
                : goals.size() == 2                ? "both"
                                                   : "all " + spelled_out(goals.size()));
        }
    }

    void write_other_gain(const Milestone& milestone) {
        const std::span<const Cell> cells = milestone.cells;
        switch (milestone.gain) {
            case Milestone::Gain::room: write_room(cells); break;
            case Milestone::Gain::line_up: write_line_up(cells); break;
            case Milestone::Gain::doorway:
                stage_.title = fmt::format("Clear the doorway {} for good", on_board(cells));
                break;
            case Milestone::Gain::passage:
                stage_.title = fmt::format("Get the boxes through the doorway {}", on_board(cells));
                say("After that, no box has to pass there.");
                break;
            case Milestone::Gain::turn:
                stage_.title = fmt::format("Turn a box round {}", on_board(cells));
                say("There you can get to its other side, and push it back.");
                std::erase(waiting_, cells.front());
                break;
            case Milestone::Gain::goal:
                stage_.title = cells.empty()
                                   ? "Go as far as is known"
                                   : fmt::format("Settle the goal {} for good", among_goals(cells));
        }
    }

    // What the player may not expect: goals that are given up or passed, and boxes that wait.
    // Among many boxes some always do, so that is then left unsaid.
    void write_means() {
        if (lifted_ == 1) {
            say("A box leaves its goal for this.");
        } else if (lifted_ > 1) {
            say("For this, {} boxes leave their goals.", spelled_out(lifted_));
        } else if (crosses_goals_ && are_boxes_few() && !was_said("right across")) {
            say("A box goes right across a goal, without stopping there.");
        }
        if (const std::string places = waiting_named(); are_boxes_few() && !places.empty()) {
            say("Leave {} for later.", places);
        }
    }

    Stage& stage_;
    std::span<const Stage> earlier_;
    const Board& board_;
    const Position& start_;
    std::vector<Cell> filled_;  // The goals that were empty, and now have their boxes for good.
    std::vector<Cell>
        waiting_;  // Where boxes have come to, from which they go on in a later stage.
    std::vector<Cell> sources_;  // Where the boxes on the filled goals stood.
    std::size_t lifted_ = 0;     // How many boxes are pushed off the goals.
    bool crosses_goals_ = false;
};

}  // namespace

void put_into_words(Stage& stage, std::span<const Stage> earlier, const Level& before,
                    std::span<const Leg> legs, const Milestone& milestone) {
    StageWriter(stage, earlier, before, legs).write(milestone);
}

}  // namespace sokoscope
