#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "core/level.h"
#include "limits/limits.h"
#include "search/options.h"

namespace sokoscope {

enum class PictureSubject : std::uint8_t { board, dead, solution, search, map };

constexpr bool runs_search(PictureSubject subject) {
    return subject == PictureSubject::search || subject == PictureSubject::map;
}

// A GIF of a solution or a search moves. A PNG shows the solution's trail, or the search's end.
enum class PictureFormat : std::uint8_t { png, gif };

struct PictureRequest {
    Level level;
    PictureSubject subject = PictureSubject::board;
    PictureFormat format = PictureFormat::png;
    Route route;           // What `solution` plays.
    SearchOptions search;  // What `search` and `map` run. Its rules also say which cells are dead.
    Limits limits;
    bool light_theme = false;
};

struct PictureFile {
    std::string bytes;                    // Of the file.
    std::optional<Status> search_status;  // How the search ended.
};

// Told now and then what is being done ("Searching", "Drawing") and how much of that is done, from
// 0 to 1. Nobody knows how much of a search is left, so there the share is of its nearest limit.
using PictureProgress = std::function<void(std::string_view stage, float share)>;

// Needs no display and runs on any thread. Nothing if it was stopped.
std::optional<PictureFile> make_picture(const PictureRequest& request,
                                        const PictureProgress& progress = {},
                                        const std::stop_token& stop = {});

}  // namespace sokoscope
