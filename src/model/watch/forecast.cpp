#include "model/watch/forecast.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string_view>
#include <utility>

#include "core/plain.h"
#include "core/words.h"
#include "search/search.h"
#include "solver/solve.h"

namespace sokoscope {
namespace {

constexpr int least_depth_to_forecast = 4;
constexpr std::uint64_t least_states_to_forecast = 10'000;
constexpr double states_that_drown = 1e7;
constexpr double most_states_forecast = 1e14;
constexpr int most_layers_forecast = 5'000;

// The natural logarithm of the number of states that the level could have.
double log_of_possible_states(const Record& search) {
    if (search.options().keep_duplicates) {
        return 1e6;  // With no visited set, a search counts paths, and those have no end.
    }
    const auto floor = static_cast<double>(search.level().board.floor_cells().size());
    const double live = floor - static_cast<double>(search.dead_cells().size());
    const auto boxes = static_cast<double>(search.level().start.boxes.size());
    // By pushes the player's place is one of a few regions.
    double sum = std::log(search.options().metric == Metric::pushes ? 2 : floor - boxes);
    for (int box = 0; box < boxes; ++box) {
        sum += std::log(std::max(live - box, 1.0) / (box + 1));
    }
    return sum;
}

// An estimate is so rough that it gets only one significant digit: "200 million".
std::string rough_number(double number) {
    constexpr std::array<std::pair<double, std::string_view>, 3> units{
        {{1e12, " trillion"}, {1e9, " billion"}, {1e6, " million"}}};
    const double power = std::pow(10, std::floor(std::log10(std::max(number, 1.0))));
    const double rounded = std::round(number / power) * power;
    for (const auto& [unit, word] : units) {
        if (rounded >= unit) {
            return fmt::format("{}{}", with_commas(std::llround(rounded / unit)), word);
        }
    }
    return with_commas(std::llround(rounded));
}

std::string rough_bytes(double bytes) {
    double amount = bytes / (1 << 20);
    for (const char* unit : {" MiB", " GiB"}) {
        if (amount < 1024) {
            return rough_number(amount) + unit;
        }
        amount /= 1024;
    }
    return rough_number(amount) + " TiB";
}

}  // namespace

std::optional<Forecast> forecast_of(const Record& search, std::optional<int> solution_depth,
                                    std::size_t memory_limit) {
    // The layer that is being expanded is complete, but the next one is not.
    const Counters counters = search.counters();
    const int depth = counters.depth;
    if (depth < least_depth_to_forecast) {
        return std::nullopt;
    }
    Forecast forecast{.known_layers = depth + 1};
    std::vector<double> totals;
    for (int layer = 0; layer <= depth; ++layer) {
        forecast.states += forecast.layers.emplace_back(search.layer(layer).states);
        totals.push_back(forecast.states);
    }
    // Odd and even layers differ, so growth is measured over an even number of them.
    const int span = 2 * std::max(1, depth / 10);
    forecast.growth = std::pow(forecast.layers[depth] / forecast.layers[depth - span], 1.0 / span);

    // `room` is the logarithm of how many times more states there could be. Each layer uses up the
    // same share of it.
    const double log_of_all =
        std::max(log_of_possible_states(search), std::log(forecast.states) + 1);
    double room = log_of_all - std::log(forecast.states);
    const double shrink =
        std::pow(room / (log_of_all - std::log(totals[depth - span])), 1.0 / span);

    const double bytes_per_state =
        static_cast<double>(counters.memory_bytes) / static_cast<double>(counters.visited);
    const double most_states =
        solution_depth ? most_states_forecast : static_cast<double>(memory_limit) / bytes_per_state;
    const int last_depth = std::min(solution_depth.value_or(INT32_MAX), most_layers_forecast);
    for (int layer = depth + 1; layer <= last_depth && forecast.states < most_states; ++layer) {
        room *= shrink;
        const double added = std::exp(log_of_all - room) - forecast.states;
        if (added < 1) {
            break;
        }
        forecast.states += forecast.layers.emplace_back(added);
    }
    forecast.reaches_solution = solution_depth && forecast.states < most_states;
    forecast.bytes = forecast.states * bytes_per_state;
    return forecast;
}

struct Forecaster::Scout {
    Level level;

    Scouting run(const std::stop_token& stop) const {
        const Limits limits{
            .seconds = 2, .expansions = 100'000, .memory_bytes = default_memory_limit() / 8};
        Scouting found;
        for (const Algorithm algorithm : {Algorithm::astar, Algorithm::greedy}) {
            Search search(level, {algorithm, Metric::pushes, RuleSet::all()}, limits);
            search.run_while(Search::at_end(), [&] { return !stop.stop_requested(); });
            if (is_verdict(search.status())) {
                found = {search.options(), search.counters().expanded};
                break;
            }
        }
        // A long solution would make the forecast too high, so it first looks briefly for the
        // shortest.
        const Limits short_try{
            .seconds = 0.5, .expansions = 20'000, .memory_bytes = limits.memory_bytes};
        SolveResult solved =
            solve(level, {.aim = Aim::fewest_moves, .limits = short_try, .stop = stop});
        if (!is_verdict(solved.status)) {
            solved = solve(level, {.aim = Aim::any, .limits = limits, .stop = stop});
        }
        if (solved.status == Status::solved) {
            found.moves = solved.moves;
            found.pushes = solved.pushes;
        }
        return found;
    }
};

void Forecaster::update(const Record& search) {
    if (std::exchange(serial_, search.serial()) != search.serial()) {
        job_.cancel();
        has_scouted_ = is_drowning_ = false;
        forecast_depth_.reset();
        forecast_.reset();
    }
    if (search.options().algorithm != Algorithm::bfs) {
        return;
    }
    const Counters counters = search.counters();
    if (!has_scouted_) {
        has_scouted_ = counters.visited >= least_states_to_forecast &&
                       search.status() == Status::running &&
                       log_of_possible_states(search) > std::log(states_that_drown);
        if (!has_scouted_) {
            return;
        }
        job_.start({search.level()});
    }
    try {
        scouting_ = job_.take().value_or(scouting_);
    } catch (const JobFailure&) {
        scouting_ = {};
    }
    if (!job_.pending() && std::exchange(forecast_depth_, counters.depth) != counters.depth) {
        const bool by_pushes = search.options().metric == Metric::pushes;
        forecast_ =
            forecast_of(search, by_pushes ? scouting_.pushes : scouting_.moves, memory_limit_);
        // Once the forecast is shown, it stays, so that the layout does not jump.
        is_drowning_ = is_drowning_ || (forecast_ && forecast_->states > states_that_drown);
    }
}

const Forecast* Forecaster::forecast(const Record& search) const {
    const bool applies =
        is_drowning_ && serial_ == search.serial() && search.status() == Status::running;
    return applies && forecast_ ? &*forecast_ : nullptr;
}

std::string Forecaster::explanation(const Record& search) const {
    const Forecast& forecast = forecast_.value();
    const Metric edges = search.options().metric == Metric::pushes ? Metric::pushes : Metric::moves;
    const std::optional<int> known = edges == Metric::pushes ? scouting_.pushes : scouting_.moves;
    const std::string need = fmt::format("{} positions, in {}", rough_number(forecast.states),
                                         rough_bytes(forecast.bytes));
    std::string words =
        forecast.growth >= 1.005
            ? fmt::format(
                  "Each layer has {:.2f} times as many positions as the last, and BFS "
                  "stores them all. ",
                  forecast.growth)
            : "The layers have stopped growing, but BFS must store them all. ";
    if (known) {
        words +=
            fmt::format("A solution of {} exists. A rough estimate for that depth: {}{}.",
                        counted(*known, edges), forecast.reaches_solution ? "" : "over ", need);
    } else {
        words += fmt::format(
            "A rough estimate: {} by depth {}{}.", need, forecast.layers.size() - 1,
            forecast.bytes >= static_cast<double>(memory_limit_) ? ", and then the memory is full"
                                                                 : "");
    }
    if (scouting_.better_search) {
        words +=
            fmt::format(" {}, with all the rules, needs {}.", title_of(*scouting_.better_search),
                        counted(scouting_.its_expansions, "expansion", "expansions"));
    }
    return words;
}

}  // namespace sokoscope
