#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "atlas/map_look.h"
#include "core/level.h"
#include "limits/limits.h"
#include "search/options.h"
#include "search/search.h"
#include "solver/solve.h"

namespace sokoscope {

enum class PictureSubject : std::uint8_t { board, dead, solution, search, map, solver, race };

constexpr bool runs_search(PictureSubject subject) {
    return subject >= PictureSubject::search;
}

// A GIF of a solution or a search is animated. A PNG shows the trail of the solution, or the end of
// the search.
enum class PictureFormat : std::uint8_t { png, gif };

struct PictureRequest {
    Level level;
    PictureSubject subject = PictureSubject::board;
    PictureFormat format = PictureFormat::png;
    Route route;           // What `solution` plays.
    SearchOptions search;  // What `search` and `map` run. Its rules also say which cells are dead.
    Limits limits;
    bool light_theme = false;
    std::vector<SearchOptions> race;  // What `race` runs, side by side.
    std::vector<std::string> lane_names;
    std::optional<std::uint64_t> until;  // The searches pause after this many expansions.
    MapLook map;
    std::optional<Aim> solver;  // The aim for `solver`. With one, the solver also joins a race.
};

struct PictureFile {
    std::string bytes;                    // Of the file.
    std::optional<Status> search_status;  // How the search ended, unless it paused.
};

// Called now and then with the stage ("Searching" or "Drawing") and the share of it that is done,
// from 0 to 1. It is not known how long a search will take, so its share is that of the nearest
// limit.
using PictureProgress = std::function<void(std::string_view stage, float share)>;

// Needs no display, and runs on any thread. Returns nothing if it was stopped. If a search is
// `given`, it is filmed in place of the one that the request describes.
std::optional<PictureFile> make_picture(const PictureRequest& request,
                                        const PictureProgress& progress = {},
                                        const std::stop_token& stop = {},
                                        std::optional<Search> given = {});

}  // namespace sokoscope
