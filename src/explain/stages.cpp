#include "explain/stages.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "explain/milestones.h"
#include "explain/stage_words.h"

namespace sokoscope {
namespace {

// The choice below takes quadratic time, so a very long plan keeps only the best milestones.
constexpr std::size_t most_milestones = 200;
constexpr double price_of_a_stage = 1.5;
constexpr double pushes_like_one_leg = 6;

// The best milestone of each moment, in order. The last is the end of the plan.
std::vector<Milestone> places_to_cut(const Level& level, std::span<const Leg> legs) {
    std::vector<Milestone> all = milestones_of(level, legs);
    std::ranges::stable_sort(all, {}, &Milestone::legs);
    const std::size_t spacing = 1 + legs.size() / most_milestones;
    std::vector<Milestone> places;
    for (Milestone& milestone : all) {
        if (milestone.legs == legs.size()) {
            break;
        }
        if (places.empty() || places.back().legs / spacing != milestone.legs / spacing) {
            places.push_back(std::move(milestone));
        } else if (milestone.worth > places.back().worth) {
            places.back() = std::move(milestone);
        }
    }
    places.push_back({.legs = legs.size()});
    return places;
}

// Chooses the milestones with the greatest worth, less a price for each stage that is far longer or
// far shorter than its share. This is dynamic programming over the number of stages.
std::vector<Milestone> best_cuts(std::vector<Milestone> places, std::span<const Leg> legs) {
    std::size_t wanted = 1;
    while (wanted < most_stages && wanted * wanted < legs.size()) {
        ++wanted;
    }
    const auto effort = [&](std::size_t done) {
        return static_cast<double>(done) +
               static_cast<double>(done == 0 ? 0 : legs[done - 1].end_push()) / pushes_like_one_leg;
    };
    const double fair_share = effort(legs.size()) / static_cast<double>(wanted);
    const auto merit = [&](std::size_t done_before, const Milestone& end) {
        const double ratio = (effort(end.legs) - effort(done_before)) / fair_share;
        // A ghost position that is one push away would give that push away.
        const std::size_t pushes = legs[end.legs - 1].end_push() - legs[done_before].first_push;
        const double spoiling = end.legs == legs.size() || pushes > 2 ? 0 : pushes == 2 ? 1.5 : 4;
        return end.worth - price_of_a_stage - spoiling - 2 * (ratio + 1 / ratio - 2);
    };

    struct Cutting {
        double merit = 0;
        std::vector<std::size_t> places;
    };
    std::vector<Cutting> best;  // By the place at which it ends.
    best.reserve(places.size());
    for (std::size_t end = 0; end < places.size(); ++end) {
        best.push_back({merit(0, places[end]), {end}});
    }
    for (std::size_t stages = 2; stages <= wanted; ++stages) {
        for (std::size_t end = places.size(); end-- > 0;) {
            for (std::size_t before = 0; before < end; ++before) {
                const double total = best[before].merit + merit(places[before].legs, places[end]);
                if (total > best[end].merit) {
                    best[end] = {total, best[before].places};
                    best[end].places.push_back(end);
                }
            }
        }
    }
    std::vector<Milestone> cuts;
    for (const std::size_t place : best.back().places) {
        cuts.push_back(std::move(places[place]));
    }
    return cuts;
}

}  // namespace

std::vector<Stage> stages_of(const Level& level, std::span<const Push> plan) {
    const std::vector<Leg> legs = legs_of(level.board, plan);
    if (legs.empty()) {
        return {};
    }
    std::vector<Stage> stages;
    Position position = level.start;
    std::size_t done = 0;
    for (const Milestone& cut : best_cuts(places_to_cut(level, legs), legs)) {
        Stage stage{legs[done].first_push, legs[cut.legs - 1].end_push(), position};
        make_pushes(level.board, stage.end,
                    plan.subspan(stage.first_push, stage.end_push - stage.first_push));
        put_into_words(stage, stages, level.starting_at(position),
                       std::span(legs).subspan(done, cut.legs - done), cut);
        position = stage.end;
        done = cut.legs;
        stages.push_back(std::move(stage));
    }
    return stages;
}

}  // namespace sokoscope
