#include "model/import/role_choice.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

RoleChoice::RoleChoice(std::vector<KindGrid> grids, std::vector<Role> roles,
                       std::vector<Role> rival_roles, std::vector<int> samples)
    : grids_(std::move(grids)),
      roles_(std::move(roles)),
      other_roles_(std::move(rival_roles)),
      samples_(std::move(samples)) {
    const auto box = std::ranges::find(roles_, Role::box);
    if (box != roles_.end()) {
        select(static_cast<Kind>(box - roles_.begin()));
    }
}

Grid RoleChoice::board_of_reading(int reading) const {
    return kinds().with_roles(reading == chosen_ ? roles_ : other_roles_);
}

void RoleChoice::choose_reading(int reading) {
    if (std::exchange(chosen_, reading) != reading) {
        roles_.swap(other_roles_);
    }
}

void RoleChoice::select(Kind kind) {
    const auto count = static_cast<Kind>(roles_.size());
    selected_ = (kind + count) % count;
    square_.reset();
    for (std::size_t turn = 0;
         turn < grids_.size() && std::ranges::count(kinds().kinds, selected_) == 0; ++turn) {
        shown_ = (shown_ + 1) % grids_.size();
    }
}

void RoleChoice::select_square(int square) {
    selected_ = kinds().kinds[square];
    square_ = square;
}

void RoleChoice::assign(Role role) {
    roles_[selected_] = role;
}

void RoleChoice::assign_to_square(Role role) {
    std::vector<Kind>& squares = grids_[shown_].kinds;
    if (square_ && std::ranges::count(squares, selected_) > 1) {
        squares[*square_] = static_cast<Kind>(roles_.size());
        if (samples_[selected_] == *square_) {
            samples_[selected_] =
                static_cast<int>(std::ranges::find(squares, selected_) - squares.begin());
        }
        selected_ = squares[*square_];
        roles_.push_back(role);
        other_roles_.resize(other_roles_.empty() ? 0 : roles_.size(), role);
        samples_.push_back(*square_);
    }
    assign(role);
}

bool RoleChoice::lacks_one_goal() const {
    const Grid grid = board();
    return grid.count(&Tile::box) == grid.count(&Tile::goal) + 1 &&
           grid.count(&Tile::player) == 1 && std::ranges::count(roles_, Role::player_on_goal) == 0;
}

void RoleChoice::put_goal_under_player() {
    std::ranges::replace(roles_, Role::player, Role::player_on_goal);
}

}  // namespace sokoscope
