#include "model/export/search_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "graph/edge.h"
#include "model/compare/lineup.h"

namespace sokoscope {
namespace {

std::string csv_row_of(const Counters& counters) {
    std::string row =
        fmt::format("{},{},{},{},{},{}", counters.expanded, counters.depth, counters.generated,
                    counters.visited, counters.frontier, counters.duplicates);
    for (const std::uint64_t pruned : counters.pruned) {
        row += fmt::format(",{}", pruned);
    }
    return row + "\n";
}

// The counters are slow to work out between two checkpoints. So a long search has rows only at
// checkpoints.
std::uint64_t stride_for(const Record& search, std::uint64_t most_gaps) {
    constexpr std::uint64_t fewest_gaps = 4;
    const std::uint64_t now = search.counters().expanded;
    const std::uint64_t unit =
        now > fewest_gaps * search.quick_stride() ? search.quick_stride() : 1;
    return std::max<std::uint64_t>((now + most_gaps * unit - 1) / (most_gaps * unit), 1) * unit;
}

// Graphviz ends a left-aligned line with \l. Floor is "-", since viewers squeeze runs of spaces.
std::string dot_label_of(const Record& search, StateId state) {
    std::string label = fmt::format("state {}\\n", state);
    for (const char symbol : to_grid(search.level().board, search.position(state)).to_symbols()) {
        if (symbol == '\n') {
            label += "\\l";
        } else {
            label += symbol == ' ' ? '-' : symbol;
        }
    }
    return label;
}

// The letter of the edge's last step. In a search by pushes, that step is the push.
char dot_edge_letter(const Record& search, StateId parent, StateId state) {
    const Position before = search.position(parent);
    const Position after = search.position(state);
    const Board& board = search.level().board;
    if (before.boxes != after.boxes) {
        return letter_of(push_between(board, before, after).direction, true);
    }
    return letter_of(direction_between(board, before.player, after.player));
}

}  // namespace

std::string counters_csv(Watch& watch, std::size_t most_rows) {
    const Record& search = watch.search();
    std::string csv = "expanded,depth,generated,visited,frontier,duplicates";
    for (const Rule rule : all_rules) {
        csv += fmt::format(",pruned_{}", name_of(rule));
    }
    csv += "\n";
    const std::uint64_t now = search.counters().expanded;
    const std::uint64_t stride = stride_for(search, most_rows - 1);
    std::vector<std::uint64_t> expansions;
    for (std::uint64_t expansion = 0; expansion < now; expansion += stride) {
        expansions.push_back(expansion);
    }
    expansions.push_back(now);
    for (const Counters& counters : watch.counters_at(expansions)) {
        csv += csv_row_of(counters);
    }
    return csv;
}

std::string layers_csv(const Record& search) {
    std::string csv = "depth,states,on_frontier\n";
    for (int depth = 0; depth < search.layer_count(); ++depth) {
        const Layer layer = search.layer(depth);
        csv += fmt::format("{},{},{}\n", depth, layer.states, layer.on_frontier);
    }
    return csv;
}

std::string race_csv(const Race& race) {
    std::string csv = "search,status,expanded,visited,frontier,pruned,moves,pushes\n";
    for (std::size_t lane = 0; lane < race.lineup().size(); ++lane) {
        const auto [end, counters, solution] = race.standing_of(lane);
        const char* status = end == Status::running      ? "running"
                             : end == Status::solved     ? "solved"
                             : end == Status::unsolvable ? "unsolvable"
                                                         : "limit";
        csv += fmt::format(
            "\"{}\",{},{},{},{},{},{}\n",
            lane < race.entrants().size() ? name_of_lineup({{race.entrants()[lane]}}) : "auto",
            status, counters.expanded, counters.visited, counters.frontier, counters.total_pruned(),
            solution ? fmt::format("{},{}", solution->moves, solution->pushes) : ",");
    }
    return csv;
}

std::string tree_dot(const Record& search, std::size_t most_states) {
    const std::uint64_t count = std::min<std::uint64_t>(most_states, search.counters().visited);
    const std::vector<StateId> solution =
        search.goal() ? search.path(*search.goal()) : std::vector<StateId>{};
    std::string dot = "digraph search {\n  node [shape=box, fontname=\"Courier\", fontsize=10];\n";
    for (StateId state = 0; state < count; ++state) {
        const bool on_solution = std::ranges::find(solution, state) != solution.end();
        const std::string_view style = on_solution                  ? "bold"
                                       : search.expansion_of(state) ? "solid"
                                                                    : "dashed";
        dot += fmt::format("  {} [label=\"{}\", style={}];\n", state, dot_label_of(search, state),
                           style);
        // In A* a state may have been given a younger parent.
        if (const std::optional<StateId> parent = search.parent(state); parent && *parent < count) {
            dot += fmt::format("  {} -> {} [label=\"{}\"{}];\n", *parent, state,
                               dot_edge_letter(search, *parent, state),
                               on_solution ? ", style=bold" : "");
        }
    }
    return dot + "}\n";
}

}  // namespace sokoscope
