#include "ui/lessons/lesson_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "core/words.h"
#include "text/strings.h"
#include "ui/kit/draw.h"
#include "ui/kit/keys.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void draw_choice_boards(Lessons& lessons, const ChoiceQuestion& question, const Overlays& overlays,
                        Rect area) {
    const int count = static_cast<int>(question.choices.size());
    for (int index = 0; index < count; ++index) {
        const ChoiceQuestion::Choice& choice = question.choices[index];
        const Rect card = area.row(index / 2, (count + 1) / 2, px(sizes::gap))
                              .column(index % 2, 2, px(sizes::gap));
        const Touch state = touch(card, fmt::format("Choice {}", index + 1), Control::Kind::area);
        draw_box(card, state.hovered ? theme().raised : theme().panel, px(10));
        Rect inside = card.inset(px(sizes::picture_margin));
        draw_text(inside.cut_bottom(px(sizes::board_title) - px(4), px(sizes::gap) - px(4)),
                  choice.label,
                  {text_width(choice.label, headline_font()) <= inside.width ? headline_font()
                                                                             : Font::small,
                   std::nullopt, Align::centre});
        draw_board(state_scene(lessons.watch(), overlays, *choice.position), inside);
        if (state.clicked) {
            lessons.answer().choose(index);
        }
    }
}

float fault_height(const ProvedFault& fault, float width) {
    return paragraph_height(fault.message, width - 2 * px(sizes::card_margin), sentence_font()) +
           2 * px(sizes::panel_top) - px(4);
}

void draw_fault_message(const ProvedFault& fault, Rect card) {
    draw_box(card, theme().panel.mixed(theme().bad, 0.16F), px(8));
    draw_paragraph(card.inset(px(sizes::card_margin), px(sizes::panel_top) - px(2)), fault.message,
                   {sentence_font()});
}

bool offers_boards(const Lessons& lessons) {
    const auto* question = lessons.answer().task<ChoiceQuestion>();
    return question != nullptr && question->choices.front().position && lessons.answer().is_open();
}

// A map, boards to choose from, cells to tap and a game all need more room than a board to look at.
float least_lesson_picture(const Lessons& lessons) {
    const bool needs_more =
        lessons.scene().views.map || lessons.scene().views.heuristic || offers_boards(lessons) ||
        lessons.answer().task<CellsQuestion>() != nullptr || lessons.answer().game();
    const float most = px(sizes::least_board) + px(24);
    const float readable = px(15) * static_cast<float>(lessons.scene().level.board.height());
    return needs_more ? most : std::clamp(readable, px(sizes::least_small_board), most);
}

// On a phone, a figure is either a strip below the board or a page of its own.
struct LessonFigure {
    std::string_view title;
    float strip_height;  // Zero if it is always a page.
    std::function<void(Rect)> draw;
};

// Takes out of the figures those that fit into this height, together with tabs for any that remain.
std::vector<LessonFigure> take_strips(std::vector<LessonFigure>& figures, float height) {
    const float gap = px(sizes::gap);
    float all = 0;
    for (const LessonFigure& figure : figures) {
        all += figure.strip_height > 0 ? figure.strip_height + gap : height + 1;
    }
    height -= all > height ? px(sizes::tabs) + gap : 0;
    std::vector<LessonFigure> strips;
    std::vector<LessonFigure> pages;
    for (LessonFigure& figure : figures) {
        const bool fits = figure.strip_height > 0 && figure.strip_height + gap <= height + 1;
        height -= fits ? figure.strip_height + gap : 0;
        (fits ? strips : pages).push_back(std::move(figure));
    }
    figures = std::move(pages);
    return strips;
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
    const LessonViews views = lessons.scene().views;
    const Overlays overlays{.dead_cells = views.dead};
    if (const auto chosen = watch.chosen(); views.expansion && lessons.may_run_search() &&
                                            shortcut({SDLK_DOWN}, "Explain the next successor")) {
        watch.choose_successor(chosen ? *chosen + 1 : 0);
    }
    if (!(compact() ? draw_pages(lessons, overlays, area)
                    : draw_beside_board(lessons, overlays, area))) {
        return;
    }
    if (views.heuristic) {
        const Panel panel("plot", area, Panel::Look::bare);
        draw_heuristic_plot(watch, next_row(std::max(area.height, px(sizes::least_figure)), 0));
        return;
    }
    const auto* question = lessons.answer().task<ChoiceQuestion>();
    if (offers_boards(lessons)) {
        draw_choice_boards(lessons, *question, overlays, area);
        return;
    }
    const auto line_if_room = [&](float height) {
        return area.height - height >=
                       std::max(least_lesson_picture(lessons), px(sizes::least_board) - px(20))
                   ? area.cut_top(height)
                   : Rect{};
    };
    const Rect header = line_if_room(px(sizes::board_title));
    if (!lessons.may_run_search() &&
        (LessonBoard::is_needed(lessons) || (lessons.scene().after == 0 && !views.map))) {
        // A level's title may say whether it can be won.
        if (question == nullptr || !lessons.answer().is_open()) {
            draw_text(header, lessons.scene().level_title, {headline_font()});
        }
        board_.draw(lessons, area);
        return;
    }
    draw_board_title(watch, header);
    draw_text(line_if_room(px(sizes::list_line)).cut_top(px(20)),
              lessons.scene().review ? "Meant to be " + title_of(lessons.scene().search)
                                     : search_summary(lessons.scene().search),
              note_style());
    if (views.region && !watch.spotlight().expanded) {
        board_.draw(lessons, area);
    } else if (views.map) {
        map.draw(watch, overlays, area);
    } else {
        draw_search_board(watch, overlays, area);
    }
}

bool LessonStage::draw_beside_board(Lessons& lessons, const Overlays& overlays, Rect& area) {
    Watch& watch = lessons.watch();
    const LessonViews& views = lessons.scene().views;
    if (views.tree || views.counters || views.growth || views.layers || views.code) {
        draw_figures(watch, views, overlays,
                     area.cut_right(std::clamp(area.width * 0.38F, px(250), px(400)), px(12)));
    }
    if (lessons.scene().review) {
        draw_trace_lines(lessons, area.cut_right(std::min(px(180), area.width * 0.3F), px(12)));
    }
    if (views.heuristic) {
        return true;
    }
    if (const ProvedFault* fault = watch.shown_fault()) {
        draw_fault_message(*fault, area.cut_bottom(fault_height(*fault, area.width), px(10)));
    }
    if (views.queue) {
        draw_queue(watch, overlays,
                   area.cut_bottom(px(sizes::queue) + px(views.expansion ? 12 : 52), px(8)));
    }
    if (views.expansion && watch.playback() == nullptr) {
        draw_expansion_row(watch, overlays, area.cut_bottom(px(sizes::successors), px(10)));
    }
    return true;
}

// The picture, tabs for the pages, and the first strip.
float LessonStage::least_height(const Lessons& lessons) {
    const LessonViews& views = lessons.scene().views;
    if (views.solver) {
        return px(sizes::least_board) + px(sizes::least_small_board);
    }
    const int strips = (views.queue ? 1 : 0) + (views.expansion ? 1 : 0) +
                       (views.counters || views.duplicates ? 1 : 0) + (views.fault ? 1 : 0);
    const bool has_pages = strips > 1 || views.tree || views.growth || views.layers || views.code;
    const float strip = views.queue                      ? px(sizes::queue)
                        : views.expansion || views.fault ? px(sizes::successors)
                        : strips > 0                     ? px(sizes::counters)
                                                         : 0;
    return std::max(least_lesson_picture(lessons) +
                        (has_pages ? px(sizes::tabs) + px(sizes::gap) : 0) +
                        (strip > 0 ? strip + px(sizes::gap) : 0),
                    px(sizes::least_board) + (views.tree || views.code ? px(sizes::tabs) : 0));
}

// Strips stand below the board for as long as it stays large enough. The rest have a tab each.
bool LessonStage::draw_pages(Lessons& lessons, const Overlays& overlays, Rect& area) {
    Watch& watch = lessons.watch();
    const LessonViews& views = lessons.scene().views;
    const ProvedFault* fault = watch.shown_fault();
    const auto draw_counts = [&](Rect place) {
        if (views.duplicates) {
            draw_text(place.cut_bottom(px(20)), duplicates_in_words(watch),
                      {Font::label, std::nullopt, Align::centre});
        }
        if (views.counters) {
            draw_counter_cards(watch, Overlays{}, place);
        }
    };
    std::vector<LessonFigure> pages;
    const auto add = [&](bool is_wanted, LessonFigure figure) {
        if (is_wanted) {
            pages.push_back(std::move(figure));
        }
    };
    add(fault != nullptr, {"Fault", fault != nullptr ? fault_height(*fault, area.width) : 0,
                           [&](Rect place) { draw_fault_message(*fault, place); }});
    add(views.queue,
        {"Queue", px(sizes::queue), [&](Rect place) { draw_queue(watch, overlays, place); }});
    add(views.expansion && watch.playback() == nullptr,
        {"Successors", px(sizes::successors),
         [&](Rect place) { draw_expansion_row(watch, overlays, place); }});
    add(views.counters || views.duplicates,
        {"Counts", (views.counters ? px(sizes::counters) : 0) + (views.duplicates ? px(20) : 0),
         draw_counts});
    add(views.tree,
        {"Tree", 0, [&](Rect place) { draw_figures(watch, {.tree = true}, overlays, place); }});
    add(views.code,
        {"Code", 0, [&](Rect place) { draw_figures(watch, {.code = true}, overlays, place); }});
    add(views.growth,
        {"Growth", 0, [&](Rect place) { draw_figures(watch, {.growth = true}, overlays, place); }});
    add(views.layers,
        {"Layers", 0, [&](Rect place) { draw_figures(watch, {.layers = true}, overlays, place); }});

    const float gap = px(sizes::gap);
    const std::vector<LessonFigure> strips =
        take_strips(pages, area.height - least_lesson_picture(lessons));
    std::vector<std::string_view> titles{views.map ? "Map" : "Board"};
    for (const LessonFigure& page : pages) {
        titles.push_back(page.title);
    }
    page_ = page_ < std::ssize(titles) ? page_ : 0;
    if (!pages.empty()) {
        segmented(area.cut_top(px(sizes::tabs), gap), titles, page_);
    }
    const LessonFigure* page = page_ > 0 ? &pages[page_ - 1] : nullptr;
    if (page != nullptr && page->strip_height == 0) {
        page->draw(area);
        return false;
    }
    // A strip that has a tab takes the place of the others.
    for (const LessonFigure& strip : page != nullptr ? std::span(page, 1) : std::span(strips)) {
        strip.draw(area.cut_bottom(strip.strip_height, gap));
    }
    if (lessons.scene().review && area.height >= px(64)) {
        draw_trace_lines(lessons, area.cut_right(std::min(px(140), area.width * 0.44F), gap));
    }
    return area.height >= px(64);
}

// The line that was expanded last is lit, and is scrolled into sight when it changes.
void LessonStage::draw_trace_lines(const Lessons& lessons, Rect area) {
    const LessonScene& scene = lessons.scene();
    const std::uint64_t now = lessons.watch().search().now();
    const ProvedFault* fault = lessons.watch().shown_fault();
    const int lit = fault != nullptr ? fault->line
                    : now == 0       ? 0
                                     : scene.review->script.line_numbers[now - 1];
    const Panel panel("trace", area);
    heading("The trace");
    const std::vector<std::string_view> lines = split(scene.trace, '\n');
    for (int number = 1; number < std::ssize(lines); ++number) {
        Rect row = next_row(px(sizes::list_line), 0);
        if (number == lit) {
            draw_box(
                row,
                fault != nullptr ? theme().panel.mixed(theme().bad, 0.3F) : theme().accent_soft,
                px(6));
            if (lit != lit_line_ || area.height != trace_height_) {
                scroll_to(row.inset(0, -row.height));
            }
        }
        draw_text(row.cut_left(px(sizes::list_line), px(sizes::gap)), std::to_string(number),
                  muted_style(Align::right));
        draw_text(row, lines[number - 1], {Font::strong});
    }
    lit_line_ = lit;
    trace_height_ = area.height;
}

void LessonStage::draw_figures(Watch& watch, const LessonViews& views, const Overlays& overlays,
                               Rect area) {
    if (views.counters) {
        Rect card =
            area.cut_top(px(sizes::counters) + px(24) + (views.duplicates ? px(28) : 0), px(12));
        draw_plate(card);
        if (views.duplicates) {
            draw_text(card.cut_bottom(px(28)).inset(px(14), 0).cut_top(px(20)),
                      duplicates_in_words(watch), {Font::strong});
        }
        draw_counter_cards(watch, Overlays{}, card.inset(px(12)));
    }
    const int count = (views.tree ? 1 : 0) + (views.growth ? 1 : 0) + (views.layers ? 1 : 0) +
                      (views.code ? 1 : 0);
    int row = 0;
    const auto next_card = [&] {
        const Rect card = area.row(row++, count, px(12));
        draw_plate(card);
        return card;
    };
    if (views.code) {
        Rect card = next_card().inset(px(sizes::picture_margin));
        if (!compact()) {
            draw_heading(card.cut_top(px(20), px(4)), "The code");
        }
        draw_pseudocode(watch, card);
    }
    if (views.tree) {
        tree_.draw(watch, overlays, next_card());
    }
    if (views.growth) {
        draw_growth_chart(watch.search(), next_card().inset(px(sizes::card_margin)));
    }
    if (views.layers) {
        draw_layer_chart(watch.search(), next_card().inset(px(sizes::card_margin)));
    }
}

}  // namespace sokoscope::ui
