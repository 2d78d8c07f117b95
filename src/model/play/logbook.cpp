#include "model/play/logbook.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/backward.h"
#include "formats/moves.h"
#include "formats/reverse_moves.h"

namespace sokoscope {
namespace {

constexpr double seconds_to_shorten = 30;
// With repeat counts, a small file can hold more moves than fit in memory.
constexpr std::size_t most_moves_listed = 10'000'000;

}  // namespace

void Logbook::restore(PlayRecords records) {
    records_ = std::move(records);
    if (level_) {
        own_ = checked_best(records_.best, key_, *level_);
        helped_ = checked_best(records_.helped, key_, *level_);
    }
    lines_.reset();
}

void Logbook::turn_to(const Level& level, std::vector<SavedMoves> in_its_file) {
    shortening_.cancel();
    shortened_.clear();
    key_ = board_key(level);
    level_ = level;
    in_file_ = std::move(in_its_file);
    own_ = checked_best(records_.best, key_, level);
    helped_ = checked_best(records_.helped, key_, level);
    lines_.reset();
    forgotten_.reset();
}

bool Logbook::note_win(const std::string& lurd, bool helped) {
    // Replaying your own best solution is not a new win.
    const bool better = !own_.holds(lurd) && (helped ? helped_ : own_).offer(lurd);
    if (better) {
        write_bests();
    }
    return better;
}

void Logbook::write_bests() {
    for (const auto& [all, best] :
         {std::pair{&records_.best, &own_}, {&records_.helped, &helped_}}) {
        if (best->empty()) {
            all->erase(key_);
        } else {
            (*all)[key_] = *best;
        }
    }
    lines_.reset();
}

bool Logbook::has_bookmark(std::string_view lurd) const {
    return records_.bookmarks.contains(key_) &&
           records_.bookmarks.at(key_).contains(std::string(lurd));
}

void Logbook::set_bookmark(const std::string& lurd, Bookmark bookmark) {
    records_.bookmarks[key_][lurd] = std::move(bookmark);
    lines_.reset();
}

const std::vector<KeptLine>& Logbook::lines() {
    if (lines_) {
        return *lines_;
    }
    lines_.emplace();
    known_ = {};
    if (!level_) {
        return *lines_;
    }
    list_bests(own_, KeptLine::Kind::own_best);
    list_bests(helped_, KeptLine::Kind::helped_best);
    if (!shortened_.empty() && !helped_.holds(shortened_) && !own_.holds(shortened_)) {
        list({KeptLine::Kind::shortened, "Just shortened"}, shortened_);
    }
    if (records_.bookmarks.contains(key_)) {
        for (const auto& [lurd, bookmark] : records_.bookmarks.at(key_)) {
            list({.kind = KeptLine::Kind::bookmark,
                  .title = bookmark.title,
                  .helped = bookmark.helped},
                 lurd);
        }
    }
    for (std::size_t moves = 0; const SavedMoves& saved : in_file_) {
        const bool fits = moves < most_moves_listed;
        list({.kind = KeptLine::Kind::from_file,
              .title = saved.title,
              .notes = saved.notes,
              .trouble = fits ? "" : "Not read, because the entries before it have too many moves"},
             fits ? std::string_view(saved.moves) : "");
        moves += lines_->back().played.lurd.size();
        if (lines_->back().wins()) {
            known_.offer(lines_->back().played.lurd);
        }
    }
    return *lines_;
}

std::string Logbook::shortest_win() {
    BestSolutions best;
    for (const KeptLine& line : lines()) {
        if (line.wins()) {
            best.offer(line.played.lurd);
        }
    }
    return best.fewest_moves;
}

const BestSolutions& Logbook::best_known() {
    lines();
    return known_;
}

void Logbook::list_bests(const BestSolutions& best, KeptLine::Kind kind) {
    const bool helped = kind == KeptLine::Kind::helped_best;
    const auto add = [&](std::string_view measure, const std::string& lurd) {
        list({kind,
              fmt::format("{}{}", helped ? "Best with help" : "Your best", measure),
              {},
              helped},
             lurd);
    };
    if (best.fewest_moves != best.fewest_pushes) {
        add(", by moves", best.fewest_moves);
        add(", by pushes", best.fewest_pushes);
    } else if (!best.empty()) {
        add("", best.fewest_moves);
    }
}

void Logbook::list(KeptLine line, std::string_view moves) {
    line.played = {.end = level_->start};
    try {
        if (begins_with_jump(moves)) {
            play_reverse_moves(line, moves);
        } else if (!moves.empty()) {
            line.played = replay(*level_, read_moves(moves));
        }
    } catch (const FormatError& error) {
        line.trouble = "Its moves cannot be read: " + error.cause();
    }
    if (!line.played.legal()) {
        line.trouble = fmt::format("Move {} is blocked", *line.played.first_bad_move);
    }
    lines_->push_back(std::move(line));
}

// A backward game that gets to the level's start is listed as the solution that it gives.
void Logbook::play_reverse_moves(KeptLine& line, std::string_view moves) const {
    if (!can_play_backward(*level_)) {
        line.trouble = "These are reverse moves, and this level cannot be played backward";
        return;
    }
    const Replay pulled = replay_backward(*level_, read_reverse_moves(moves));
    const auto solution = pulled.legal() ? join_games(*level_, "", pulled.lurd) : std::nullopt;
    line.played = solution ? replay(*level_, route_of(*solution)) : pulled;
    line.is_backward = !solution;
}

void Logbook::forget(KeptLine line) {
    const std::string& lurd = line.played.lurd;
    if (line.kind == KeptLine::Kind::bookmark) {
        records_.bookmarks[key_].erase(lurd);
        std::erase_if(records_.bookmarks, [](const auto& board) { return board.second.empty(); });
    } else if (line.can_be_forgotten()) {
        (line.helped ? helped_ : own_).forget(lurd);
        shortened_ = shortened_ == lurd ? "" : shortened_;
        write_bests();
    }
    lines_.reset();
    forgotten_ = std::move(line);
}

void Logbook::bring_back() {
    const auto line = std::exchange(forgotten_, std::nullopt);
    if (line && line->kind == KeptLine::Kind::bookmark) {
        set_bookmark(line->played.lurd, {line->title, line->helped});
    } else if (line && !note_win(line->played.lurd, line->helped)) {
        shortened_ = line->kind == KeptLine::Kind::shortened ? line->played.lurd : shortened_;
        lines_.reset();
    }
}

void Logbook::shorten(const KeptLine& line, Metric metric) {
    if (level_ && line.wins()) {
        shortening_.start(*level_, line.played, metric, seconds_to_shorten);
    }
}

void Logbook::stop_shortening(Notices& notices) {
    update(notices);
    if (shortening_.running()) {
        shortening_.cancel();
        notices.tell(shortening_.words());
    }
}

void Logbook::update(Notices& notices) {
    const bool was_running = shortening_.running();
    if (shortening_.take_gain()) {
        shortened_ = shortening_.best().lurd;
        note_win(shortened_, true);
        lines_.reset();
    }
    if (was_running && !shortening_.running()) {
        notices.tell(shortening_.words());
    }
}

}  // namespace sokoscope
