#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/job.h"
#include "model/lessons/answer.h"
#include "model/lessons/progress.h"
#include "model/library/my_library.h"
#include "model/notices.h"
#include "model/play/glide.h"
#include "model/watch/watch.h"

namespace sokoscope {

// Lessons mode: the lessons at hand, and the step that the learner is on. There always is one.
class Lessons {
public:
    struct Listing {
        std::string title;
        std::string name;                      // See LessonPlace.
        Copy copy;                             // Of a teacher's own lesson.
        std::shared_ptr<const Lesson> lesson;  // Once it has been opened.

        bool is_built_in() const { return copy.name.empty(); }
    };

    Lessons();

    // The built-in lessons, and then those in the user's library.
    const std::vector<Listing>& list() const { return list_; }
    void follow(const MyLibrary& library);
    std::size_t index() const { return index_; }

    // Reading a teacher's own lesson runs its searches. So that is done in the background, unless
    // `read` is the lesson already, and update() reports a fault as a notice.
    void open(std::size_t index, std::size_t step = 0);
    void open(const LessonPlace& place, std::shared_ptr<const Lesson> read = {});
    bool is_opening_file() const { return opening_.pending(); }

    // While a lesson is being opened, the place is in that one.
    LessonPlace place() const;
    LessonProgress progress() const;
    void restore(const LessonProgress& progress);

    // A lesson is finished when each of its steps has been read or answered.
    bool is_finished(std::size_t index) const {
        return progress_.finished.contains(list_[index].name);
    }
    bool has_passed(std::size_t step) const;

    const Lesson& lesson() const { return *list_[index_].lesson; }
    std::size_t step_index() const { return step_index_; }
    const LessonStep& step() const { return lesson().steps[step_index_]; }
    void go_to_step(std::size_t index);

    // These two run on into the neighbouring lesson.
    bool has_next() const;
    bool has_previous() const { return index_ > 0 || step_index_ > 0; }
    void next();
    void previous();

    // What a slide clicker does. Going forward first shows the answer, or runs the search that is
    // asked for. Going back first undoes that.
    void click_forward();
    void click_back();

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
    struct ReadCopy;

    void pass_step();
    void set_up_scene();
    void set_up_solver(SolverView view, std::uint64_t after);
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
    bool has_been_shown_ = false;  // The present step.
    LessonProgress progress_;      // Without its place.
    std::uint64_t library_version_ = 0;
    LessonPlace awaited_;
    Job<ReadCopy> opening_;
};

}  // namespace sokoscope
