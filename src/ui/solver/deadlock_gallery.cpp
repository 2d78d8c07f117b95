#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/words.h"
#include "render/solver_scenes.h"
#include "ui/kit/deadlock_marks.h"
#include "ui/kit/draw.h"
#include "ui/kit/rulers.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/solver/solver_views.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// Only the boxes and what is around them.
void draw_pattern_close_up(const SolverRun& run, const journal::Pattern& pattern, Rect area) {
    const Board& board = run.level().board;
    Point first = square_of(board, pattern.boxes.front());
    Point last = first;
    for (const Cell box : pattern.boxes) {
        const Point square = square_of(board, box);
        first = {std::min(first.x, square.x), std::min(first.y, square.y)};
        last = {std::max(last.x, square.x), std::max(last.y, square.y)};
    }
    const Point size = last - first + Point{3, 3};
    const float tile =
        fit_board(static_cast<int>(size.x), static_cast<int>(size.y), area, px(22)).tile;
    // Whole squares, and as many of the board's as fit.
    const Point seen{std::min(std::floor(area.width / tile), static_cast<float>(board.width())),
                     std::min(std::floor(area.height / tile), static_cast<float>(board.height()))};
    const auto first_seen = [](float from, float to, float count, int all) {
        return std::clamp(std::round((from + to + 1 - count) / 2), 0.0F,
                          static_cast<float>(all) - count);
    };
    const Point corner{first_seen(first.x, last.x, seen.x, board.width()),
                       first_seen(first.y, last.y, seen.y, board.height())};
    Rect frame = area.centred(seen.x * tile, seen.y * tile);
    frame.x = std::round(frame.x);
    frame.y = std::round(frame.y);
    draw_board(SolverScenes(run.level(), theme()).pattern(pattern),
               {frame.corner() - corner * tile, tile}, frame);
}

bool draw_pattern_card(const SolverRun& run, journal::Tally tally, std::size_t place, Rect card) {
    const Touch state = touch(card, fmt::format("Deadlock {}", place + 1));
    draw_box(card, state.hovered ? theme().raised : theme().well, px(8));
    if (run.view() == SolverView::deadlocks && run.pattern().pattern == tally.pattern) {
        draw_outline(card, theme().bad, px(8));
    }
    Rect inside = card.inset(px(7), px(5));
    Rect caption = inside.cut_bottom(px(18), px(2));
    const journal::Pattern& pattern = run.journal().patterns[tally.pattern];
    draw_pattern_close_up(run, pattern, inside);
    draw_text(caption.cut_left(text_width("cut off", Font::small), px(4)), "cut off", note_style());
    const std::string count = abbreviated(tally.cut_off);
    draw_text(caption.cut_left(text_width(count, Font::label) + 1, px(4)), count,
              {Font::label, theme().bad});
    if (pattern.alone.is_backward && text_width("pulling", Font::small) <= caption.width) {
        draw_text(caption, "pulling", note_style(Align::right));
    }
    return state.clicked;
}

}  // namespace

void draw_deadlock_gallery(SolverRun& run, Rect area) {
    const std::vector<journal::Tally>& gallery = run.page().gallery;
    const float gap = px(compact() ? 6 : 8);
    const float least = px(compact() ? 84 : 112);
    const int columns = std::max(1, static_cast<int>((area.width + gap) / (least + gap)));
    const int rows = std::max(1, static_cast<int>((area.height + gap) / (least + px(10) + gap)));
    // The next cards come into sight when the keys, or a tap on the last one, lead there.
    const auto chosen = static_cast<std::size_t>(
        std::ranges::find(gallery, run.pattern().pattern, &journal::Tally::pattern) -
        gallery.begin());
    const bool is_shown = run.view() == SolverView::deadlocks;
    const std::size_t room = rows * columns;
    const std::size_t first =
        !is_shown || gallery.size() <= room
            ? 0
            : std::min(std::max(chosen + std::min<std::size_t>(room, 2), room) - room,
                       gallery.size() - room);
    std::optional<std::size_t> wanted;
    for (std::size_t index = first; index < std::min(gallery.size(), first + room); ++index) {
        const int place = static_cast<int>(index - first);
        if (draw_pattern_card(
                run, gallery[index], index,
                area.row(place / columns, rows, gap).column(place % columns, columns, gap))) {
            wanted = index;
        }
    }
    if (is_shown && shortcut({SDLK_DOWN}, "Explain the next deadlock")) {
        wanted = (chosen + 1) % gallery.size();
    } else if (is_shown && shortcut({SDLK_UP}, "Explain the deadlock before")) {
        wanted = (chosen + gallery.size() - 1) % gallery.size();
    }
    if (wanted) {
        run.choose_pattern(gallery[*wanted].pattern);
    }
}

void draw_chosen_deadlock(SolverRun& run, Rect area) {
    const Board& board = run.level().board;
    const journal::Pattern& pattern = run.journal().patterns[run.pattern().pattern];
    PatternInquiry* inquiry = run.inquiry();
    if (inquiry == nullptr || !inquiry->diagnosis()) {
        draw_board_with_rulers(SolverScenes(run.level(), theme()).pattern(pattern), area);
        return;
    }
    const Diagnosis& diagnosis = *inquiry->diagnosis();
    if (!diagnosis.ways_out.empty()) {
        const std::string_view label = !inquiry->way_out() ? "Show me each way out"
                                       : *inquiry->way_out() + 1 < diagnosis.ways_out.size()
                                           ? "The next way out"
                                           : "Back to the deadlock";
        const Rect row = area.cut_bottom(control_height(), px(6));
        if (button(
                row.centred(std::min(row.width, button_width("Show me each way out")), row.height),
                label,
                {SDLK_w, "Play each way out of the deadlock, to its end", true, Look::selected})) {
            inquiry->show_next_way_out();
        }
    }
    const Playback* playback = inquiry->playback();
    BoardScene scene = playback != nullptr ? playback_scene(board, *playback)
                                           : scene_of(board, pattern.alone.position);
    if (playback == nullptr) {
        mark_diagnosis(scene, board, diagnosis);
    } else if (playback->moving()) {
        keep_drawing();
    } else {
        mark_deadlock(scene, board, diagnosis.ways_out[*inquiry->way_out()].end);
    }
    draw_board_with_rulers(scene, area);
}

std::string words_on_deadlock(SolverRun& run) {
    const journal::Tally tally = run.pattern();
    const std::string gain = fmt::format(" It was proved once, and has cut off {}.",
                                         counted(tally.cut_off, "position", "positions"));
    if (run.journal().patterns[tally.pattern].alone.is_backward) {
        return "A search from the solved board learnt this one. No pulls bring these boxes back to "
               "starting squares, so no game can ever come here." +
               gain;
    }
    const PatternInquiry* inquiry = run.inquiry();
    if (inquiry == nullptr || !inquiry->diagnosis()) {
        return "These boxes are lost, even alone on the board." + gain;
    }
    const Diagnosis& diagnosis = *inquiry->diagnosis();
    if (const auto way = inquiry->way_out()) {
        return fmt::format("Way out {} of {}: {}", *way + 1, diagnosis.ways_out.size(),
                           diagnosis.ways_out[*way].end.words());
    }
    return diagnosis.deadlock.words() + gain;
}

}  // namespace sokoscope::ui
