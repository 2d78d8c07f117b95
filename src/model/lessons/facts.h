#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/lessons/scene_searches.h"

namespace sokoscope {

inline constexpr std::uint64_t largest_lesson_number = 999'999'999'999;

// A fact is a number that the program works out. Its name may be followed by settings that differ
// from the scene's, as in "visited after=end prune=none". A whole number is a fact too. Two facts
// may be joined by " + ", " - " or "/". All these functions throw std::invalid_argument.
std::uint64_t value_of_fact(std::string_view fact, const LessonScene& scene,
                            SceneSearches& searches);

// Replaces each {fact} in the text by its value. A doubled brace stands for the brace itself.
std::string with_facts(std::string_view text, const LessonScene& scene, SceneSearches& searches);

// The values of the facts in the text.
std::vector<std::uint64_t> facts_in(std::string_view text, const LessonScene& scene,
                                    SceneSearches& searches);

}  // namespace sokoscope
