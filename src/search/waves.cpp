#include "search/waves.h"

#include "search/record/recorder.h"

namespace sokoscope {

StateId Waves::take(Wave& wave) {
    last_taken = wave.front();
    wave.pop_front();
    return last_taken;
}

std::optional<StateId> Waves::find_in_other(const Wave& wave, const State& state) const {
    const std::optional<StateId> known = record_.states.find(state);
    return known && record_.is_backward(*known) != (&wave == &backward) ? known : std::nullopt;
}

StateId Waves::at(std::size_t place) const {
    const bool is_backward = record_.rounds.back().is_backward;
    const Wave& first = is_backward ? backward : forward;
    const Wave& second = is_backward ? forward : backward;
    return place < first.size() ? first[place] : second[place - first.size()];
}

}  // namespace sokoscope
