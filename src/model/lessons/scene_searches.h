#pragma once

#include <deque>
#include <stop_token>
#include <string_view>

#include "model/lessons/lesson.h"
#include "search/search.h"

namespace sokoscope {

// No search of a lesson goes further, so that a lesson opens at once.
inline constexpr std::uint64_t most_lesson_expansions = 2'000'000;

// Changes `after`, or a setting of the search, such as `algorithm`.
// An `after` of "end" becomes Search::unbounded. Throws std::invalid_argument.
void change_setting(LessonScene& scene, std::string_view key, std::string_view value);

// Runs the searches that a lesson speaks of, and keeps the last few, since it speaks of them often.
class SceneSearches {
public:
    explicit SceneSearches(std::stop_token stop) : stop_(std::move(stop)) {}

    // The scene's search after so many expansions, or at its end if that comes first; good until
    // the next call. Throws std::invalid_argument if that is too far, or if told to stop.
    const Search& search(const LessonScene& scene, std::uint64_t after);
    const Search& search(const LessonScene& scene) { return search(scene, scene.after); }
    const Search& finished(const LessonScene& scene) { return search(scene, Search::unbounded); }

    // BFS with every rule from the scene's start, at its end or at a rule's first prune.
    const Search& decide(const LessonScene& scene, Metric metric);
    const Search& first_prune(const LessonScene& scene, Rule rule);

private:
    Search& kept_search(const Level& level, const SearchOptions& options);
    void run(Search& search, const Breakpoint& breakpoint) const;

    std::stop_token stop_;
    std::deque<Search> searches_;
};

}  // namespace sokoscope
