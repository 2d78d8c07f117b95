#pragma once

#include <optional>
#include <span>

#include "core/level.h"
#include "journal/journal.h"
#include "render/board_scene.h"
#include "render/theme.h"

namespace sokoscope {

// The boards of the solver's journal, for the window and for exported pictures.
class SolverScenes {
public:
    SolverScenes(const Level& level, const Theme& theme) : level_(level), theme_(theme) {}

    // With the way of the box that moves, and the numbers of the plan that is being followed.
    BoardScene outlook(const journal::Outlook& outlook,
                       std::span<const journal::PlanStep> plan = {}) const;
    // One pull by which the plan was found or, with none, the finished plan.
    BoardScene plan(const journal::Plan& plan, std::optional<std::size_t> pull) const;
    BoardScene patch(const journal::Patch& patch) const;
    BoardScene insertion(const journal::Insertion& insertion) const;
    BoardScene pattern(const journal::Pattern& pattern) const;

private:
    void number_squares(BoardScene& scene, std::span<const journal::PlanStep> plan) const;

    const Level& level_;
    const Theme& theme_;
};

// Where the cells of a feature space fall. Boxes packed go across, and regions of floor go up. If
// there are too many to show, several share a square.
class FeatureGrid {
public:
    struct Square {
        Rect area;
        journal::Place first;  // The least numbers that fall in the square.
        journal::Place place;  // Of the cells that share it, the one with the most packed.
        std::uint64_t positions = 0;
        float brightness = 0;  // From 0 to 1.
    };

    FeatureGrid(const journal::Space& space, Rect area, float least_side);

    Rect rect_of(journal::Place place) const;
    // Row by row, with the empty ones.
    const std::vector<Square>& squares() const { return squares_; }
    std::span<const Square> bottom_row() const { return std::span(squares_).first(columns_); }
    std::vector<Square> left_column() const;

private:
    int index_of(journal::Place place) const;

    journal::Place least_;
    journal::Place stride_;
    int columns_ = 1;
    std::vector<Square> squares_;
};

Colour colour_of(const FeatureGrid::Square& square, const Theme& theme);

}  // namespace sokoscope
