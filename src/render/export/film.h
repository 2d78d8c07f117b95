#pragma once

#include <functional>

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

}  // namespace sokoscope
