#pragma once

#include <optional>
#include <span>

#include "formats/collection.h"
#include "formats/lines.h"
#include "formats/read_options.h"

// Decides between what the readers of our formats made of a text and the grids that are in it.
namespace sokoscope::formats {

// No grid of the text could be read better: every board is closed and has nothing odd about it.
bool is_beyond_doubt(const Collection& plain);

// `plain` has no entries if the readers found none. Nothing if the text has no grid. Throws
// LegendError if it has, but nothing can be read without a legend.
std::optional<Collection> read_grids(std::span<const Line> lines, const Collection& plain,
                                     const ReadOptions& options);

}  // namespace sokoscope::formats
