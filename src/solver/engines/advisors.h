#pragma once

#include <functional>

#include "solver/guide/appraiser.h"
#include "solver/guide/focus.h"

namespace sokoscope::solver {

// A macro move, and what it leads to.
struct Candidate {
    enum class Standing : std::uint8_t { plain, advised, rejected };

    Cell from = 0;
    Cell to = 0;
    std::uint8_t side = 0;
    Standing standing = Standing::plain;
    Features features{};
    std::int64_t score = 0;
};

// An advisor looks for one kind of progress, and recommends the one move that makes the most of it.
// The search tries recommended moves first, and puts all the others off.
class Advisors {
public:
    // Whether a move leads to a position that is new and not known to be dead.
    using Vetting = std::function<bool(const Candidate&)>;

    Advisors(const MoveGenerator& generator, const Heuristic& heuristic, Focus& focus, Meter& meter)
        : generator_(generator), heuristic_(heuristic), focus_(focus), meter_(meter) {}

    // Sets the standing of the candidates.
    void advise(const Situation& situation, const Features& now, std::span<Candidate> candidates,
                const Vetting& is_viable);

private:
    template <typename Rank, typename Check>
    void pick(Rank rank, Check check);
    void improve(Feature feature);
    void explore(const Situation& situation);
    void clear_the_way();

    const MoveGenerator& generator_;
    Heuristic heuristic_;
    Focus& focus_;
    Meter& meter_;
    Features now_{};
    std::span<Candidate> candidates_;
    const Vetting* is_viable_ = nullptr;
    std::vector<std::pair<std::int64_t, Candidate*>> shortlist_;
};

}  // namespace sokoscope::solver
