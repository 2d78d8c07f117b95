#include <fmt/format.h>

#include "core/walk.h"
#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/rulers.h"
#include "ui/kit/text.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

bool shows_outcome(const Watch& watch) {
    return !watch.inspected() && !watch.chosen() && watch.playback() != nullptr;
}

// The way to the spotlight's state, and on through the successor's own step.
std::vector<Point> trail_through(const Watch& watch, const Successor& successor) {
    const Board& board = watch.board();
    const Explanation& expansion = watch.spotlight().expansion;
    std::vector<Point> trail = trail_to(watch.search(), expansion.state);
    const Cell last_but_one =
        board.neighbour(successor.position.player, opposite(successor.direction));
    Route rest = walk_to(board, expansion.position, last_but_one).value_or(Route{});
    rest.push_back(successor.direction);
    const std::vector<Point> tail = trail_of(board, expansion.position.player, rest);
    trail.insert(trail.end(), tail.begin() + (trail.empty() ? 0 : 1), tail.end());
    return trail;
}

Placement draw_both_routes(const Watch& watch, const Overlays& overlays, const Successor& successor,
                           Rect area) {
    const Record& search = watch.search();
    const auto draw_one = [&](int column, const Position& position, std::vector<Point> trail,
                              const std::string& caption) {
        Rect half = area.column(column, 2, px(16));
        const Rect caption_room = half.cut_bottom(px(26));
        BoardScene scene = state_scene(watch, overlays, position);
        scene.trail = std::move(trail);
        const Placement placement = draw_board(scene, half);
        draw_text({half.x, placement.rect_of(scene).bottom(), half.width, caption_room.height},
                  caption, note_style(Align::centre));
        return placement;
    };
    const StateId twin = *successor.state;
    draw_one(0, search.position(twin), trail_to(search, twin),
             fmt::format("Kept: state {}, at depth {}", with_commas(twin),
                         with_commas(search.depth(twin))));
    return draw_one(1, successor.position, trail_through(watch, successor),
                    fmt::format("This route, at depth {}",
                                with_commas(search.depth(watch.spotlight().expansion.state) + 1)));
}

// "Expanding state", or for a trace "Line 12 expands state".
std::string words_before_state(const Watch& watch) {
    const auto expansion = watch.search().expansion_of(watch.spotlight().expansion.state);
    if (watch.inspected() || !expansion) {
        return watch.inspected() ? "State" : "The start is state";
    }
    const TraceRun* trace = watch.trace();
    const int line = trace != nullptr ? trace->review()->script.line_numbers[*expansion - 1] : 0;
    if (watch.spotlight().expansion.is_backward) {
        return "Pulling from state";
    }
    return line == 0 ? "Expanding state" : fmt::format("Line {} expands state", with_commas(line));
}

BoardScene spotlight_scene(const Watch& watch, const Overlays& overlays) {
    if (const ProvedFault* fault = watch.shown_fault()) {
        BoardScene scene = state_scene(watch, overlays, fault->position);
        mark_fault(scene, watch.search().level(), *fault);
        return scene;
    }
    const Explanation& expansion = watch.spotlight().expansion;
    const Successor* successor = watch.chosen_successor();
    BoardScene scene;
    if (shows_outcome(watch)) {
        scene = playback_scene(watch.board(), *watch.playback());
        if (overlays.dead_cells) {
            mark_dead(scene, watch.board(), watch.dead_cells());
        }
    } else {
        scene = successor != nullptr ? successor_scene(watch, overlays, *successor)
                                     : state_scene(watch, overlays, expansion.position);
        if (overlays.path || watch.inspected()) {
            scene.trail = trail_to(watch.search(), expansion.state);
        }
    }
    add_tallies(scene, watch, overlays);
    return scene;
}

}  // namespace

void draw_board_title(const Watch& watch, Rect area) {
    const Record& search = watch.search();
    const StateId state = watch.spotlight().expansion.state;
    std::string title;
    if (const ProvedFault* fault = watch.shown_fault()) {
        title = fault->kind == FaultKind::missed_state
                    ? "The state that never came"
                    : "The state on line " + with_commas(fault->line);
    } else if (shows_outcome(watch)) {
        title = playback_title(*watch.playback());
    } else {
        const std::string scores = scores_of(search, state);
        title = fmt::format("{} {} · {}", words_before_state(watch), with_commas(state),
                            goes_by_f(search) && !scores.empty()
                                ? scores
                                : fmt::format("depth {}{}{}", with_commas(search.depth(state)),
                                              scores.empty() ? "" : " · ", scores));
    }
    announce(title);
    draw_text(area, title, {area.width >= px(380) ? Font::title : Font::strong});
}

void draw_reason(const Watch& watch, const Successor& successor, Rect& area) {
    const std::string reason = reason_for(watch.search(), successor);
    announce(reason);
    const Font font = sentence_font();
    const float margin = px(sizes::card_margin);
    const float width = std::min(area.width - 2 * margin, text_width(reason, font));
    const Rect strip = area.cut_bottom(paragraph_height(reason, width, font) + margin, px(6));
    const Rect card = strip.centred(width + 2 * margin, strip.height);
    draw_box(card, theme().panel.mixed(colour_of(successor.fate), 0.16F), px(8));
    draw_paragraph(card.inset(margin, margin / 2), reason, {font, std::nullopt, Align::centre});
}

Placement draw_search_board(const Watch& watch, const Overlays& overlays, Rect area,
                            bool with_reason) {
    const Successor* successor = watch.chosen_successor();
    if (successor != nullptr) {
        if (with_reason) {
            draw_reason(watch, *successor, area);
        }
        if (successor->fate == Fate::duplicate && successor->state && !successor->meets &&
            !watch.spotlight().expansion.is_backward) {
            return draw_both_routes(watch, overlays, *successor, area);
        }
    }
    return draw_board_with_rulers(spotlight_scene(watch, overlays), area);
}

void draw_live_board(const Watch& watch, const Overlays& overlays, Rect area) {
    draw_board_with_rulers(spotlight_scene(watch, overlays), area);
}

}  // namespace sokoscope::ui
