#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/job.h"
#include "model/lessons/answer.h"
#include "model/lessons/progress.h"
#include "model/notices.h"
#include "model/play/glide.h"
#include "model/watch/watch.h"

namespace sokoscope {

// Whether the file says that it is a lesson. It may still be a faulty one.
bool is_lesson_file(const std::string& path);

// Lessons mode: the lessons at hand, and the step that the learner is on. There always is one.
class Lessons {
public:
    struct Listing {
        std::string title;
        std::string file;
        bool built_in = true;
        bool finished = false;
        std::shared_ptr<const Lesson> lesson;  // Once it has been opened.
    };

    Lessons();

    const std::vector<Listing>& list() const { return list_; }
    std::size_t index() const { return index_; }
    void open(std::size_t index);

    // A teacher's own lesson is restored in the background, unless its file has gone.
    LessonProgress progress() const;
    void restore(const LessonProgress& progress);

    // A teacher's own lesson joins the list, or replaces its earlier reading. The first throws
    // FormatError. The second works in the background, and update() reports a fault as a notice.
    void open_file(const std::string& path);
    void begin_opening_file(const std::string& path);
    bool is_opening_file() const { return opening_.pending(); }

    const Lesson& lesson() const { return *list_[index_].lesson; }
    std::size_t step_index() const { return step_index_; }
    const LessonStep& step() const { return lesson().steps[step_index_]; }
    void go_to_step(std::size_t index);

    // These two run on into the neighbouring lesson.
    bool has_next() const;
    bool has_previous() const { return index_ > 0 || step_index_ > 0; }
    void next();
    void previous();

    // Grows with each step entered, so that a view can tell when to start afresh.
    std::uint64_t step_version() const { return step_version_; }

    Answer& answer() { return *answer_; }
    const Answer& answer() const { return *answer_; }
    const LessonScene& scene() const { return answered_ ? step().answered_scene : step().scene; }
    Watch& watch() { return *watch_; }
    const Watch& watch() const { return *watch_; }

    // The answer's game as it is shown, if there is one.
    const std::optional<Glide>& glide() const { return glide_; }

    // While a prediction is asked for, running the search would give it away.
    bool may_run_search() const;

    void update(const Tick& tick, Notices& notices);
    bool is_moving() const;
    bool is_plotting() const { return scene().views.heuristic && watch_->plot() == nullptr; }

private:
    struct ReadFile;

    void add(Listing listing);
    void set_up_scene();
    void move_game(double seconds);

    std::vector<Listing> list_;
    std::size_t index_ = 0;
    std::size_t step_index_ = 0;
    std::uint64_t step_version_ = 0;
    std::optional<Answer> answer_;
    bool answered_ = false;  // Whether the scene has followed the answer yet.
    std::optional<Watch> watch_;
    std::optional<Glide> glide_;
    double next_move_in_ = 0;
    Job<ReadFile> opening_;
    LessonProgress restored_;
    bool resuming_ = false;  // Whether the file being opened is the lesson of restored_.
};

}  // namespace sokoscope
