// Every edge of the level, sorted by how far h falls along it. h is consistent if it never falls by
// more than the edge costs. The edge on which it falls most is shown as two boards.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

constexpr std::array<std::string_view, 4> kinds_of_fall{
    "h stays or rises", "falls by less than the cost", "falls by just the cost", "falls by more"};

std::size_t kind_of_fall(double fall, int cost) {
    return exceeds(fall, cost) ? 3 : !exceeds(cost, fall) ? 2 : exceeds(fall, 0) ? 1 : 0;
}

std::string words_for_consistency(const PlottedH& h) {
    const PlotSummary summary = summary_of(h.profile, h.weight);
    const std::string edges = counted(summary.edges, "edge", "edges");
    if (summary.edges == 0) {
        return "No edge has an h at both of its ends, so there is nothing to compare.";
    }
    if (summary.inconsistent > 0) {
        return fmt::format(
            "Not consistent: on {} of the {}, {} falls by more than the edge costs. So A* may "
            "expand a state too early, and must then expand it again.",
            with_commas(summary.inconsistent), edges, h.name);
    }
    return fmt::format(
        "Consistent here: on none of the {} does {} fall by more than the edge costs. So A* never "
        "has to expand a state twice.",
        edges, h.name);
}

void draw_falls(const PlottedH& h, Rect area) {
    std::array<std::uint64_t, kinds_of_fall.size()> edges{};
    for (const auto& [cost, fall, count] : h.profile.falls) {
        edges[kind_of_fall(h.weight * fall, cost)] += count;
    }
    const auto most = static_cast<float>(std::max<std::uint64_t>(std::ranges::max(edges), 1));
    const Font font = sentence_font();
    for (std::size_t kind = 0; kind < edges.size(); ++kind) {
        const bool is_fault = kind + 1 == edges.size() && edges[kind] > 0;
        Rect row = area.row(static_cast<int>(kind), static_cast<int>(edges.size()));
        draw_text(row.cut_left(text_width(kinds_of_fall[1], font), px(10)), kinds_of_fall[kind],
                  {font, is_fault ? theme().bad : theme().text, Align::right});
        const float length = (row.width - px(72)) * static_cast<float>(edges[kind]) / most;
        draw_box(row.cut_left(std::max(length, px(2)), px(8)).inset(0, row.height * 0.2F),
                 is_fault ? theme().bad : theme().visited, px(3));
        draw_text(row, with_commas(edges[kind]), {font, theme().muted});
    }
}

void draw_steepest_edge(const Board& board, const PlottedH& h, Rect area) {
    const HeuristicProfile::Edge& edge = *h.profile.steepest;
    const bool is_fault = exceeds(h.weight * (edge.h_before - edge.h_after), edge.cost);
    draw_text(area.cut_top(px(20), px(4)), "The edge on which h falls most for its cost",
              note_style(Align::centre));
    const float side = std::min((area.width - px(72)) / 2, 1.4F * area.height);
    area = area.centred(2 * side + px(72), area.height);
    const auto draw_end = [&](Rect room, const Position& position, double value) {
        const Rect caption = room.cut_bottom(px(24));
        const BoardScene scene = scene_of(board, position);
        const float bottom = draw_board(scene, room).rect_of(scene).bottom();
        draw_text({room.x, bottom, room.width, caption.height},
                  fmt::format("h = {:g}", h.weight * value),
                  {Font::strong, is_fault ? theme().bad : theme().text, Align::centre});
    };
    draw_end(area.cut_left(side), edge.before, edge.h_before);
    draw_end(area.cut_right(side), edge.after, edge.h_after);
    const Rect between = area.centred(area.width, px(64));
    draw_text(between.row(0, 3), "→", {Font::title, theme().text, Align::centre});
    draw_text(between.row(1, 3), counted(edge.cost, Metric::cost), note_style(Align::centre));
}

}  // namespace

void draw_consistency(const Board& board, const PlottedH& h, Rect area) {
    const std::string words = words_for_consistency(h);
    announce(words);
    cut_paragraph_from_bottom(area, px(8), words, {sentence_font()});
    draw_falls(h, area.cut_top(std::clamp(area.height * 0.3F, px(68), px(128)), px(10)));
    if (h.profile.steepest && area.height > px(80)) {
        draw_steepest_edge(board, h, area);
    }
}

}  // namespace sokoscope::ui
