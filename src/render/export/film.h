#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "atlas/map_look.h"
#include "journal/journal.h"
#include "render/export/slide.h"
#include "search/search.h"

namespace sokoscope {

// A sequence of slides, which are made on demand and in any order. There are a few hundred at most.
// A film refers to the level or search that it shows, so that must outlive it.
struct Film {
    int length = 1;
    std::function<Slide(int)> slide;
    std::function<Slide()> summary;  // All of it in one still picture.
};

Film still_film(const Slide& slide);

// The cells on which these rules refuse a box, and how many they are.
Slide dead_cells_slide(const Level& level, RuleSet rules);

Film solution_film(const Level& level, const Route& route, const Theme& theme);

// It begins with one expansion for each slide, so that it can be followed. Then it speeds up.
Film film_of_expansions(std::uint64_t expansions,
                        const std::function<Slide(std::uint64_t)>& slide_after);

// Shows the search from its start to that expansion, or to its end if that comes first. Making a
// slide moves the search in time. With no name, the slides are headed by the search's options.
Film search_film(Search& search, std::uint64_t expansions, const Theme& theme,
                 const std::string& name = {});

// The film of a search, with its map in each slide. The search must be at its furthest expansion.
Film with_map(Film film, const Record& search, const MapLook& look, int board_pixels,
              const Theme& theme, const std::stop_token& stop = {});

// The strong solver's journal up to that expansion: a board, the feature space or a second board,
// and a sentence. Its summary tells the story.
Film solver_film(const Level& level, const journal::Journal& journal, std::uint64_t expansions,
                 const Theme& theme);

// The solver as one lane of a race, in step with search_film().
Film solver_lane_film(const Level& level, const journal::Journal& journal, std::uint64_t expansions,
                      const Theme& theme);

}  // namespace sokoscope
