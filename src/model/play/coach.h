#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "explain/tricks.h"
#include "host/job.h"
#include "model/play/examine.h"
#include "model/play/game.h"

namespace sokoscope {

// Proves in the background what a plan alone cannot tell: the tricks of a position, and which
// pushes are forced or free.
class Coach {
public:
    // The plan wins from where the game stands. Asking again about the same position costs nothing.
    void find_tricks(const Game& game, const PushLine& plan);
    // For the first pushes of a plan that begins after `before`.
    void mark_pushes(const Level& level, const PushLine& before, const PushLine& plan,
                     std::size_t pushes);
    void forget_tricks();
    void forget_marks();

    // On every frame.
    void update();
    bool thinking() const { return finding_.pending() || marking_.pending(); }

    // Nothing until they have been found.
    const std::optional<std::vector<Trick>>& tricks() const { return tricks_; }
    // Of the push that has this many before it, counted from the level's start.
    Latitude latitude(std::size_t push) const;

private:
    struct FindTricks;
    struct MarkPushes;

    Job<FindTricks> finding_;
    std::optional<std::vector<Trick>> tricks_;
    Job<MarkPushes> marking_;
    std::size_t first_marked_ = 0;
    std::vector<Latitude> latitudes_;
};

}  // namespace sokoscope
