#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "atlas/map_look.h"
#include "model/solver/solver_view.h"
#include "model/tick.h"
#include "solver/solve.h"

namespace sokoscope {

class Watch;
class Workspace;

// The tabs of Watch mode, and their names on the command line.
enum class View : std::uint8_t { map, board, tree, dead_squares, missed, heuristic };
inline constexpr std::array<std::string_view, 6> view_names{"map",          "board",  "tree",
                                                            "dead-squares", "missed", "heuristic"};

// Where a search stands in time, and what is picked out there.
struct Moment {
    std::optional<std::uint64_t> after;    // Expansions. With none, the search runs from its start.
    bool runs_on = false;                  // It does not pause there.
    std::optional<std::uint32_t> state;    // The state that is inspected, or SolverRun::pick().
    std::optional<std::size_t> successor;  // The successor that is explained, from 0.
    std::optional<Aim> strong_solver;      // It is the search, with this aim.
    std::optional<SolverView> solver_view;  // With none, the view follows its engines.
    bool at_fault = false;                  // In place of `after`: where a trace goes wrong.

    bool operator==(const Moment&) const = default;
};

// Watch mode: keeps a Watch on the current level, and knows how the user looks at it.
class WatchMode {
public:
    WatchMode(Watch& watch, Workspace& workspace) : watch_(watch), workspace_(workspace) {}

    View view = View::map;
    MapLook map;

    // A new level, a position sent from Play, or a trace starts a new search at once.
    void follow_workspace();
    // This counts those starts.
    std::uint64_t starts() const { return starts_; }

    void update(const Tick& tick);

    // It may take many frames to get there. Until then, moment() returns the one that was asked
    // for.
    void go_to(const Moment& moment);
    bool is_on_the_way() const { return destination_.has_value(); }
    Moment moment() const;

private:
    void arrive();
    void arrive_with_solver();

    Watch& watch_;
    Workspace& workspace_;
    std::uint64_t level_version_ = 0;
    std::uint64_t starts_ = 0;
    std::optional<Moment> destination_;
    bool has_set_out_ = false;
};

}  // namespace sokoscope
