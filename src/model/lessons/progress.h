#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>

namespace sokoscope {

// A built-in lesson is named by its file, and a teacher's own by its id in the library.
struct LessonPlace {
    std::string lesson;  // Empty at the very beginning.
    std::size_t step = 0;

    bool operator==(const LessonPlace&) const = default;
};

// How far a learner has come.
struct LessonProgress {
    std::set<std::string> finished;
    // The steps of each lesson, from 0, that were read or answered.
    std::map<std::string, std::set<std::size_t>> passed;
    LessonPlace place;

    bool operator==(const LessonProgress&) const = default;
};

}  // namespace sokoscope
