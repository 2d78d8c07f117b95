#pragma once

#include <cstddef>
#include <set>
#include <string>

namespace sokoscope {

// How far a learner has come. Lessons are named by their files, a teacher's own by its whole path.
struct LessonProgress {
    std::set<std::string> finished;
    std::string lesson;  // Empty at the very beginning.
    std::size_t step = 0;

    bool operator==(const LessonProgress&) const = default;
};

}  // namespace sokoscope
