#pragma once

#include "model/lessons/lesson_engine.h"
#include "model/lessons/lesson_json.h"

namespace sokoscope {

// Reads a step's "ask" and has the engine answer it. Where the answer is the search's next
// expansion, or lies further on, `after` is moved there.
LessonQuestion read_question(const LessonJson& ask, const LessonScene& scene, LessonEngine& engine,
                             std::uint64_t& after);

}  // namespace sokoscope
