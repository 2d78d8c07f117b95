
#include <cmath>

#include "core/walk.h"
#include "core/words.h"
#include "ui/kit/style.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void add_heat(BoardScene& scene, const Board& board, const CellCounts& counts, Colour colour) {
    if (counts.empty()) {
        return;
    }
    const auto hottest = static_cast<float>(*std::max_element(counts.begin(), counts.end()));
    for (const Cell cell : board.floor_cells()) {
        if (counts[cell] > 0) {
            // The root keeps rarely used cells visible beside busy ones.
            const float heat = std::sqrt(static_cast<float>(counts[cell]) / hottest);
            scene.marks.push_back(
                {Mark::Kind::tint, square_of(board, cell), colour.faded(0.06F + 0.54F * heat)});
        }
    }
}

}  // namespace

BoardScene state_scene(const Watch& watch, const Overlays& overlays, const Position& position) {
    const Board& board = watch.board();
    BoardScene scene = scene_of(board, position);
    if (overlays.dead_cells) {
        mark_dead(scene, board, watch.dead_cells());
    }
    if (watch.search().options().metric == Metric::pushes) {
        mark_cells(scene, board, player_region(board, position), Mark::Kind::tint,
                   theme().region());
    }
    return scene;
}

BoardScene successor_scene(const Watch& watch, const Overlays& overlays,
                           const Successor& successor) {
    const Board& board = watch.board();
    BoardScene scene = state_scene(watch, overlays, successor.position);
    scene.gaze = successor.direction;
    if (successor.evidence) {
        mark_evidence(scene, board, *successor.evidence, theme().trap());
    } else if (successor.fate == Fate::blocked) {
        const Cell mover = watch.spotlight().expansion.is_backward
                               ? successor.position.player
                               : successor.box.value_or(successor.position.player);
        const Cell obstacle = board.neighbour(mover, successor.direction);
        scene.marks.push_back({Mark::Kind::cross, square_of(board, obstacle), theme().text});
    }
    return scene;
}

void add_tallies(BoardScene& scene, const Watch& watch, const Overlays& overlays) {
    const Board& board = watch.board();
    if (overlays.box_heat) {
        add_heat(scene, board, watch.search().pushes_kept(), theme().visited);
    }
    if (overlays.frontier_heat) {
        const FrontierHeat& frontier = watch.spotlight().frontier;
        const bool by_moves = watch.search().options().metric != Metric::pushes;
        add_heat(scene, board, by_moves ? frontier.players : frontier.boxes, theme().frontier);
    }
    if (overlays.dead_cells) {
        const std::uint32_t most_in_full =
            std::max(board.width(), board.height()) > 10 ? 999 : 9999;
        for (const Cell cell : watch.dead_cells()) {
            const std::uint32_t refused = watch.search().pushes_refused()[cell];
            scene.marks.push_back(
                {Mark::Kind::label, square_of(board, cell),
                 refused == 0 ? theme().muted : theme().bad,
                 refused <= most_in_full ? std::to_string(refused) : abbreviated(refused)});
        }
    }
}

std::vector<Point> trail_to(const Record& search, StateId state) {
    constexpr int deepest_drawn = 2000;
    if (search.depth(state) > deepest_drawn) {
        return {};
    }
    const Cell first = search.has_path_from_start(state) ? search.level().start.player
                                                         : search.position(state).player;
    return trail_of(search.level().board, first, search.route(state));
}

Colour colour_of(Fate fate) {
    switch (fate) {
        case Fate::stored: return theme().good;
        case Fate::duplicate: return theme().duplicate;
        case Fate::pruned: return theme().bad;
        case Fate::cut_off: return theme().frontier;
        default: return theme().muted;
    }
}

void mark_step(BoardScene& scene, const Board& board, Cell player, Direction step) {
    scene.gaze = step;
    scene.marks.push_back({Mark::Kind::arrow, square_of(board, board.neighbour(player, step)),
                           theme().text, "", step});
}

void mark_fault(BoardScene& scene, const Level& level, const ProvedFault& fault) {
    const Route route = route_of(fault.path);
    const Replay played = replay(level, route);
    if (!played.legal()) {
        mark_step(scene, level.board, played.end.player, route.back());
    }
    scene.trail = trail_of(level.board, level.start.player, route_of(played.lurd));
    scene.marks.push_back({Mark::Kind::outline,
                           square_of(level.board, fault.box.value_or(fault.position.player)),
                           theme().bad});
}

}  // namespace sokoscope::ui
