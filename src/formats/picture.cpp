#include "formats/picture.h"

#include <fmt/format.h>

#include <stdexcept>

#include "capture/board_reading.h"
#include "formats/error.h"

namespace sokoscope::formats {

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
    Collection collection{.entries = {entry_of(reading.grid())},
                          .is_adapted = true,
                          .warnings = doubts_about(reading)};
    collection.warnings.insert(
        collection.warnings.begin(),
        fmt::format("guessed from a grid of {} x {} tiles in {} kinds", reading.tiles.width,
                    reading.tiles.height, reading.roles.size()));
    return collection;
}

}  // namespace sokoscope::formats
