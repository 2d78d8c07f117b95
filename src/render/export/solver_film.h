#pragma once

#include <cstdint>

#include "journal/journal.h"
#include "render/export/film.h"

namespace sokoscope {

// The strong solver's journal up to that expansion: a board, the feature space or a second board,
// and a sentence. Its summary tells the story.
Film solver_film(const Level& level, const journal::Journal& journal, std::uint64_t expansions,
                 const Theme& theme);

// The solver as one lane of a race, in step with search_film().
Film solver_lane_film(const Level& level, const journal::Journal& journal, std::uint64_t expansions,
                      const Theme& theme);

}  // namespace sokoscope
