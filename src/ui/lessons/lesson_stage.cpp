#include "ui/lessons/lesson_stage.h"

#include <fmt/format.h>

#include "core/words.h"
#include "text/strings.h"
#include "ui/kit/draw.h"
#include "ui/kit/keys.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/search_scenes.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void draw_choice_boards(Lessons& lessons, const ChoiceQuestion& question, const Overlays& overlays,
                        Rect area) {
    const int count = static_cast<int>(question.choices.size());
    for (int index = 0; index < count; ++index) {
        const ChoiceQuestion::Choice& choice = question.choices[index];
        const Rect card = area.row(index / 2, (count + 1) / 2, px(12)).column(index % 2, 2, px(12));
        const Touch state = touch(card, fmt::format("Choice {}", index + 1), Control::Kind::area);
        draw_box(card, state.hovered ? theme().raised : theme().panel, px(10));
        Rect inside = card.inset(px(compact() ? 6 : 14));
        draw_text(inside.cut_bottom(px(24), px(8)), choice.label,
                  {compact() ? Font::strong : Font::title, std::nullopt, Align::centre});
        draw_board(state_scene(lessons.watch(), overlays, *choice.position), inside);
        if (state.clicked) {
            lessons.answer().choose(index);
        }
    }
}

// The lines around the one that was expanded last, which is lit.
void draw_trace_lines(const Lessons& lessons, Rect area) {
    const LessonScene& scene = lessons.scene();
    const std::uint64_t now = lessons.watch().search().now();
    const TraceGrade* fault = lessons.watch().shown_fault();
    const int lit = fault != nullptr ? fault->line
                    : now == 0       ? 0
                                     : scene.review->script.line_numbers[now - 1];
    draw_box(area, theme().panel, px(10));
    area = area.inset(px(10));
    draw_heading(area.cut_top(px(22), px(4)), "The trace");
    const std::vector<std::string_view> lines = split(scene.trace, '\n');
    const int count = static_cast<int>(lines.size()) - 1;
    const int fit = std::max(1, static_cast<int>(area.height / px(28)));
    const int first = std::clamp(lit - fit / 2, 0, std::max(0, count - fit));
    for (int index = first; index < std::min(count, first + fit); ++index) {
        Rect row = area.cut_top(px(28));
        if (index + 1 == lit) {
            draw_box(
                row,
                fault != nullptr ? theme().panel.mixed(theme().bad, 0.3F) : theme().accent_soft,
                px(6));
        }
        draw_text(row.cut_left(px(compact() ? 22 : 28), px(12)), std::to_string(index + 1),
                  {Font::body, theme().muted, Align::right});
        draw_text(row, lines[index], {Font::strong});
    }
}

void draw_fault_message(const TraceGrade& fault, Rect& area) {
    const Rect card =
        area.cut_bottom(paragraph_height(fault.message, area.width - px(28)) + px(20), px(10));
    draw_box(card, theme().panel.mixed(theme().bad, 0.16F), px(8));
    draw_paragraph(card.inset(px(14), px(10)), fault.message);
}

std::string search_summary(const SearchOptions& search) {
    return fmt::format("{}{}{}", title_of(search),
                       search.rules.empty() ? "" : " · pruning: " + name_of(search.rules),
                       search.keep_duplicates ? " · no visited set" : "");
}

std::string duplicates_in_words(const Watch& watch) {
    const Counters counters = watch.search().counters();
    return fmt::format("{} of {}", counted(counters.duplicates, "duplicate", "duplicates"),
                       counted(counters.generated, "successor", "successors"));
}

}  // namespace

void LessonStage::draw(Lessons& lessons, MapView& map, Rect area) {
    Watch& watch = lessons.watch();
    LessonViews views = lessons.scene().views;
    const Overlays overlays{.dead_cells = views.dead};
    if (compact()) {
        if (draw_compact_figures(watch, views, overlays, area)) {
            return;
        }
    } else if (views.tree || views.counters || views.growth || views.layers) {
        draw_figures(watch, views, overlays,
                     area.cut_right(std::clamp(area.width * 0.38F, px(250), px(400)), px(12)));
    }
    if (lessons.scene().review && !compact()) {
        draw_trace_lines(lessons, area.cut_right(std::min(px(180), area.width * 0.3F), px(12)));
    }
    if (views.heuristic) {
        draw_heuristic_plot(watch, area);
        return;
    }
    if (const TraceGrade* fault = watch.shown_fault()) {
        draw_fault_message(*fault, area);
    }
    const bool low = area.height < px(680);
    if (views.queue) {
        const float height = compact() ? 84 : views.expansion ? 96 : 136;
        draw_queue(watch, overlays, area.cut_bottom(px(low ? height : height + 28), px(8)));
    }
    if (views.expansion && watch.playback() == nullptr) {
        draw_expansion_row(watch, overlays,
                           area.cut_bottom(px(compact() ? 92
                                              : low     ? 108
                                                        : 146),
                                           px(10)));
        if (const auto chosen = watch.chosen();
            lessons.may_run_search() && shortcut({SDLK_DOWN}, "Explain the next successor")) {
            watch.choose_successor(chosen ? *chosen + 1 : 0);
        }
    }
    // On a phone the rows above need the whole width.
    if (lessons.scene().review && compact()) {
        draw_trace_lines(lessons, area.cut_right(px(140), px(8)));
    }

    const auto* question = lessons.answer().task<ChoiceQuestion>();
    if (question != nullptr && question->choices.front().position && lessons.answer().is_open()) {
        draw_choice_boards(lessons, *question, overlays, area);
        return;
    }
    const Rect header = area.cut_top(px(compact() ? 22 : 28));
    const Rect caption = compact() ? area.cut_top(px(18), px(2)) : area.cut_top(px(20), px(8));
    if (!lessons.may_run_search() &&
        (LessonBoard::is_needed(lessons) || (lessons.scene().after == 0 && !views.map))) {
        // A level's title may say whether it can be won.
        if (question == nullptr || !lessons.answer().is_open()) {
            draw_text(header, lessons.scene().level_title,
                      {compact() ? Font::strong : Font::title});
        }
        board_.draw(lessons, area);
        return;
    }
    draw_board_title(watch, header);
    draw_text(caption,
              lessons.scene().review ? "Meant to be " + title_of(lessons.scene().search)
                                     : search_summary(lessons.scene().search),
              {Font::small, theme().muted});
    if (views.region && !watch.spotlight().expanded) {
        board_.draw(lessons, area);
    } else if (views.map) {
        map.draw(watch, overlays, area);
    } else {
        draw_search_board(watch, overlays, area);
    }
}

bool LessonStage::is_crowded(const Lessons& lessons) {
    const LessonViews& views = lessons.scene().views;
    return views.map || views.expansion || views.queue || views.tree || views.growth ||
           views.layers || views.heuristic || views.fault;
}

// The counters stay in sight. Each other figure has a page, and so have the successors if they and
// the queue would leave the board no room.
bool LessonStage::draw_compact_figures(Watch& watch, LessonViews& views, const Overlays& overlays,
                                       Rect& area) {
    if (views.duplicates) {
        draw_text(area.cut_bottom(px(20), px(2)), duplicates_in_words(watch),
                  {Font::label, std::nullopt, Align::centre});
    }
    if (views.counters) {
        draw_counter_cards(watch, Overlays{}, area.cut_bottom(px(52), px(8)));
    }
    std::vector<std::string_view> pages{"Board"};
    const bool has_figure = views.tree || views.growth || views.layers;
    const bool parts_strips =
        views.queue && views.expansion && area.height < px(has_figure ? 400 : 350);
    for (const auto& [is_page, name] : {std::pair{parts_strips, "Successors"},
                                        {views.tree, "Tree"},
                                        {views.growth, "Growth"},
                                        {views.layers, "Layers"}}) {
        if (is_page) {
            pages.emplace_back(name);
        }
    }
    page_ = page_ < std::ssize(pages) ? page_ : 0;
    if (pages.size() > 1) {
        segmented(area.cut_top(control_height(), px(6)), pages, page_);
    }
    const std::string_view page = pages[page_];
    if (page_ > 0 && page != "Successors") {
        draw_figures(
            watch, {.tree = page == "Tree", .growth = page == "Growth", .layers = page == "Layers"},
            overlays, area);
        return true;
    }
    if (parts_strips) {
        (page_ == 0 ? views.expansion : views.queue) = false;
    }
    return false;
}

void LessonStage::draw_figures(Watch& watch, const LessonViews& views, const Overlays& overlays,
                               Rect area) {
    if (views.counters) {
        Rect card = area.cut_top(
            px(area.height < px(680) ? 160 : 182) + (views.duplicates ? px(28) : 0), px(12));
        draw_box(card, theme().panel, px(10));
        if (views.duplicates) {
            draw_text(card.cut_bottom(px(28)).inset(px(14), 0).cut_top(px(20)),
                      duplicates_in_words(watch), {Font::strong});
        }
        draw_counter_cards(watch, Overlays{}, card.inset(px(12)));
    }
    const int count = (views.tree ? 1 : 0) + (views.growth ? 1 : 0) + (views.layers ? 1 : 0);
    int row = 0;
    const auto next_card = [&] {
        const Rect card = area.row(row++, count, px(12));
        draw_box(card, theme().panel, px(10));
        return card;
    };
    if (views.tree) {
        tree_.draw(watch, overlays, next_card());
    }
    if (views.growth) {
        draw_growth_chart(watch.search(), next_card().inset(px(14)));
    }
    if (views.layers) {
        draw_layer_chart(watch.search(), next_card().inset(px(14)));
    }
}

}  // namespace sokoscope::ui
