#include "ui/watch/missed_view.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

std::string_view catcher_of(std::optional<Rule> rule) {
    return rule ? title_of(*rule) : "No rule sees it";
}

Colour catcher_colour(std::optional<Rule> rule) {
    return rule ? theme().bad : theme().frontier;
}

// Those that have any doomed states.
std::vector<std::optional<Rule>> groups_of(const Misses& misses) {
    std::vector<std::optional<Rule>> groups(all_rules.begin(), all_rules.end());
    groups.emplace_back();
    std::erase_if(groups, [&](std::optional<Rule> rule) { return misses.group(rule).states == 0; });
    return groups;
}

// Never rounded to all or to none unless it is.
std::string doomed_percent(const Misses& misses) {
    const double exact =
        100.0 * static_cast<double>(misses.doomed()) / static_cast<double>(misses.states);
    if (misses.winnable > 0 && exact > 99) {
        return fmt::format("{:.1f}%", std::floor(exact * 10) / 10);
    }
    return exact < 1 ? "Under 1%" : fmt::format("{:.0f}%", exact);
}

void draw_missed_headline(const Misses& misses, Rect& area) {
    const std::string headline =
        misses.doomed() == 0 ? "These rules miss nothing here"
                             : doomed_percent(misses) + " of the states let through are doomed";
    announce(headline);
    area.cut_top(draw_paragraph(area, headline, {headline_font()}), px(4));
    const std::string detail =
        fmt::format("Explored in full, by {}: {} let through, of which {} can be won.",
                    name_of(misses.space->metric()), counted(misses.states, "state", "states"),
                    misses.winnable == 0 ? "none" : with_commas(misses.winnable));
    area.cut_top(draw_paragraph(area, detail, note_style()), px(8));
}

void draw_missed_notice(Rect area, std::string_view headline, std::string_view detail) {
    area = area.centred(std::min(area.width, px(460)), px(130));
    draw_text(area.cut_top(px(28), px(8)), headline,
              {headline_font(), theme().text, Align::centre});
    draw_paragraph(area, detail, muted_style(Align::centre));
}

void draw_missed_card(Rect card, const Touch& pointer, bool is_chosen) {
    draw_box(card, pointer.hovered ? theme().raised : theme().well, px(8));
    if (is_chosen) {
        draw_outline(card, theme().accent, px(8), px(2));
    }
}

BoardScene miss_scene(const Misses& misses, const Miss& miss) {
    const Board& board = misses.space->level().board;
    BoardScene scene = scene_of(board, misses.space->position(miss.state));
    if (const auto push = miss.fatal_push) {
        scene.gaze = push->direction;
        scene.players = {square_of(board, push->box)};
        const Point pushed = square_of(board, board.neighbour(push->box, push->direction));
        scene.marks.push_back({Mark::Kind::outline, pushed, theme().text});
    }
    if (const auto evidence = misses.evidence_for(miss)) {
        mark_evidence(scene, board, *evidence, theme().trap());
    }
    return scene;
}

std::string miss_in_words(const Misses& misses, const Miss& miss) {
    const auto evidence = misses.evidence_for(miss);
    const std::string how = miss.fatal_push
                                ? fmt::format("Pushing the outlined box {} lost the game. ",
                                              name_of(miss.fatal_push->direction))
                                : "";
    return how + (evidence ? evidence->sentence + " The rule that sees this is off."
                           : "Only trying every continuation shows that there is no way to win.");
}

}  // namespace

void MissedView::draw(const Watch& watch, Rect area) {
    misses_ = watch.misses().result();
    area = draw_plate(area).inset(px(sizes::panel_side), px(sizes::panel_top));
    if (misses_ == nullptr) {
        draw_missed_notice(area, "Working out which states can be won",
                           counted(watch.misses().states_so_far(), "state", "states") + " so far");
        keep_drawing();
        return;
    }
    if (!misses_->space) {
        draw_missed_notice(
            area, "Too many states to explore in full",
            (misses_->states == 0
                 ? "They do not fit in memory."
                 : fmt::format("There are more than {}.", with_commas(misses_->states - 1))) +
                " Make an edge a push, switch on more rules, or choose a smaller level.");
        return;
    }
    draw_missed_headline(*misses_, area);
    if (misses_->doomed() == 0) {
        draw_board(scene_of(misses_->space->level().board, misses_->space->level().start), area);
        return;
    }
    if (const std::pair subject(misses_->space->metric(), misses_->rules); subject != subject_) {
        subject_ = subject;
        group_ = 0;
        chosen_ = 0;
    }
    draw_groups(area);
    area.cut_top(px(6));
    if (compact()) {
        draw_pager(MainAction().row(), 1);
        draw_chosen(area);
        return;
    }
    const Rect chosen = area.cut_left(area.width * 0.42F, px(16));
    draw_gallery(area);
    draw_chosen(chosen);
}

std::optional<Rule> MissedView::catcher() const {
    return groups_of(*misses_)[group_];
}

// One bar for all the states, and under it a button for each group of the doomed.
void MissedView::draw_groups(Rect& area) {
    const std::vector<std::optional<Rule>> groups = groups_of(*misses_);
    Rect bar = area.cut_top(px(16), px(8));
    const float room = bar.width - px(5) * static_cast<float>(groups.size()) - px(3);
    const auto draw_share = [&](std::size_t states, Colour colour) {
        const float share = static_cast<float>(states) / static_cast<float>(misses_->states);
        draw_box(bar.cut_left(px(3) + room * share, px(2)), colour, px(3));
    };
    if (misses_->winnable > 0) {
        draw_share(misses_->winnable, theme().good);
    }

    const Rect buttons = area.cut_top(px(46), px(6));
    std::size_t picked = group_;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const std::size_t states = misses_->group(groups[index]).states;
        const Colour colour = catcher_colour(groups[index]);
        draw_share(states, colour.faded(index == group_ ? 1 : 0.45F));

        Rect card = buttons.column(static_cast<int>(index), static_cast<int>(groups.size()), px(6));
        const Touch pointer = touch(card, fmt::format("Doomed: {}", catcher_of(groups[index])));
        draw_missed_card(card, pointer, index == group_);
        card = card.inset(px(4));
        const std::string_view short_name = groups[index] ? name_of(*groups[index]) : "no rule";
        draw_text(card.row(0, 2),
                  fitting_label(card.inset(-px(8)), catcher_of(groups[index]), short_name),
                  {Font::small, theme().text, Align::centre});
        draw_text(card.row(1, 2), with_commas(states), {Font::strong, colour, Align::centre});
        picked = pointer.clicked ? index : picked;
    }
    if (shortcut({SDLK_g}, "The next group of doomed states")) {
        picked = (group_ + 1) % groups.size();
    }
    chosen_ = std::exchange(group_, picked) == picked ? chosen_ : 0;
}

void MissedView::draw_chosen(Rect area) const {
    const Miss& miss = misses_->group(catcher()).shown[chosen_];
    const Board& board = misses_->space->level().board;
    const float tallest =
        area.width * static_cast<float>(board.height()) / static_cast<float>(board.width());
    const float words_height = std::max(px(84), area.height - tallest);
    draw_board(miss_scene(*misses_, miss), area.cut_top(area.height - words_height, px(8)));
    const std::string words = miss_in_words(*misses_, miss);
    draw_paragraph(area, words, {sentence_font(words, area)});
}

void MissedView::draw_gallery(Rect area) {
    const Rect bar = area.cut_bottom(px(30), px(8));
    const int columns = std::max(1, static_cast<int>(area.width / px(104)));
    const int rows = std::max(1, static_cast<int>(area.height / px(100)));
    const std::size_t per_page = columns * rows;
    const std::vector<Miss>& shown = misses_->group(catcher()).shown;
    const std::size_t count = shown.size();
    const std::size_t first = chosen_ / per_page * per_page;
    const std::size_t end = std::min(first + per_page, count);

    for (std::size_t index = first; index < end; ++index) {
        const auto place = static_cast<int>(index - first);
        const Rect card =
            area.row(place / columns, rows, px(6)).column(place % columns, columns, px(6));
        const Touch pointer = touch(card, fmt::format("Doomed board {}", index + 1));
        draw_missed_card(card, pointer, index == chosen_);
        draw_board(miss_scene(*misses_, shown[index]), card.inset(px(6)));
        chosen_ = pointer.clicked ? index : chosen_;
    }
    draw_pager(bar, per_page);
}

void MissedView::draw_pager(Rect bar, std::size_t per_page) {
    const std::size_t count = misses_->group(catcher()).shown.size();
    const std::size_t first = chosen_ / per_page * per_page;
    const std::size_t end = std::min(first + per_page, count);
    if (button_from_right(bar, "More", {shift(SDLK_k), "The next page of boards", end < count})) {
        chosen_ = end;
    }
    if (button_from_right(bar, "Earlier", {shift(SDLK_j), "The page before", first > 0})) {
        chosen_ = first - per_page;
    }
    if (shortcut({SDLK_k}, "The next doomed board") && chosen_ + 1 < count) {
        ++chosen_;
    }
    if (shortcut({SDLK_j}, "The doomed board before") && chosen_ > 0) {
        --chosen_;
    }
    draw_text(bar,
              fmt::format("{}{} of {}", per_page > 1 ? with_commas(first + 1) + " to " : "",
                          with_commas(end), with_commas(count)),
              note_style());
}

}  // namespace sokoscope::ui
