#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/words.h"
#include "journal/words.h"
#include "render/solver_scenes.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/rulers.h"
#include "ui/kit/widgets.h"
#include "ui/solver/solver_views.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

struct Pane {
    std::string title;
    BoardScene scene;
};

// Side by side or one above the other, whichever makes the boards larger.
void draw_panes(const std::vector<Pane>& panes, Rect area) {
    const int count = static_cast<int>(panes.size());
    const float gap = px(sizes::gap);
    const float title = px(22);
    const auto tile_in = [&](Rect place) {
        place.cut_top(title);
        return fit_board(panes[0].scene.width, panes[0].scene.height, place).tile;
    };
    const bool is_stacked = tile_in(area.row(0, count, gap)) > tile_in(area.column(0, count, gap));
    for (int index = 0; index < count; ++index) {
        Rect place = is_stacked ? area.row(index, count, gap) : area.column(index, count, gap);
        place.cut_top(title);
        const Rect board = draw_board(panes[index].scene, place).rect_of(panes[index].scene);
        const float left = std::max(
            place.x, std::min(board.x, place.right() -
                                           1.25F * text_width(panes[index].title, Font::caption)));
        draw_heading({left, board.y - title, place.right() - left, title}, panes[index].title);
    }
}

// Adds nothing if no search has started from that end.
void add_best_pane(std::vector<Pane>& panes, const SolverRun& run, bool is_backward) {
    if (const auto& best = run.page().best[is_backward ? 1 : 0]) {
        panes.push_back({is_backward ? "Best from the end" : "Best from the start",
                         SolverScenes(run.level(), theme()).outlook(*best)});
    }
}

void draw_ends(const SolverRun& run, Rect area) {
    std::vector<Pane> panes;
    if (run.page().totals.solutions > 0 && run.journal().solutions.front().meeting) {
        const journal::Solution& first = run.journal().solutions.front();
        const SolverScenes scenes(run.level(), theme());
        panes = {
            {counted(first.pushes_to_meeting, "push", "pushes") + " from the start",
             scenes.outlook({*first.meeting})},
            {counted(first.pushes - first.pushes_to_meeting, "pull", "pulls") + " from the end",
             scenes.outlook({*first.meeting, true})}};
    } else {
        add_best_pane(panes, run, false);
        add_best_pane(panes, run, true);
    }
    draw_panes(panes, area);
}

// The board of the chosen cell, or of the turn, or else the best of the search.
Pane feature_pane(const SolverRun& run) {
    const journal::Space& space = *run.space();
    const journal::Step& step = run.page().step;
    const SolverScenes scenes(run.level(), theme());
    if (!run.cell() && step.turn && step.engine == run.engine()) {
        return {space.course.is_backward ? "This turn, pulling" : "This turn",
                scenes.outlook(*step.outlook, space.plan)};
    }
    const auto& best = space.cells.at(run.cell().value_or(space.line.back())).best;
    if (!best) {
        return {"The start", scenes.outlook({run.level().start})};
    }
    return {run.cell() ? "Best of this cell" : "Best of this search",
            scenes.outlook(*best, space.plan)};
}

void draw_feature_boards(const SolverRun& run, Rect area) {
    std::vector<Pane> panes{feature_pane(run)};
    const bool is_backward = run.space()->course.is_backward;
    if (area.width >= px(560)) {
        add_best_pane(panes, run, !is_backward);
    }
    if (is_backward) {
        std::ranges::reverse(panes);
    }
    draw_panes(panes, area);
}

void draw_patches(const SolverRun& run, Rect area) {
    const journal::Page& page = run.page();
    const SolverScenes scenes(run.level(), theme());
    std::vector<Pane> panes{{"Recreate: the patch", scenes.patch(*page.patch)}};
    if (page.ruin) {
        panes.push_back(
            {fmt::format("Ruin: {} undone", page.ruin->moves_undone), scenes.patch(*page.ruin)});
    }
    draw_panes(panes, area);
}

std::string solver_title(SolverRun& run) {
    const journal::Page& page = run.page();
    switch (run.view()) {
        case SolverView::plan:
            return page.step.pull && *page.step.pull < run.plan()->pulls.size()
                       ? fmt::format("Planning: move {} of {}", *page.step.pull + 1,
                                     run.plan()->pulls.size())
                       : "The packing plan";
        case SolverView::features:
            return journal::title_of(run.journal().engines[*run.engine()]) +
                   (run.space()->course.is_scout ? ": its scout" : "");
        case SolverView::ends:
            if (page.totals.solutions > 0) {
                return run.journal().solutions.front().meeting ? "The two ends have met"
                                                               : "How far each end came";
            }
            return fmt::format("{} of {} boxes on goals",
                               boxes_on_goals(run.level().board, page.best[0]->position),
                               run.level().board.boxes_to_place());
        case SolverView::patches: return "Ruin and recreate";
        case SolverView::insertion:
            return fmt::format("{} of {} boxes fitted in", page.insertion->present.size(),
                               page.insertion->present.size() + page.insertion->absent);
        case SolverView::deadlocks:
            return counted(page.totals.patterns, "deadlock", "deadlocks") + " learnt";
        case SolverView::result: break;
    }
    return run.playback() != nullptr ? playback_title(*run.playback()) : "The best position";
}

// Where tabs would be too narrow for a finger, a menu takes their place.
bool choose_tab(Rect area, std::span<const std::string_view> titles, int& tab) {
    if (area.width >= px(38) * static_cast<float>(titles.size())) {
        return segmented(area, titles, tab);
    }
    draw_box(area, theme().well, px(8));
    draw_choice_face(area, titles[tab]);
    if (Menu menu{area, "View of the solver", px(200), {.look = Look::bare}}) {
        for (int index = 0; index < std::ssize(titles); ++index) {
            if (menu.item(titles[index])) {
                tab = index;
                return true;
            }
        }
    }
    return false;
}

void draw_solver_tabs(SolverRun& run, Rect& header) {
    const bool is_tight = header.width < px(400);
    const std::array<std::string_view, solver_view_names.size()> all_titles{
        "Plan",
        is_tight ? "Cells" : "Search",
        "Ends",
        is_tight ? "Patch" : "Patches",
        is_tight ? "Fit" : "Insertion",
        is_tight ? "Lost" : "Deadlocks",
        "Result"};
    std::vector<SolverView> views;
    std::vector<std::string_view> titles;
    float width = 0;
    for (std::size_t index = 0; index < all_titles.size(); ++index) {
        if (run.offers(SolverView(index))) {
            views.push_back(SolverView(index));
            width += text_width(titles.emplace_back(all_titles[index])) + px(22);
        }
    }
    int tab = static_cast<int>(std::ranges::find(views, run.view()) - views.begin());
    const bool fills_row = compact() || header.width < width + px(170);
    if (views.size() > 1 &&
        choose_tab(header.cut_right(fills_row ? header.width : width, px(12)), titles, tab)) {
        run.choose_view(views[tab]);
    }
    if (shortcut({SDLK_v}, "Next view of the solver")) {
        run.choose_view(views[(tab + 1) % views.size()]);
    }
}

void draw_solver_header(SolverRun& run, Rect& area, bool has_tabs) {
    Rect header = area.cut_top(px(has_tabs ? sizes::tabs : sizes::board_title),
                               std::min(px(8), px(sizes::gap)));
    if (has_tabs) {
        draw_solver_tabs(run, header);
    }
    const std::string title = solver_title(run);
    announce(title);
    if (header.width > 0) {
        draw_text(header, title,
                  {text_width(title, Font::title) <= header.width ? Font::title : Font::strong});
    }
}

}  // namespace

void draw_solver_stage(SolverRun& run, Notices& notices, Rect area, StageOptions options) {
    draw_solver_header(run, area, options.has_tabs);
    const float gap = px(sizes::gap);
    const SolverView view = run.view();
    const float words =
        options.has_words ? solver_words_height(run, area.width, options.has_opening) : 0;
    // What lies below the sentence or, in a low stage, beside the boards.
    Rect chart;
    if (view == SolverView::features) {
        const float height = area.height - words;
        const bool is_low = height < px(270) || height < 0.55F * area.width;
        chart = is_low ? Rect(area).cut_top(height - gap).cut_right(area.width * 0.58F)
                       : area.cut_bottom(height * 0.5F, gap);
    }
    const Rect words_area = options.has_words ? area.cut_bottom(words, gap) : Rect{};
    switch (view) {
        case SolverView::plan:
            draw_board_with_rulers(
                SolverScenes(run.level(), theme()).plan(*run.plan(), run.page().step.pull), area);
            break;
        case SolverView::features:
            area.cut_right(chart.x > area.x ? chart.width + gap : 0);
            draw_feature_boards(run, area);
            draw_feature_chart(run, chart);
            break;
        case SolverView::ends: draw_ends(run, area); break;
        case SolverView::patches: draw_patches(run, area); break;
        case SolverView::insertion:
            draw_board_with_rulers(
                SolverScenes(run.level(), theme()).insertion(*run.page().insertion), area);
            break;
        case SolverView::deadlocks:
            if (options.has_gallery) {
                draw_deadlock_gallery(
                    run, area.width > 1.3F * area.height
                             ? area.cut_right(area.width * 0.38F, gap)
                             : area.cut_bottom(std::min(area.height * 0.3F, px(130)), gap));
            }
            draw_chosen_deadlock(run, area);
            break;
        case SolverView::result:
            draw_board_with_rulers(run.playback() != nullptr
                                       ? playback_scene(run.level().board, *run.playback())
                                       : scene_of(run.level().board, run.page().best[0]->position),
                                   area);
            break;
    }
    // A click above may have chosen another view, whose words need another height.
    if (options.has_words && run.view() == view) {
        draw_solver_words(run, notices, words_area, options.has_opening);
    }
}

}  // namespace sokoscope::ui
