#include "model/lessons/lessons.h"

#include <algorithm>
#include <utility>

#include "core/plain.h"
#include "embedded/embedded.h"
#include "formats/read.h"
#include "host/paths.h"
#include "model/lessons/read_lesson.h"

namespace sokoscope {
namespace {

constexpr double seconds_before_a_demonstration = 0.8;
constexpr double seconds_a_demonstrated_move = 0.25;

}  // namespace

bool is_lesson_file(const std::string& path) {
    try {
        return path.ends_with(".json") &&
               read_text_file(path).find("\"sokoscope-lesson\"") != std::string::npos;
    } catch (const FormatError&) {
        return false;
    }
}

struct Lessons::ReadFile {
    std::filesystem::path path;

    Listing run(const std::stop_token& stop) const {
        const auto lesson =
            std::make_shared<const Lesson>(read_lesson(read_text_file(path), path.string(), stop));
        return {.title = lesson->title,
                .file = absolute_path(path).string(),
                .built_in = false,
                .lesson = lesson};
    }
};

Lessons::Lessons() {
    for (const EmbeddedFile& file : embedded_files_under("assets/lessons/")) {
        const std::string path(file.path);
        list_.push_back({read_lesson_title(file.bytes, path), path});
    }
    open(0);
}

void Lessons::open(std::size_t index) {
    Listing& listing = list_.at(index);
    if (!listing.lesson) {
        listing.lesson =
            std::make_shared<const Lesson>(read_lesson(embedded_file(listing.file), listing.file));
    }
    index_ = index;
    go_to_step(0);
}

LessonProgress Lessons::progress() const {
    if (resuming_) {
        return restored_;
    }
    LessonProgress progress{restored_.finished};
    for (const Listing& listing : list_) {
        if (listing.finished) {
            progress.finished.insert(listing.file);
        }
    }
    if (has_previous()) {
        progress.lesson = list_[index_].file;
        progress.step = step_index_;
    }
    return progress;
}

void Lessons::restore(const LessonProgress& progress) {
    for (std::size_t index = 0; index < list_.size(); ++index) {
        list_[index].finished = progress.finished.contains(list_[index].file);
        if (list_[index].file == progress.lesson) {
            open(index);
            go_to_step(progress.step);
        }
    }
    restored_ = progress;
    const std::filesystem::path file = progress.lesson;
    if (std::error_code error;
        file.has_root_directory() && std::filesystem::is_regular_file(file, error)) {
        begin_opening_file(progress.lesson);
        resuming_ = true;
    }
}

void Lessons::open_file(const std::string& path) {
    add(ReadFile{path}.run({}));
}

void Lessons::begin_opening_file(const std::string& path) {
    resuming_ = false;
    opening_.start({path});
}

void Lessons::add(Listing listing) {
    std::erase_if(list_, [&](const Listing& other) { return other.file == listing.file; });
    listing.finished = restored_.finished.contains(listing.file);
    list_.push_back(std::move(listing));
    open(list_.size() - 1);
}

void Lessons::go_to_step(std::size_t index) {
    if (std::exchange(resuming_, false)) {
        opening_.cancel();  // The user has chosen another place.
    }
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
        open(index_ - 1);
        go_to_step(lesson().steps.size() - 1);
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
        if (std::optional<Listing> listing = opening_.take()) {
            const bool resumes = std::exchange(resuming_, false);
            add(std::move(*listing));
            if (resumes) {
                go_to_step(restored_.step);
            }
        }
    } catch (const JobFailure& error) {
        resuming_ = false;
        notices.fail(error.what());
    }
    answer_->notice_expansions(watch_->search().counters().expanded);
    if (!answered_ && !answer_->is_open()) {
        answered_ = true;
        set_up_scene();
    }
    if (answered_ && step_index_ + 1 == lesson().steps.size()) {
        list_[index_].finished = true;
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
    return answered_ == answer_->is_open() || watch_->running() || is_plotting() ||
           (playback != nullptr && playback->moving()) ||
           (run != nullptr && answer_->is_open() &&
            watch_->search().counters().expanded >= run->expansions) ||
           answer_->is_demonstrating() || (glide_ && !glide_->has_arrived(*answer_->game()));
}

void Lessons::set_up_scene() {
    const LessonScene& wanted = scene();
    if (!watch_ || watch_->options() != wanted.search) {
        watch_.emplace(wanted.level, wanted.search);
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
