#include "model/play/inquiry.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/words.h"

namespace sokoscope {
namespace {

constexpr std::size_t findings_remembered = 200;
constexpr double first_probe_seconds = 0.5;
constexpr double first_seconds_for_culprits = 1;

std::size_t shared_pushes(std::span<const Push> one, std::span<const Push> other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

// How far the line follows the finding's pushes and then its plan.
std::size_t pushes_followed(std::span<const Push> line, const Finding& finding) {
    const std::size_t shared = shared_pushes(line, finding.pushes);
    return shared < finding.pushes.size()
               ? shared
               : shared + shared_pushes(line.subspan(shared), finding.plan);
}

// What remains of a win that the whole line follows.
PushLine rest_of_win(const Finding& win, std::size_t pushes_made) {
    PushLine rest = win.pushes;
    rest.insert(rest.end(), win.plan.begin(), win.plan.end());
    rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(pushes_made));
    return rest;
}

}  // namespace

std::string_view name_of(Outlook outlook) {
    constexpr std::array<std::string_view, 4> names{"winnable", "solved", "lost", "unknown"};
    return names[static_cast<std::size_t>(outlook)];
}

std::optional<std::size_t> Advice::losing_push() const {
    return last_winnable_push && first_lost_push == *last_winnable_push + 1 ? first_lost_push
                                                                            : std::nullopt;
}

std::string Advice::why_lost(const Level& level) const {
    if (diagnosis) {
        return diagnosis->deadlock.words();
    }
    if (const auto& seen = deadlock ? deadlock : earlier_deadlock) {
        return deadlock_of(*seen).words();
    }
    if (std::cmp_greater(level.board.boxes_to_place(),
                         std::min(level.start.boxes.size(), level.board.floor_goals().size()))) {
        return "A box or a goal is walled off from the player.";
    }
    return "Every continuation was tried, and none wins.";
}

std::string Advice::when_lost() const {
    if (first_lost_push == 0) {
        return "The level cannot be won even from its start.";
    }
    if (const auto push = losing_push()) {
        return fmt::format("Push {} lost the game.", *push);
    }
    if (last_winnable_push) {
        return fmt::format("One of pushes {} to {} lost the game.", *last_winnable_push + 1,
                           *first_lost_push);
    }
    return fmt::format("The game is lost since push {}, perhaps earlier.", *first_lost_push);
}

std::string Advice::words_on_way_back() const {
    return counted(way_back, "push leads", "pushes lead") + " back to a known solution.";
}

void Inquiry::turn_to(PushLine line, double seconds) {
    line_ = std::move(line);
    seconds_left_ = seconds;
    timeouts_ = 0;
    times_asked_why_ = 0;
    given_up_.clear();
    while (findings_.size() > findings_remembered) {
        findings_.pop_front();
    }
    draw_conclusions();
}

void Inquiry::know_win(PushLine win) {
    if (win.empty()) {
        return;
    }
    findings_.push_back({std::move(win), Status::solved});
    if (known_win_.pushes.empty() || findings_.back().pushes.size() < known_win_.pushes.size()) {
        known_win_ = findings_.back();
    }
    draw_conclusions();
}

void Inquiry::improve_plan(const PushLine& plan) {
    // The old plan still proves its positions winnable.
    Finding old{line_, Status::solved};
    old.pushes.insert(old.pushes.end(), advice_.plan.begin(), advice_.plan.end());
    for (Finding& finding : findings_) {
        if (finding.status == Status::solved && finding.pushes.size() <= line_.size() &&
            pushes_followed(line_, finding) == line_.size()) {
            finding.way_back = 0;
            finding.plan.resize(line_.size() - finding.pushes.size());
            finding.plan.insert(finding.plan.end(), plan.begin(), plan.end());
        }
    }
    findings_.push_back(std::move(old));
    draw_conclusions();
}

std::optional<Question> Inquiry::next_question() const {
    if (advice_.outlook == Outlook::lost) {
        // An earlier proof settles the matter, but what to show must fit the present position.
        return was_examined() ? question_on_loss() : Question{line_};
    }
    if (advice_.outlook == Outlook::solved || !advice_.plan.empty() ||
        given_up_.contains(line_.size())) {
        return std::nullopt;
    }
    return question_about(line_.size(), seconds_left_);
}

Question Inquiry::question_about(std::size_t pushes, double seconds) const {
    Question question{
        .pushes = {line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(pushes)},
        .seconds = seconds,
        .prefers_first_win = !promised_.empty()};
    for (const PushLine* win : {&promised_, &known_win_.pushes, &latest_win_}) {
        if (!win->empty() && std::ranges::count(question.known_wins, *win) == 0) {
            question.known_wins.push_back(*win);
        }
    }
    return question;
}

bool Inquiry::was_examined() const {
    return std::ranges::any_of(findings_, [&](const Finding& old) { return old.pushes == line_; });
}

// A short look for the culprits, then the point of no return, then a long look if need be.
std::optional<Question> Inquiry::question_on_loss() const {
    if (seconds_left_ <= 0) {
        return std::nullopt;
    }
    if (!advice_.diagnosis && times_asked_why_ == 0) {
        return question_why(std::min(seconds_left_ / 2, first_seconds_for_culprits));
    }
    if (auto question = question_on_point_of_no_return()) {
        return question;
    }
    if (advice_.diagnosis && !advice_.diagnosis->culprits.is_minimal && times_asked_why_ < 2) {
        return question_why(seconds_left_ / 2);
    }
    return std::nullopt;
}

// Culprits stay lost however they are pushed, so the latest that were found are the suspects.
// Failing those, it is the box whose push made the loss certain.
Question Inquiry::question_why(double seconds) const {
    Suspects suspects;
    if (const std::size_t lost = *advice_.first_lost_push; lost > 0) {
        suspects = {lost - 1, {line_[lost - 1].box}};
    }
    for (const Finding& old : findings_) {
        if (old.diagnosis && old.pushes.size() >= suspects.pushes &&
            shared_pushes(line_, old.pushes) == old.pushes.size()) {
            suspects = {old.pushes.size(), old.diagnosis->culprits.boxes};
        }
    }
    return {.pushes = line_, .seconds = seconds, .suspects = std::move(suspects)};
}

std::optional<Question> Inquiry::question_on_point_of_no_return() const {
    const std::size_t lost = *advice_.first_lost_push;
    std::vector<std::size_t> open;
    for (std::size_t pushes = advice_.last_winnable_push ? *advice_.last_winnable_push + 1 : 0;
         pushes < lost; ++pushes) {
        if (!given_up_.contains(pushes)) {
            open.push_back(pushes);
        }
    }
    if (open.empty()) {
        return std::nullopt;
    }
    // The push that made a loss plain is the likeliest culprit; after that, bisect. Each time the
    // solver runs out of time, it gets longer and another place, which may be easier.
    const bool plain = lost == line_.size() || std::ranges::any_of(findings_, [&](const auto& old) {
                           return old.deadlock && old.lost_since == lost;
                       });
    const std::array shares{plain ? 1.0 : 0.5, 0.0, 0.5, 0.75};
    const std::size_t pushes =
        open[std::lround(shares[timeouts_ % shares.size()] * static_cast<double>(open.size() - 1))];
    return question_about(pushes,
                          std::min(seconds_left_, first_probe_seconds * std::pow(2, timeouts_)));
}

void Inquiry::record(Finding finding) {
    seconds_left_ -= finding.seconds;
    times_asked_why_ += finding.asked_why ? 1 : 0;
    if (finding.status == Status::time_limit && finding.pushes.size() < line_.size()) {
        ++timeouts_;
    } else if (!is_verdict(finding.status)) {
        given_up_.insert(finding.pushes.size());
    }
    if (finding.status == Status::unsolvable &&
        shared_pushes(best_try_, finding.pushes) >= finding.lost_since) {
        best_try_.clear();
    }
    note_best_try(finding.pushes, finding.best_try);
    findings_.push_back(std::move(finding));
    draw_conclusions();
}

void Inquiry::note_best_try(const PushLine& pushes, const PushLine& best_try) {
    if (!best_try.empty()) {
        best_try_ = pushes;
        best_try_.insert(best_try_.end(), best_try.begin(), best_try.end());
        draw_conclusions();
    }
}

void Inquiry::weigh(const Finding& finding) {
    const std::size_t followed = pushes_followed(line_, finding);
    if (finding.status == Status::solved) {
        advice_.last_winnable_push = std::max(advice_.last_winnable_push.value_or(0), followed);
    } else if (finding.status == Status::unsolvable && followed >= finding.lost_since) {
        advice_.first_lost_push =
            std::min(advice_.first_lost_push.value_or(followed), finding.lost_since);
    }
    if (finding.deadlock && followed == finding.pushes.size()) {
        (followed == line_.size() ? advice_.deadlock : advice_.earlier_deadlock) = finding.deadlock;
    }
    if (finding.diagnosis && finding.pushes == line_) {
        advice_.diagnosis = finding.diagnosis;
    }
    if (finding.status == Status::unsolvable && followed == line_.size() &&
        finding.lost_since == followed + 1 &&
        std::ranges::count(advice_.losing_pushes, finding.pushes[followed]) == 0) {
        advice_.losing_pushes.push_back(finding.pushes[followed]);
    }
}

void Inquiry::draw_conclusions() {
    advice_ = {};
    // Of the plans that the player is on, the one that began first stays chosen for as long as it
    // is followed. So successive hints cannot turn in circles.
    const Finding* chosen = nullptr;
    const Finding* any_win = nullptr;
    const auto consider = [&](const Finding& finding) {
        weigh(finding);
        if (finding.status == Status::solved && pushes_followed(line_, finding) == line_.size()) {
            any_win = &finding;
            if (finding.pushes.size() <= line_.size() &&
                (chosen == nullptr || finding.pushes.size() < chosen->pushes.size())) {
                chosen = &finding;
            }
        }
    };
    std::ranges::for_each(findings_, consider);
    consider(known_win_);

    if (chosen != nullptr) {
        latest_win_ = rest_of_win(*chosen, 0);
        advice_.plan = rest_of_win(*chosen, line_.size());
        advice_.way_back =
            std::max(chosen->pushes.size() + chosen->way_back, line_.size()) - line_.size();
        advice_.outlook = advice_.plan.empty() ? Outlook::solved : Outlook::winnable;
    } else if (any_win != nullptr) {
        advice_.outlook = Outlook::winnable;
        latest_win_ = rest_of_win(*any_win, 0);
    } else if (advice_.first_lost_push) {
        advice_.outlook = Outlook::lost;
    } else if (shared_pushes(line_, best_try_) == line_.size()) {
        advice_.best_try.assign(best_try_.begin() + std::ssize(line_), best_try_.end());
    }
}

}  // namespace sokoscope
