#include "search/waves.h"

#include <algorithm>

#include "search/record/recorder.h"

namespace sokoscope {

StateId Waves::take(Wave& wave) {
    last_taken = wave.states_.front();
    wave.states_.pop_front();
    return last_taken;
}

std::optional<StateId> Waves::find_in_other(const Wave& wave, const State& state) const {
    const std::optional<StateId> known = record_.states.find(state);
    return known && record_.is_backward(*known) != (&wave == &backward) ? known : std::nullopt;
}

StateId Waves::in_turn(std::size_t place) const {
    const bool is_backward = record_.rounds.back().is_backward;
    const Wave& first = is_backward ? backward : forward;
    const Wave& second = is_backward ? forward : backward;
    return place < first.size() ? first.states_[place] : second.states_[place - first.size()];
}

std::vector<StateId> Waves::first(std::size_t most) const {
    std::vector<StateId> states(std::min(most, forward.size() + backward.size()));
    for (std::size_t place = 0; place < states.size(); ++place) {
        states[place] = in_turn(place);
    }
    return states;
}

std::vector<StateId> Waves::sample(std::size_t stride) const {
    std::vector<StateId> states;
    for (std::size_t place = 0; place < forward.size() + backward.size(); place += stride) {
        states.push_back(in_turn(place));
    }
    return states;
}

}  // namespace sokoscope
