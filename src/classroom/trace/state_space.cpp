#include "classroom/trace/state_space.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

StateSpace::StateSpace(Level level, Metric metric)
    : level_(std::move(level)),
      metric_(metric),
      region_(level_.board),
      region_of_key_(level_.board) {
    if (metric != Metric::cost) {
        level_.start.weights.clear();
    }
    add(level_.start);
}

std::uint64_t StateSpace::make_key(const Position& position) {
    key_.assign(1, position.player);
    if (metric_ == Metric::pushes) {
        region_of_key_.fill(position.player, position.boxes);
        key_[0] = std::ranges::min(region_of_key_.cells());
    }
    key_.insert(key_.end(), position.boxes.begin(), position.boxes.end());
    if (metric_ == Metric::cost) {
        key_.insert(key_.end(), position.weights.begin(), position.weights.end());
    }
    std::uint64_t hash = 0;
    for (const Cell part : key_) {
        hash = (hash + part) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    }
    return hash;
}

std::optional<StateId> StateSpace::find_key(std::uint64_t hash) const {
    return index_.find(hash, [&](StateId state) {
        return std::equal(key_.begin(), key_.end(), &keys_[state * key_.size()]);
    });
}

std::optional<StateId> StateSpace::find(const Position& position) {
    return find_key(make_key(position));
}

StateId StateSpace::add(const Position& position) {
    const std::uint64_t hash = make_key(position);
    if (const std::optional<StateId> known = find_key(hash)) {
        return *known;
    }
    const auto state = static_cast<StateId>(size());
    keys_.insert(keys_.end(), key_.begin(), key_.end());
    players_.push_back(position.player);
    solved_.push_back(sokoscope::is_solved(level_.board, position));
    index_.insert(hash, state);
    return state;
}

void StateSpace::unpack(StateId state, Position& position) const {
    const Cell* boxes = &keys_[state * key_.size()] + 1;
    const Cell* weights = boxes + level_.start.boxes.size();
    position.player = players_[state];
    position.boxes.assign(boxes, weights);
    position.weights.assign(weights, weights + level_.start.weights.size());
}

Position StateSpace::position(StateId state) const {
    Position position;
    unpack(state, position);
    return position;
}

void StateSpace::try_step(Direction direction) {
    const Board& board = level_.board;
    const Step step = take_step(board, here_, direction);
    if (step == Step::blocked) {
        return;
    }
    const bool pushed = step == Step::push;
    edges_.push_back(
        {add(here_), cost_of_step(board, here_, direction, step), direction,
         pushed ? std::optional(board.neighbour(here_.player, direction)) : std::nullopt});
    take_back(board, here_, letter_of(direction, pushed));
}

const std::vector<StateSpace::Edge>& StateSpace::edges_from(StateId state) {
    edges_.clear();
    unpack(state, here_);
    if (metric_ != Metric::pushes) {
        for (const Direction direction : all_directions) {
            try_step(direction);
        }
        return edges_;
    }
    region_.fill(here_.player, here_.boxes);
    boxes_ = here_.boxes;  // A step moves those.
    for (const Cell box : boxes_) {
        for (const Direction direction : all_directions) {
            here_.player = level_.board.neighbour(box, opposite(direction));
            if (region_.contains(here_.player)) {
                try_step(direction);
            }
        }
    }
    return edges_;
}

}  // namespace sokoscope
