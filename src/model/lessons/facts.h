#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/lessons/scene_searches.h"

namespace sokoscope {

// A number that the engine works out. Its name may be followed by settings that differ from the
// scene's, as in "visited after=end prune=none". Two with "/" between give their rounded ratio.
// Both functions throw std::invalid_argument.
std::uint64_t value_of_fact(std::string_view fact, const LessonScene& scene,
                            SceneSearches& searches);

// Replaces each {fact} in the text.
std::string with_facts(std::string_view text, const LessonScene& scene, SceneSearches& searches);

// The values of those facts.
std::vector<std::uint64_t> facts_in(std::string_view text, const LessonScene& scene,
                                    SceneSearches& searches);

}  // namespace sokoscope
