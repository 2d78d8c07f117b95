#pragma once

#include <cstdint>

namespace sokoscope {

// How many expansions a frame may make. If it is less than one, the clock spreads them over several
// frames.
class Pace {
public:
    static constexpr double frames_a_second = 60;
    static constexpr double slowest = 1 / frames_a_second;
    static constexpr double flat_out = 1'000'000;  // No frame has time for this many.

    double per_frame() const { return per_frame_; }
    void set_per_frame(double bound);
    bool is_chosen() const { return chosen_; }
    bool is_flat_out() const { return per_frame_ == flat_out; }

    // The place on a logarithmic slider, from 0 to 1.
    double share() const;
    void set_share(double share);

    // How many expansions this frame may make, given the time since the last frame and the
    // expansions made so far. Until the user chooses a pace, a search starts slowly. Otherwise a
    // small one would be over before anybody saw it.
    std::uint64_t allowance(double seconds, std::uint64_t expanded);

    // How much of the wait for the next expansion has passed, from 0 to 1.
    double phase() const { return credit_; }

private:
    double per_frame_ = 20;
    bool chosen_ = false;
    double credit_ = 0;
};

}  // namespace sokoscope
