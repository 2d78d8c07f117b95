#pragma once

#include <optional>
#include <vector>

#include "legend/role.h"

namespace sokoscope {

// Each different symbol of a text, or tile of a picture, is a kind. Each kind gets a role, such as
// wall or box. This holds the proposed roles while the user corrects them.
class RoleChoice {
public:
    RoleChoice() = default;
    // For each kind, `samples` has the square of the first grid that shows it best. A text needs
    // none. `rival_roles` are another reading that is about as likely, if there is one.
    RoleChoice(std::vector<KindGrid> grids, std::vector<Role> roles,
               std::vector<Role> rival_roles = {}, std::vector<int> samples = {});

    bool empty() const { return roles_.empty(); }
    const std::vector<Role>& roles() const { return roles_; }
    const std::vector<int>& samples() const { return samples_; }

    // One of the grids is shown at a time.
    const KindGrid& kinds() const { return grids_[shown_]; }
    Grid board() const { return kinds().with_roles(roles_); }

    // A reading is one way to give out the roles. There are one or two, and roles() has the chosen
    // one.
    int reading_count() const { return other_roles_.empty() ? 1 : 2; }
    int chosen_reading() const { return chosen_; }
    Grid board_of_reading(int reading) const;
    void choose_reading(int reading);

    Kind selected() const { return selected_; }
    std::optional<int> selected_square() const { return square_; }
    // After the last kind comes the first. It also shows a grid that has the selected kind.
    void select(Kind kind);
    void select_square(int square);

    void assign(Role role);
    // The selected square becomes a kind of its own.
    void assign_to_square(Role role);

    // If the level lacks one goal, that goal is most likely under the player.
    bool lacks_one_goal() const;
    void put_goal_under_player();

private:
    std::vector<KindGrid> grids_;
    std::vector<Role> roles_;
    std::vector<Role> other_roles_;  // Of the reading that is not chosen.
    int chosen_ = 0;
    std::vector<int> samples_;
    std::size_t shown_ = 0;
    Kind selected_ = 0;
    std::optional<int> square_;
};

}  // namespace sokoscope
