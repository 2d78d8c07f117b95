#include "render/solver_scenes.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "deadlock/rule.h"

namespace sokoscope {

BoardScene SolverScenes::outlook(const journal::Outlook& outlook,
                                 std::span<const journal::PlanStep> plan) const {
    const Board& board = level_.board;
    BoardScene scene = scene_of(board, outlook.position);
    if (outlook.is_backward) {
        mark_cells(scene, board, level_.start.boxes, Mark::Kind::dot, theme_.box.faded(0.7F));
    }
    number_squares(scene, plan);
    for (const Cell cell : outlook.way) {
        scene.trail.push_back(square_of(board, cell));
    }
    scene.trail_colour = theme_.text;
    if (!outlook.way.empty()) {
        scene.marks.push_back({Mark::Kind::outline, scene.trail.back(), theme_.text});
    }
    return scene;
}

// A box that stands on a numbered square shows the number where a weight would be.
void SolverScenes::number_squares(BoardScene& scene,
                                  std::span<const journal::PlanStep> plan) const {
    BoxWeight number = 0;
    for (const journal::PlanStep& step : plan) {
        const Point square = square_of(level_.board, step.to);
        number += step.parks ? 0 : 1;
        if (step.to == 0) {
            continue;
        }
        if (step.parks) {
            scene.marks.push_back({Mark::Kind::tint, square, theme_.frontier.faded(0.3F)});
            if (std::ranges::none_of(plan, [&](const journal::PlanStep& other) {
                    return other.to == step.to && !other.parks;
                })) {
                scene.marks.push_back({Mark::Kind::numeral, square, theme_.frontier, "P"});
            }
            continue;
        }
        std::erase(scene.goals, square);
        scene.marks.push_back({Mark::Kind::tint, square, theme_.good.faded(0.14F)});
        scene.marks.push_back({Mark::Kind::numeral, square, theme_.good, std::to_string(number)});
        if (const auto box = std::ranges::find(scene.boxes, square, &BoardScene::Box::square);
            box != scene.boxes.end()) {
            box->weight = number;
        }
    }
}

BoardScene SolverScenes::plan(const journal::Plan& plan, std::optional<std::size_t> pull) const {
    if (!pull || *pull >= plan.pulls.size()) {
        // The boxes wait where they start, unless they would hide a number.
        Position start = plan.course.is_backward ? Position{} : level_.start;
        start.weights.clear();
        std::erase_if(start.boxes, [&](Cell box) {
            return std::ranges::count(plan.steps, box, &journal::PlanStep::to) > 0;
        });
        BoardScene scene = outlook({start}, plan.steps);
        for (BoardScene::Box& box : scene.boxes) {
            box.faded = true;
        }
        scene.players.clear();
        return scene;
    }
    Position position{plan.pulls[*pull].player, plan.targets};
    std::vector<Cell> emptied;
    for (const journal::Plan::Pull& made : std::span(plan.pulls).first(*pull)) {
        std::erase(position.boxes, made.way.front());
        emptied.push_back(made.way.front());
        if (!made.leaves) {
            position.boxes.push_back(made.way.back());
        }
    }
    // A square gets its number when its box has gone.
    std::vector<journal::PlanStep> known = plan.steps;
    for (journal::PlanStep& step : known) {
        step.to = std::ranges::find(emptied, step.to) == emptied.end() ? Cell{0} : step.to;
    }
    return outlook({position, !plan.course.is_backward, plan.pulls[*pull].way}, known);
}

BoardScene SolverScenes::patch(const journal::Patch& patch) const {
    const Board& board = level_.board;
    BoardScene scene = scene_of(board, patch.before.position);
    const Colour colour = patch.moves_undone > 0 ? theme_.bad : theme_.visited;
    mark_cells(scene, board, patch.area, Mark::Kind::tint, colour.faded(0.34F));
    for (std::size_t box = 0; box < patch.before.position.boxes.size(); ++box) {
        scene.boxes[box].faded =
            !std::ranges::binary_search(patch.area, patch.before.position.boxes[box]);
    }
    scene.marks.push_back({Mark::Kind::outline, square_of(board, patch.defect), theme_.text});
    for (const std::array<Cell, 2>& move : patch.moves) {
        const Cell from = move[0];
        const Cell to = move[1];
        for (const Direction direction : all_directions) {
            if (board.neighbour(from, direction) == to) {
                scene.marks.push_back({Mark::Kind::arrow,
                                       (square_of(board, from) + square_of(board, to)) * 0.5F,
                                       theme_.text, "", direction});
            }
        }
    }
    return scene;
}

BoardScene SolverScenes::insertion(const journal::Insertion& insertion) const {
    BoardScene scene = outlook({level_.start, false, insertion.way});
    for (std::size_t box = 0; box < scene.boxes.size(); ++box) {
        scene.boxes[box].faded =
            !std::ranges::binary_search(insertion.present, level_.start.boxes[box]);
    }
    mark_cells(scene, level_.board, insertion.filled_goals, Mark::Kind::tint,
               theme_.good.faded(0.3F));
    mark_cells(scene, level_.board, insertion.ejected, Mark::Kind::outline, theme_.bad);
    return scene;
}

BoardScene SolverScenes::pattern(const journal::Pattern& pattern) const {
    BoardScene scene = outlook(pattern.alone);
    mark_evidence(scene, level_.board, {.boxes = pattern.boxes}, theme_.trap());
    return scene;
}

FeatureGrid::FeatureGrid(const journal::Space& space, Rect area, float least_side)
    : least_{space.course.length, 1} {
    constexpr int least_rows = 4;
    journal::Place most{space.course.length, least_rows};
    least_.regions = space.cells.empty() ? 1 : space.cells.begin()->first.regions;
    for (const auto& [place, cell] : space.cells) {
        least_ = {std::min(least_.packed, place.packed), std::min(least_.regions, place.regions)};
        most.regions = std::max(most.regions, place.regions);
    }
    least_.regions = std::min(least_.regions, most.regions - least_rows + 1);
    const auto stride_for = [&](int range, float length) {
        return 1 + range / std::max(1, static_cast<int>(length / least_side));
    };
    stride_ = {stride_for(most.packed - least_.packed, area.width),
               stride_for(most.regions - least_.regions, area.height)};
    columns_ = 1 + (most.packed - least_.packed) / stride_.packed;
    const int rows = 1 + (most.regions - least_.regions) / stride_.regions;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns_; ++column) {
            squares_.push_back({area.row(rows - 1 - row, rows, least_side / 8)
                                    .column(column, columns_, least_side / 8),
                                {least_.packed + column * stride_.packed,
                                 least_.regions + row * stride_.regions}});
        }
    }
    std::uint64_t fullest = 1;
    for (const auto& [place, cell] : space.cells) {
        Square& square = squares_[index_of(place)];
        square.place = place;
        fullest = std::max(fullest, square.positions += cell.positions);
    }
    for (Square& square : squares_) {
        square.brightness = std::log1p(static_cast<float>(square.positions)) /
                            std::log1p(static_cast<float>(std::max<std::uint64_t>(fullest, 20)));
    }
}

std::vector<FeatureGrid::Square> FeatureGrid::left_column() const {
    std::vector<Square> column;
    for (std::size_t first = 0; first < squares_.size(); first += columns_) {
        column.push_back(squares_[first]);
    }
    return column;
}

int FeatureGrid::index_of(journal::Place place) const {
    return std::max(place.regions - least_.regions, 0) / stride_.regions * columns_ +
           (place.packed - least_.packed) / stride_.packed;
}

Rect FeatureGrid::rect_of(journal::Place place) const {
    return squares_[std::clamp<std::ptrdiff_t>(index_of(place), 0, std::ssize(squares_) - 1)].area;
}

Colour colour_of(const FeatureGrid::Square& square, const Theme& theme) {
    return square.positions == 0
               ? theme.well
               : theme.well.mixed(theme.visited, 0.15F + 0.55F * square.brightness);
}

}  // namespace sokoscope
