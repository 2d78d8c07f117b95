#pragma once

#include <cstddef>
#include <set>
#include <string>

namespace sokoscope {

// How far a learner has come in the built-in lessons, which are named by their files.
struct LessonProgress {
    std::set<std::string> finished;
    std::string lesson;  // Empty at the very beginning.
    std::size_t step = 0;

    bool operator==(const LessonProgress&) const = default;
};

}  // namespace sokoscope
