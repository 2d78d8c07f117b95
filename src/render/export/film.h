#pragma once

#include <functional>

#include "render/export/slide.h"
#include "search/search.h"

namespace sokoscope {

// Slides that are made on demand, in any order. However long the story, there are a few hundred
// at most. A film refers to what it was made from.
struct Film {
    int length = 1;
    std::function<Slide(int)> slide;
    std::function<Slide()> summary;  // All of it in one still picture.
};

Film still_film(const Slide& slide);

// The cells on which these rules refuse a box, and how many they are.
Slide dead_cells_slide(const Level& level, RuleSet rules);

Film solution_film(const Level& level, const Route& route, const Theme& theme);

// From the start to the search's furthest expansion. It seeks.
Film search_film(Search& search, const Theme& theme);

}  // namespace sokoscope
