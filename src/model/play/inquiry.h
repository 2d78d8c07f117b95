#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "model/play/examine.h"

namespace sokoscope {

enum class Outlook : std::uint8_t { winnable, solved, lost, unknown };

std::string_view name_of(Outlook outlook);

// What is proved about one line of play. Push counts are those of that line; 0 is the start.
struct Advice {
    Outlook outlook = Outlook::unknown;
    PushLine plan;             // The pushes that win from here. A winnable line may have none yet.
    std::size_t way_back = 0;  // How many of them lead back to a win that was known before.
    std::optional<std::size_t> last_winnable_push;
    std::optional<std::size_t> first_lost_push;
    std::optional<Evidence> deadlock;          // In the present position, if a rule sees one.
    std::optional<Evidence> earlier_deadlock;  // The latest that a rule saw on the way here.
    std::optional<Diagnosis> diagnosis;        // Of the present position.
    PushLine losing_pushes;                    // From here, each tried before and proved to lose.
    PushLine best_try;  // While the outlook is unknown: the best try from here. It proves nothing.

    // The push that lost the game, if that is pinned down.
    std::optional<std::size_t> losing_push() const;

    // In a sentence each, when lost: why, and since when.
    std::string why_lost(const Level& level) const;
    std::string when_lost() const;
    // The same for a way back.
    std::string words_on_way_back() const;
};

// Decides what to ask the solver about a game, and gathers the answers. It searches nothing itself,
// so the window can put its questions to a worker while the command line simply waits.
//
// It rests on one fact: all that comes before a winnable position is winnable, and all that comes
// after a lost one is lost.
class Inquiry {
public:
    // Takes up another line of play, with this long to spend on it. Proofs are kept.
    void turn_to(PushLine line, double seconds);
    const PushLine& line() const { return line_; }
    double seconds_left() const { return seconds_left_; }

    // A win from the start, such as the player's own or one from a file. It proves its positions
    // winnable, and plans keep to the shortest such win where they can.
    void know_win(PushLine win);
    // Plans lead back to this win before any other, until it is empty again.
    void promise(PushLine win) { promised_ = std::move(win); }

    // Puts a better plan in place of the present one.
    void improve_plan(const PushLine& plan);

    // Nothing once all is settled, or the time is spent.
    std::optional<Question> next_question() const;
    void record(Finding finding);
    // The best try after these pushes, from a question that may still be open.
    void note_best_try(const PushLine& pushes, const PushLine& best_try);

    const Advice& advice() const { return advice_; }

private:
    Question question_about(std::size_t pushes, double seconds) const;
    bool was_examined() const;
    std::optional<Question> question_on_loss() const;
    Question question_why(double seconds) const;
    std::optional<Question> question_on_point_of_no_return() const;
    void weigh(const Finding& finding);
    void draw_conclusions();

    PushLine line_;
    double seconds_left_ = 0;
    int timeouts_ = 0;
    int times_asked_why_ = 0;
    std::set<std::size_t> given_up_;  // Places on the line where more time would not help.

    std::deque<Finding> findings_;  // Oldest first.
    Finding known_win_;
    PushLine latest_win_;  // The last plan that was chosen, from the start.
    PushLine promised_;
    PushLine best_try_;  // From the start.
    Advice advice_;
};

}  // namespace sokoscope
