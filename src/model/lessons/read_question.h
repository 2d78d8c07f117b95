#pragma once

#include "model/lessons/lesson_json.h"
#include "model/lessons/scene_searches.h"

namespace sokoscope {

// Reads a step's "ask" and has the engine answer it. Where the answer is the search's next
// expansion, or lies further on, `after` is moved there.
LessonQuestion read_question(const LessonJson& ask, const LessonScene& scene,
                             SceneSearches& searches, std::uint64_t& after);

}  // namespace sokoscope
