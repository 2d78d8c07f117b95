#include "render/export/film.h"

#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "deadlock/detector.h"

namespace sokoscope {
namespace {

// In hundredths of a second.
constexpr int opening_pause = 80;
constexpr int closing_pause = 250;

int pause_of_slide(int index, int length, int usual) {
    return index == length - 1 ? closing_pause : index == 0 ? opening_pause : usual;
}

// The solution after a number of moves. A fraction shows the player in the middle of a step.
Slide solution_slide(const Level& level, const Route& route, double moves, const Theme& theme) {
    const auto made = static_cast<std::size_t>(moves);
    const Replay played = replay(level, std::span(route).first(made));
    const auto progress = static_cast<float>(moves - static_cast<double>(made));
    return {.scene = progress > 0 ? scene_during(level.board, played.end, route[made], progress)
                                  : scene_of(level.board, played.end),
            .figures = {{"Moves", with_commas(played.moves), theme.text},
                        {"Pushes", with_commas(played.pushes), theme.text}}};
}

std::string search_slide_title(const Record& search, const std::string& name) {
    const SearchOptions& options = search.options();
    std::string state = fmt::format("depth {}", with_commas(search.counters().depth));
    if (const std::optional<Replay> solution = search.solution()) {
        state = "solved in " + counted(length_of(*solution, options.metric), options.metric);
    } else if (search.status() != Status::running) {
        state = describe(search.status());
    }
    return fmt::format("{}: {}", name.empty() ? title_of(options) : name, state);
}

Slide search_slide(const Record& search, const std::string& name, const Theme& theme) {
    const Board& board = search.level().board;
    const StateId state = search.latest();
    const Counters counters = search.counters();
    Slide slide{scene_of(board, search.position(state)),
                search_slide_title(search, name),
                {{"Expanded", with_commas(counters.expanded), theme.text},
                 {"Frontier", with_commas(counters.frontier), theme.frontier},
                 {"Visited", with_commas(counters.visited), theme.visited},
                 {"Pruned", with_commas(counters.total_pruned()), theme.bad}}};
    const std::vector<Cell> dead = search.dead_cells();
    mark_dead(slide.scene, board, dead);
    for (const Cell cell : dead) {
        if (const std::uint32_t refused = search.pushes_refused()[cell]; refused > 0) {
            slide.scene.marks.push_back(
                {Mark::Kind::label, square_of(board, cell), theme.bad, abbreviated(refused)});
        }
    }
    return slide;
}

}  // namespace

Film still_film(const Slide& slide) {
    return {1, [slide](int) { return slide; }, [slide] { return slide; }};
}

Slide dead_cells_slide(const Level& level, RuleSet rules) {
    const std::vector<Cell> dead = DeadlockDetector(level.board, rules).dead_cells();
    Slide slide{scene_of(level.board, level.start),
                fmt::format("Dead cells: {} of {}", with_commas(dead.size()),
                            with_commas(level.board.floor_cells().size()))};
    mark_dead(slide.scene, level.board, dead);
    return slide;
}

Film solution_film(const Level& level, const Route& route, const Theme& theme) {
    // A short solution has several slides for each move, and a long one has one. A very long one
    // skips moves.
    constexpr std::size_t most_slides = 600;
    constexpr std::size_t slides_of_a_glide = 4;
    const bool glides = route.size() * slides_of_a_glide <= most_slides;
    const int steps = static_cast<int>(glides ? route.size() * slides_of_a_glide
                                              : std::min(route.size(), most_slides));
    const auto moves = static_cast<double>(route.size());
    const auto slide_at = [&, glides, steps, moves](int index) {
        const double place = moves * index / std::max(steps, 1);
        Slide slide = solution_slide(level, route, glides ? place : std::floor(place), theme);
        slide.hundredths_of_a_second = pause_of_slide(index, steps + 1, glides ? 4 : 9);
        return slide;
    };
    const auto summary = [&, moves] {
        Slide slide = solution_slide(level, route, moves, theme);
        slide.scene = scene_of(level.board, level.start);
        slide.scene.trail = trail_of(level.board, level.start.player, route);
        return slide;
    };
    return {steps + 1, slide_at, summary};
}

Film film_of_expansions(std::uint64_t expansions,
                        const std::function<Slide(std::uint64_t)>& slide_after) {
    constexpr std::uint64_t most_steps = 60;
    const int steps = static_cast<int>(std::min(expansions, most_steps));
    const auto slide_at = [=](int index) {
        const double share = static_cast<double>(index) / std::max(steps, 1);
        Slide slide = slide_after(
            index + std::llround(static_cast<double>(expansions - steps) * std::pow(share, 4)));
        slide.hundredths_of_a_second =
            pause_of_slide(index, steps + 1, expansions < most_steps ? 30 : 16);
        return slide;
    };
    return {steps + 1, slide_at, [slide_at, steps] { return slide_at(steps); }};
}

Film search_film(Search& search, std::uint64_t expansions, const Theme& theme,
                 const std::string& name) {
    return film_of_expansions(expansions, [&, name](std::uint64_t expanded) {
        search.seek(expanded);
        return search_slide(search, name, theme);
    });
}

}  // namespace sokoscope
