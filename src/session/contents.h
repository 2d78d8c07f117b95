#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "core/plain.h"
#include "formats/read_options.h"
#include "model/lessons/lesson.h"
#include "model/storage/saved_state.h"

// What a file or a paste turns out to be. That depends on its bytes alone, and never on its name,
// on how it came, or on the mode that is open.
namespace sokoscope::contents {

struct Trouble {
    std::string words;
};

struct Levels {
    Collection collection;
    Copy copy;
};

// A picture, or a grid of unknown symbols. The user has to confirm what is what.
struct UnknownBoard {
    std::string why;  // Empty for a picture.
};

struct Trace {
    bool is_one = true;  // A job cannot carry a struct with no field.
};

// A zip or a folder with the traces of a class.
struct ClassWork {
    bool is_one = true;
};

struct Moves {
    Route route;
};

struct ReverseMoves {
    std::string lurd;
};

struct LessonFile {
    std::shared_ptr<const Lesson> lesson;
    Copy copy;
};

struct MyData {
    SavedState state;
};

struct Link {
    std::string text;
};

// A folder may hold several collections.
using Any = std::variant<Trouble, std::vector<Levels>, UnknownBoard, Trace, ClassWork, Moves,
                         ReverseMoves, LessonFile, MyData, Link>;

// A job: see host/job.h.
struct Read {
    std::filesystem::path origin;
    std::optional<std::string> bytes;
    ReadOptions options;
    Level level;                      // That a trace or a list of moves would be of.
    std::filesystem::path solutions;  // A file that may hold solutions of the levels.

    Any run(const std::stop_token& stop) const;
    Any out_of_memory() const;
};

}  // namespace sokoscope::contents
