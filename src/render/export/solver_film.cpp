
#include <algorithm>
#include <utility>
#include <vector>

#include "core/replay.h"
#include "core/words.h"
#include "journal/words.h"
#include "render/export/film.h"
#include "render/solver_scenes.h"

namespace sokoscope {
namespace {

using journal::Journal;

std::vector<Slide::Figure> solver_figures(const journal::Totals& totals, const Theme& theme) {
    return {{"Expanded", with_commas(totals.counters.expanded), theme.text},
            {"Frontier", with_commas(totals.counters.frontier()), theme.frontier},
            {"Visited", with_commas(totals.counters.visited), theme.visited},
            {"Pruned", with_commas(totals.counters.pruned()), theme.bad}};
}

// A few pages of each kind, evenly spaced, and all the milestones.
std::vector<std::size_t> pages_to_film(const Journal& journal, std::size_t last) {
    std::vector<std::size_t> chosen{last};
    const auto take = [&](std::size_t most, const auto& suits) {
        std::vector<std::size_t> all;
        for (std::size_t index = 0; index < last; ++index) {
            if (suits(journal.pages[index])) {
                all.push_back(index);
            }
        }
        const std::size_t count = std::min(most, all.size());
        for (std::size_t taken = 1; taken <= count; ++taken) {
            chosen.push_back(all[taken * all.size() / count - 1]);
        }
    };
    using journal::Page;
    take(16, [](const Page& page) { return page.step.pull.has_value(); });
    take(16, [](const Page& page) { return page.step.is_landmark && !page.step.pull; });
    take(40, [](const Page& page) { return page.step.turn && !page.step.is_landmark; });
    take(20, [](const Page& page) {
        return !page.step.turn && !page.step.is_landmark && page.totals.solutions == 0;
    });
    std::ranges::sort(chosen);
    return chosen;
}

Slide solver_slide(const Level& level, const Journal& journal, std::size_t index,
                   const Theme& theme) {
    const journal::Page page = journal.whole_page(index);
    const SolverScenes scenes(level, theme);
    const std::optional<std::size_t> winner = journal::winner_of(journal, page);
    const std::optional<std::size_t> engine = winner ? winner : page.step.engine;
    Slide slide{scenes.outlook(*page.best[0]),
                engine ? journal::title_of(journal.engines[*engine]) : "The strong solver",
                solver_figures(page.totals, theme), page.step.is_landmark ? 200 : 30};
    Slide::Companion& beside = slide.companion.emplace();
    beside.words = journal::words_on_ends(level, journal, page);
    beside.scene = scenes.outlook(page.best[1].value_or(page.step.outlook.value_or(*page.best[0])));
    if (const auto space = engine ? page.spaces.find(*engine) : page.spaces.end();
        space != page.spaces.end() && !space->second.cells.empty()) {
        beside.space = space->second;
        beside.words = journal::words_on_space(space->second);
        if (const auto& best = space->second.cells.at(space->second.line.back()).best) {
            slide.scene = scenes.outlook(*best, space->second.plan);
        }
    }
    if (const journal::Solution* solution = journal.solution_at(page);
        solution != nullptr || journal.ends_with(page)) {
        const journal::Story story = journal::story_of(journal, page);
        slide.title = story.headline;
        beside.words = story.lines[0] + " " + story.lines[1] + " " + story.lines[2];
        if (solution != nullptr) {
            const journal::Solution& first = journal.solutions.front();
            beside.scene = scenes.outlook({first.meeting.value_or(replay(level, first.route).end)});
            slide.scene = scene_of(level.board, level.start);
            slide.scene.trail = trail_of(level.board, level.start.player, solution->route);
        }
    } else if (page.step.pull) {
        slide.title = "The packing plan";
        slide.scene = scenes.plan(*page.plans[0], page.step.pull);
        slide.hundredths_of_a_second = *page.step.pull < page.plans[0]->pulls.size() ? 70 : 250;
        beside = {journal::words_on_plan(*page.plans[0], std::nullopt),
                  scenes.outlook({level.start})};
    } else if (engine && page.patch &&
               journal.engines[*engine].kind == journal::EngineKind::local_search) {
        slide.scene = scenes.patch(*page.patch);
        beside = {journal::words_on_patch(page, true),
                  page.ruin ? scenes.patch(*page.ruin) : beside.scene};
    } else if (engine && page.insertion &&
               journal.engines[*engine].kind == journal::EngineKind::insertion) {
        slide.scene = scenes.insertion(*page.insertion);
        beside = {journal::words_on_insertion(*page.insertion, true), beside.scene};
    }
    return slide;
}

}  // namespace

Film solver_film(const Level& level, const Journal& journal, std::uint64_t expansions,
                 const Theme& theme) {
    const std::vector<std::size_t> pages =
        pages_to_film(journal, journal.page_of_expansion(expansions));
    const auto slide_at = [&, pages](int index) {
        constexpr int time_to_read_the_story = 700;
        Slide slide = solver_slide(level, journal, pages[index], theme);
        if (pages[index] == pages.back()) {
            slide.hundredths_of_a_second = time_to_read_the_story;
        }
        return slide;
    };
    const int length = static_cast<int>(pages.size());
    return {length, slide_at, [slide_at, length] { return slide_at(length - 1); }};
}

Film solver_lane_film(const Level& level, const Journal& journal, std::uint64_t expansions,
                      const Theme& theme) {
    return film_of_expansions(expansions, [&](std::uint64_t expanded) {
        const journal::Page page = journal.whole_page(journal.page_of_expansion(expanded));
        Slide slide{scene_of(level.board, page.best[0]->position), "The strong solver",
                    solver_figures(page.totals, theme)};
        if (journal.ends_with(page)) {
            const journal::Solution* solution = journal.solution_at(page);
            slide.title += solution != nullptr
                               ? ": solved in " + counted(solution->moves, "move", "moves")
                               : ": " + std::string(describe(journal.result->status));
        }
        if (const journal::Solution* solution = journal.solution_at(page)) {
            slide.scene = scene_of(level.board, replay(level, solution->route).end);
        }
        return slide;
    });
}

}  // namespace sokoscope
