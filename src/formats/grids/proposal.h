#pragma once

#include "formats/grids/sheet.h"
#include "formats/legend.h"

namespace sokoscope::formats {

// The sheet must have a grid.
LegendProposal propose_legend(const Sheet& sheet);

}  // namespace sokoscope::formats
