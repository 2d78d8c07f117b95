#include "model/lessons/lessons.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/plain.h"
#include "embedded/embedded.h"
#include "model/lessons/read_lesson.h"

namespace sokoscope {
namespace {

constexpr double seconds_before_a_demonstration = 0.8;
constexpr double seconds_a_demonstrated_move = 0.25;

}  // namespace

struct Lessons::ReadCopy {
    std::shared_ptr<const std::string> text;
    std::string title;

    std::shared_ptr<const Lesson> run(const std::stop_token& stop) const {
        return std::make_shared<const Lesson>(read_lesson(*text, title, stop));
    }
};

Lessons::Lessons() {
    for (const EmbeddedFile& file : embedded_files_under("assets/lessons/")) {
        const std::string path(file.path);
        list_.push_back({read_lesson_title(file.bytes, path), path});
    }
    open(0);
}

void Lessons::follow(const MyLibrary& library) {
    if (std::exchange(library_version_, library.version()) == library.version()) {
        return;
    }
    const std::vector<Listing> old = list_;
    std::erase_if(list_, std::not_fn(&Listing::is_built_in));
    for (const std::string& id : library.ids(false)) {
        const LibraryItem& item = *library.find(id);
        if (item.kind == LibraryItem::Kind::lesson && item.copy.text) {
            const auto same = std::ranges::find(old, item.copy, &Listing::copy);
            list_.push_back(
                {item.title, id, item.copy, same == old.end() ? nullptr : same->lesson});
        }
    }
    const Listing& shown = old[index_];
    index_ = std::ranges::find(list_, shown.name, &Listing::name) - list_.begin();
    if (index_ == list_.size() || !list_[index_].lesson) {
        // The lesson on screen has been deleted, or its file has changed.
        const LessonPlace wanted{shown.name, step_index_};
        has_been_shown_ = false;
        open(0);
        open(wanted);
    } else if (!awaited_.lesson.empty() && !opening_.pending()) {
        open(LessonPlace(awaited_));
    }
}

void Lessons::open(std::size_t index, std::size_t step) {
    Listing& listing = list_.at(index);
    if (!listing.lesson && !listing.is_built_in()) {
        awaited_ = {listing.name, step};
        opening_.start({listing.copy.text, listing.title});
        return;
    }
    if (!listing.lesson) {
        listing.lesson =
            std::make_shared<const Lesson>(read_lesson(embedded_file(listing.name), listing.name));
    }
    pass_step();
    index_ = index;
    go_to_step(step);
}

void Lessons::open(const LessonPlace& place, std::shared_ptr<const Lesson> read) {
    const auto listing = std::ranges::find(list_, place.lesson, &Listing::name);
    if (listing == list_.end()) {
        awaited_ = place;  // The library may be about to get it.
        return;
    }
    if (!listing->lesson) {
        listing->lesson = std::move(read);
    }
    open(listing - list_.begin(), place.step);
}

LessonPlace Lessons::place() const {
    return opening_.pending() ? awaited_ : LessonPlace{list_[index_].name, step_index_};
}

LessonProgress Lessons::progress() const {
    LessonProgress progress = progress_;
    progress.place = has_previous() && awaited_.lesson.empty() ? place() : awaited_;
    return progress;
}

void Lessons::restore(const LessonProgress& progress) {
    const bool moves = progress.place != this->progress().place;
    progress_ = progress;
    if (moves && !progress.place.lesson.empty()) {
        open(progress.place);
    }
}

bool Lessons::has_passed(std::size_t step) const {
    const auto steps = progress_.passed.find(list_[index_].name);
    return is_finished(index_) || (steps != progress_.passed.end() && steps->second.contains(step));
}

// Called when a step is answered or left, and on the last step, which need not be left.
void Lessons::pass_step() {
    if (!std::exchange(has_been_shown_, false) || answer_->is_open()) {
        return;
    }
    std::set<std::size_t>& steps = progress_.passed[list_[index_].name];
    steps.insert(step_index_);
    const std::size_t count = lesson().steps.size();
    if (std::cmp_equal(std::distance(steps.begin(), steps.lower_bound(count)), count)) {
        progress_.finished.insert(list_[index_].name);
    }
}

void Lessons::go_to_step(std::size_t index) {
    pass_step();
    opening_.cancel();  // The user has chosen another place.
    awaited_ = {};
    step_index_ = std::min(index, lesson().steps.size() - 1);
    ++step_version_;
    answer_.emplace(step());
    answered_ = !answer_->is_open();
    glide_.reset();
    watch_.reset();
    set_up_scene();
}

bool Lessons::has_next() const {
    return step_index_ + 1 < lesson().steps.size() || index_ + 1 < list_.size();
}

void Lessons::next() {
    if (step_index_ + 1 < lesson().steps.size()) {
        go_to_step(step_index_ + 1);
    } else if (has_next()) {
        open(index_ + 1);
    }
}

void Lessons::previous() {
    if (step_index_ > 0) {
        go_to_step(step_index_ - 1);
    } else if (has_previous()) {
        open(index_ - 1, SIZE_MAX);
    }
}

void Lessons::click_forward() {
    if (!answer_->is_open()) {
        next();
    } else if (answer_->task<RunQuestion>() != nullptr && !watch_->running()) {
        watch_->set_running(true);
    } else {
        answer_->give_up();
    }
}

void Lessons::click_back() {
    const bool has_run = answer_->task<RunQuestion>() != nullptr &&
                         !watch_->heading_for_breakpoint() &&
                         (watch_->running() || watch_->search().now() != step().scene.after);
    if (step().question && (has_run || !answer_->is_open())) {
        go_to_step(step_index_);
    } else if (has_previous()) {
        previous();
        // The step is shown as it was left.
        if (!is_opening_file() && has_passed(step_index_)) {
            answer_->give_up();
        }
    }
}

bool Lessons::may_run_search() const {
    if (scene().review && !answer_->game() && answer_->task<CellsQuestion>() == nullptr) {
        return true;  // Stepping through a trace is how its bug is found.
    }
    return answer_->is_open() ? answer_->task<RunQuestion>() != nullptr
                              : !answer_->game() && !answer_->evidence() &&
                                    answer_->task<CellsQuestion>() == nullptr;
}

void Lessons::update(const Tick& tick, Notices& notices) {
    try {
        if (auto read = opening_.take()) {
            open(std::exchange(awaited_, {}), std::move(*read));
        }
    } catch (const JobFailure& error) {
        awaited_ = {};
        notices.fail(error.what());
    }
    answer_->notice_expansions(watch_->search().counters().expanded);
    if (!answered_ && !answer_->is_open()) {
        answered_ = has_been_shown_ = true;
        pass_step();
        set_up_scene();
    }
    has_been_shown_ = !opening_.pending();
    if (step_index_ + 1 == lesson().steps.size() && progress_.passed.contains(list_[index_].name)) {
        pass_step();
    }
    if (scene().views.heuristic) {
        watch_->update_plot();
    }
    watch_->update(tick);
    move_game(tick.seconds);
}

bool Lessons::is_moving() const {
    const Playback* playback = watch_->playback();
    const auto* run = answer_->task<RunQuestion>();
    const SolverRun* solver = watch_->solver();
    return answered_ == answer_->is_open() || watch_->running() ||
           (solver != nullptr && (solver->is_moving() || !solver->is_settled())) || is_plotting() ||
           (playback != nullptr && playback->moving()) ||
           (run != nullptr && answer_->is_open() &&
            watch_->search().counters().expanded >= run->expansions) ||
           answer_->is_demonstrating() || (glide_ && !glide_->has_arrived(*answer_->game()));
}

void Lessons::set_up_scene() {
    const LessonScene& wanted = scene();
    if (!watch_ || watch_->options() != wanted.search ||
        (watch_->solver() != nullptr && !wanted.views.solver)) {
        watch_.emplace(wanted.level, wanted.search);
    }
    if (wanted.views.solver) {
        set_up_solver(*wanted.views.solver, wanted.after);
        return;
    }
    if (wanted.review) {
        TraceReview shown = *wanted.review;
        shown.grade = wanted.views.fault ? shown.grade : TraceGrade{};
        watch_->show_trace({.text = wanted.trace},
                           std::make_shared<const TraceReview>(std::move(shown)));
    }
    if (watch_->search().counters().expanded != wanted.after) {
        watch_->run_to(Search::at_expansion(wanted.after));
    } else {
        watch_->set_running(false);
    }

    // A run takes a few seconds, however long it is.
    const auto length = static_cast<double>(std::max(wanted.after, step().answered_scene.after));
    watch_->pace.set_per_frame(std::max(length / 6, 1.5) / Pace::frames_a_second);

    if (answer_->game() && (!glide_ || answer_->is_demonstrating())) {
        glide_.emplace(*answer_->game());
    }
    next_move_in_ = seconds_before_a_demonstration;
}

void Lessons::set_up_solver(SolverView view, std::uint64_t after) {
    if (watch_->solver() == nullptr) {
        watch_->start_solver();
    } else if (after == step().scene.after && step().scene.views.solver == view) {
        return;  // An answer does not begin the same view again.
    }
    SolverRun& solver = *watch_->solver();
    solver.ends_on_result = false;
    solver.choose_view(view);
    after == 0 ? solver.run_from(view) : solver.run_to(after);
}

void Lessons::move_game(double seconds) {
    next_move_in_ -= seconds;
    if (next_move_in_ <= 0) {
        answer_->demonstrate_next_move();
        next_move_in_ = seconds_a_demonstrated_move;
    }
    if (glide_) {
        glide_->follow(*answer_->game(), seconds);
    }
}

}  // namespace sokoscope
