#pragma once

#include <cstdint>
#include <list>
#include <optional>

#include "model/background_solver.h"
#include "model/edit/findings.h"

namespace sokoscope {

// Asks the solver about the draft in the background: whether it can be solved, and then in how few
// pushes and moves. It asks the same about the draft before the last edit, to show the change.
class DraftChecker {
public:
    // Each grid may be one that is no level.
    void turn_to(const Grid& draft, const Grid& before_last_edit);
    // Call it on every frame. To pause stops the search, and the next update starts it again.
    void update();
    void pause();
    bool busy() const { return next_case() != nullptr; }

    // Each is null if its grid is no level.
    const DraftFindings* now() const { return now_ != nullptr ? &now_->findings : nullptr; }
    const DraftFindings* before() const {
        return before_ != nullptr ? &before_->findings : nullptr;
    }

private:
    enum class Question : std::uint8_t { solvable, why_not, fewest_pushes, fewest_moves, none };
    struct Case {
        Grid grid;
        DraftFindings findings;
        Question next = Question::solvable;
    };
    struct Explain;

    Case* case_for(const Grid& grid);
    Case* next_case() const;
    void take_answer(Case& asked, const SolveResult& answer);

    std::list<Case> cases_;  // The latest come first, so that undo need not search again.
    Case* now_ = nullptr;
    Case* before_ = nullptr;
    Clock::time_point due_;
    SolverTeam solving_;
    Job<Explain> explaining_;
};

}  // namespace sokoscope
