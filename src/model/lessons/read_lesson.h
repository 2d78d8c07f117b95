#pragma once

#include <stop_token>
#include <string>
#include <string_view>

#include "model/lessons/lesson.h"

namespace sokoscope {

// Reads a lesson file (docs/lessons.md) and runs the searches that it needs, so a lesson that opens
// can be played to its end. Throws FormatError with the place of the fault, and when told to stop.
Lesson read_lesson(std::string_view text, const std::string& file,
                   const std::stop_token& stop = {});

// Runs nothing.
std::string read_lesson_title(std::string_view text, const std::string& file);

}  // namespace sokoscope
