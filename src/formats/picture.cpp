#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "capture/board_reading.h"
#include "formats/read.h"

namespace sokoscope {
namespace {

// As --board takes it.
std::string rows_in_one_line(const Grid& grid) {
    std::string rows = grid.to_symbols();
    rows.pop_back();
    std::ranges::replace(rows, ' ', '-');
    std::ranges::replace(rows, '\n', '|');
    return "'" + rows + "'";
}

}  // namespace

Collection read_picture(std::string_view bytes, const ReadOptions& options) {
    if (options.legend != ReadOptions::automatic) {
        throw NoLevelError(
            "this is a picture: the window, or --legend auto, finds the level in a PNG, JPEG, BMP "
            "or GIF");
    }
    capture::Screenshot picture;
    try {
        picture = capture::decode_screenshot(bytes);
    } catch (const std::runtime_error& error) {
        throw FormatError(error.what());
    }
    const capture::BoardReading reading = find_board(picture, capture::TileSampler(picture));
    if (!reading.is_found) {
        throw NoLevelError(
            "no board was found in the picture: open it in the window to mark its corners");
    }
    if (reading.is_doubtful) {
        std::string cause =
            "the picture gives no sure board: open it in the window to check the grid and the "
            "roles";
        if (!reading.rival_roles.empty()) {
            cause += fmt::format(". It may be {} or {}", rows_in_one_line(reading.grid()),
                                 rows_in_one_line(reading.tiles.with_roles(reading.rival_roles)));
        }
        throw NoLevelError(cause);
    }
    Collection collection{.entries = {entry_of(reading.grid())}, .is_adapted = true};
    collection.warnings.push_back(fmt::format("guessed from a grid of {} x {} tiles in {} kinds",
                                              reading.tiles.width, reading.tiles.height,
                                              reading.roles.size()));
    if (std::ranges::count(reading.roles, Role::player_on_goal) > 0) {
        collection.warnings.emplace_back(
            "a goal was one too few, so one is taken to lie under the player");
    }
    return collection;
}

}  // namespace sokoscope
