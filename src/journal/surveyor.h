#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "journal/binder.h"
#include "journal/translator.h"

namespace sokoscope::journal {

// Follows the feature-space searches of one engine. A search tells its cells apart by more than two
// features. The journal puts together those that agree in boxes packed and regions of floor.
class Surveyor {
public:
    using Trail = solver::Observer::Trail;

    Surveyor(std::size_t engine, Binder& binder, Translator& translator)
        : engine_(engine), binder_(binder), translator_(translator) {}

    void note_plan(std::span<const solver::Trip> moves) {
        pulls_.assign(moves.begin(), moves.end());
    }
    void note_scout() { next_is_scout_ = true; }
    void begin(solver::SearchDirection direction, const solver::Heuristic& heuristic);
    void play(Trail trail, const solver::Trip& move, bool is_advised);
    Trail place(Trail parent, const solver::Observer::Appraisal& appraisal);
    // The move that was played last has led to a solution.
    void win();

private:
    struct Stop {
        Place place;
        Trail before = 0;
    };
    struct Tenants {
        std::uint32_t positions = 0;
        std::int64_t best_score = INT64_MAX;
    };
    struct Play {
        Trail trail = 0;
        solver::Trip move;
        bool is_advised = false;
    };

    Space& news();
    std::vector<Place> line_to(Trail trail) const;
    void write_plan(const solver::Heuristic& heuristic);

    std::size_t engine_;
    Binder& binder_;
    Translator& translator_;
    solver::SearchDirection direction_ = solver::SearchDirection::forward;
    Course course_;
    std::vector<solver::Trip> pulls_;
    bool next_is_scout_ = false;
    bool has_shown_pulls_ = false;
    std::vector<Stop> stops_;  // By trail.
    std::map<Place, Tenants> cells_;
    std::int64_t best_score_ = INT64_MAX;
    std::optional<Play> played_;
};

}  // namespace sokoscope::journal
