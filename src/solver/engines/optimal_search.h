#pragma once

#include "solver/engines/front.h"

namespace sokoscope::solver {

// Finds a solution and proves that none is shorter. From one end it is A*. From both it is BAE*:
// each front also counts how far the other's bound falls short, which lets the two stop near the
// middle. That needs consistent bounds, and the assignment bound is one.
class OptimalSearch : public Engine {
public:
    enum class Ends : std::uint8_t { start, finish, both };

    OptimalSearch(ThreadContext& context, Metric metric, Ends ends);

    std::string_view name() const override;
    Outcome step() override;
    Path solution() const override;

private:
    bool is_proved() const;

    Ends ends_;
    // How much shorter a better solution would have to be.
    int least_gain_;
    Meeting best_;
    Front forward_;
    std::optional<Front> backward_;
};

}  // namespace sokoscope::solver
