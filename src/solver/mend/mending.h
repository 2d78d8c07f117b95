#pragma once

#include "solver/mend/patch_search.h"

namespace sokoscope::solver {

// Keeps one line of pushes from the start and one of pulls from the solved board, and mends them
// patch by patch until their ends meet. Where it is stuck it takes back the shoves made there, and
// keeps all the others. So work on one part of a large board is never lost to a mistake in another.
class Mending : public Engine {
public:
    Mending(ThreadContext& context, std::uint64_t seed);

    static bool suits(const Maze& maze) { return maze.is_balanced() && maze.cell_count() <= 4096; }

    std::string_view name() const override { return "mending"; }
    Outcome step() override;
    Path solution() const override { return *context_.trails().solution(); }

private:
    struct Line {
        Situation root;
        std::vector<Shove> shoves;
        Situation end;
    };
    struct Draft {
        ByWay<Line> lines;
        std::vector<Couple> couples;
        int score = unreachable;
    };
    struct Trouble {
        Way way;
        Cell cell;
    };

    int random_below(int bound) { return static_cast<int>(mix(seed_, ++draws_) % bound); }
    Line& line(Way way) { return draft_.lines[way]; }
    void restart();
    Situation some_finish();
    void replay(Way way, std::span<const Shove> shoves);
    Bitboard troubles(Way way);
    std::optional<Trouble> least_tried();
    void mend(Trouble trouble);
    void end_round();
    bool ruin(Way way, Cell centre);
    void recouple(Way way, const Bitboard& before);
    void lay_trails();

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    Gap gap_;
    PatchSearch search_;
    Draft draft_;
    Draft kept_;
    ByWay<std::vector<std::uint8_t>> tries_;
    std::vector<Cell> finishes_;
    std::vector<Couple> widened_;
    int score_of(const Draft& draft);
    bool apply(Way way, std::span<const Shove> shoves);
    ByWay<Worth> worth_;
    int shut_price_ = 0;
    int best_score_ = 0;
    int idle_rounds_ = 0;
    int rounds_ = 0;
    int restarts_ = 0;
};

}  // namespace sokoscope::solver
