#pragma once

#include "solver/engines/half_search.h"

namespace sokoscope::solver {

// Finds a solution and proves that none is shorter. From one end of the level it is A*. From both
// ends it is BAE*: each half adds the error of the other's bound to its priority, which lets the
// two stop near the middle. BAE* needs consistent bounds, and the assignment bound is consistent.
class OptimalSearch : public Engine {
public:
    enum class Ends : std::uint8_t { start, finish, both };

    OptimalSearch(ThreadContext& context, Metric metric, Ends ends);

    std::string_view name() const override;
    EngineKind kind() const override { return EngineKind::optimal; }
    Outcome step() override;
    Path solution() const override;

private:
    int twice_the_least() const;
    bool is_proved() const;
    void report();

    Observer* observer_;
    int reported_cost_ = unreachable;
    Ends ends_;
    // How much shorter a better solution would have to be.
    int least_gain_;
    Meeting best_;
    HalfSearch forward_;
    std::optional<HalfSearch> backward_;
};

}  // namespace sokoscope::solver
