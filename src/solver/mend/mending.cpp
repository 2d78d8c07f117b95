#include "solver/mend/mending.h"
#include <cmath>

namespace sokoscope::solver {
namespace {

Bitboard around(const Maze& maze, Bitboard cells, int steps) {
    for (; steps > 0; --steps) {
        cells = maze.widened(cells) & maze.floor();
    }
    return cells;
}

}  // namespace

Mending::Mending(ThreadContext& context, std::uint64_t seed)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      seed_(seed + 0),
      gap_(maze_, meter_),
      search_(context, gap_) {
    for (const Cell player : context_.first_players(Way::pull)) {
        if (!context_.tables(Way::pull).pruner.broken_rule(maze_.situation(maze_.goals(), player),
                                                           std::nullopt)) {
            finishes_.push_back(player);
        }
    }
    if (finishes_.empty()) {
        finishes_ = context_.first_players(Way::pull);
    }
    restart();
}

Situation Mending::some_finish() {
    return maze_.situation(maze_.goals(), finishes_[random_below(finishes_.size())]);
}

void Mending::replay(Way way, std::span<const Shove> shoves) {
    Line& own = line(way);
    const MoveGenerator& generator = context_.tables(way).generator;
    for (const Shove shove : shoves) {
        meter_.charge(10);
        if (own.end.boxes.has(shove.box) && generator.can_shove(own.end, shove)) {
            meter_.charge(40 + 40 * maze_.word_count());
            own.end = generator.after(own.end, shove);
            own.shoves.push_back(shove);
        }
    }
}

void Mending::restart() {
    ++restarts_;
    for (const Couple couple : widened_) {
        gap_.widen(couple, -3);
    }
    widened_.clear();
    const Situation finish = some_finish();
    draft_ = {.lines = {Line{maze_.start(), {}, maze_.start()}, Line{finish, {}, finish}}};
    auto goal = maze_.goals().begin();
    for (const Cell box : maze_.start_boxes()) {
        draft_.couples.push_back({box, *goal});
        ++goal;
    }
    for (std::size_t i = 0; i < draft_.couples.size(); ++i) {
        gap_.settle(draft_.couples, i);
    }
    for (auto& tries : tries_.things) {
        tries.assign(maze_.cell_count(), 0);
    }
    kept_ = draft_;
    shut_price_ = 2 + random_below(1 + random_below(10));
    for (Worth& worth : worth_.things) {
        worth = {shut_price_, maze_.no_cells(), std::vector<int>(maze_.cell_count())};
    }
    best_score_ = unreachable;
    idle_rounds_ = rounds_ = 0;
}

Bitboard Mending::troubles(Way way) {
    const Situation& end = line(way).end;
    const Bitboard shut = maze_.floor() - end.boxes - end.reach;
    const Bitboard& others = line(reverse(way)).end.boxes;
    return (shut | (end.boxes - others)) & around(maze_, end.reach, 3);
}

std::optional<Mending::Trouble> Mending::least_tried() {
    std::optional<Trouble> best;
    std::uint64_t least = std::uint64_t(2) << 32;
    const std::uint64_t salt = mix(seed_, ++draws_);
    for (const Way way : {Way::push, Way::pull}) {
        for (const Cell cell : troubles(way)) {
            meter_.charge(5);
            const std::uint64_t rank =
                std::uint64_t{tries_[way][cell]} << 32 | mix(salt, 2 * cell + int(way)) >> 32;
            if (rank < least) {
                least = rank;
                best = {way, cell};
            }
        }
    }
    meter_.charge(60 * maze_.word_count());
    return best;
}

void Mending::recouple(Way way, const Bitboard& before) {
    const Bitboard& after = line(way).end.boxes;
    const Bitboard arrived = after - before;
    auto next = arrived.begin();
    for (Couple& couple : draft_.couples) {
        if (Cell& box = couple[way]; !after.has(box)) {
            box = *next;
            ++next;
        }
    }
    for (std::size_t i = 0; i < draft_.couples.size(); ++i) {
        if (arrived.has(draft_.couples[i][way])) {
            gap_.settle(draft_.couples, i);
        }
    }
    if (!arrived.empty()) {
        for (const Cell cell : around(maze_, arrived | (before - after), 0)) {
            tries_[Way::push][cell] = tries_[Way::pull][cell] = 0;
        }
    }
}

void Mending::mend(Trouble trouble) {
    const auto [way, cell] = trouble;
    Line& own = line(way);
    const int tries = tries_[way][cell]++;
    const auto shoves =
        search_.improve(own.end, draft_.couples,
                        {way, cell, 2 + 2 * tries + random_below(5), 10 << 1 * tries, &worth_[way],
                         Cell(cell - random_below(2) - random_below(2) * maze_.offset(2))});
    if (shoves.empty()) {
        if (1) {
            for (const Cell near : around(maze_, maze_.just(cell), 1)) {
                tries_[way][near] = std::max<int>(tries_[way][near], tries + 1);
            }
        }
        return;
    }
    apply(way, shoves);
}

bool Mending::apply(Way way, std::span<const Shove> shoves) {
    Line& own = line(way);
    const MoveGenerator& generator = context_.tables(way).generator;
    const Bitboard before = own.end.boxes;
    for (const Shove shove : shoves) {
        own.end = generator.after(own.end, shove);
        own.shoves.push_back(shove);
        const std::size_t which =
            std::ranges::find(draft_.couples, shove.box, [&](const Couple& c) { return c[way]; }) -
            draft_.couples.begin();
        draft_.couples[which][way] += generator.travel(shove.side);
        gap_.settle(draft_.couples, which);
        meter_.charge(100 + 12 * maze_.word_count() + 5 * maze_.box_count());
    }
    recouple(way, before);
    if (own.shoves.size() > 20000) {
        restart();
    }
    return !shoves.empty();
}

// Takes back the last few shoves near the centre, and any later ones that needed them.
bool Mending::ruin(Way way, Cell centre) {
    Line& own = line(way);
    const MoveGenerator& generator = context_.tables(way).generator;
    const Bitboard zone = around(maze_, maze_.just(centre), 3 + random_below(3));
    const auto is_near = [&](Shove shove) {
        return zone.has(shove.box) || zone.has(shove.box + generator.travel(shove.side));
    };
    const Bitboard before = own.end.boxes;
    std::size_t first = own.shoves.size();
    int count = 1 + random_below(1 << random_below(7));
    for (std::size_t index = first; index-- > 0 && count > 0;) {
        if (is_near(own.shoves[index])) {
            first = index;
            --count;
        }
    }
    std::vector<Shove> rest(own.shoves.begin() + first, own.shoves.end());
    own.shoves.resize(first);
    Bitboard boxes = own.root.boxes;
    Cell player = own.root.reach.first();
    for (const auto [box, side] : own.shoves) {
        boxes.move(box, box + generator.travel(side));
        player = box + generator.travel(side) + maze_.offset(side);
    }
    own.end = maze_.situation(boxes, player);
    meter_.charge(4 * first);
    std::erase_if(rest, is_near);
    replay(way, rest);
    recouple(way, before);
    return first + rest.size() - own.shoves.size() <= 60;
}

int Mending::score_of(const Draft& draft) {
    int score = gap_.of(draft.couples);
    for (const Way way : {Way::push, Way::pull}) {
        score += worth_[way].of(maze_.floor() - draft.lines[way].end.reach) -
                 shut_price_ * maze_.box_count();
    }
    return score;
}

void Mending::end_round() {
    ++rounds_;
    draft_.score = score_of(draft_);
    kept_.score = score_of(kept_);
    int plain = 0;
    for (auto& l : draft_.lines.things) {
        plain += (maze_.floor() - l.end.boxes - l.end.reach).count();
    }
    plain += (line(Way::push).end.boxes - line(Way::pull).end.boxes).count();
    if (!0) {
        plain = draft_.score;
    }
    idle_rounds_ = plain < best_score_ ? 0 : idle_rounds_ + 1;
    best_score_ = std::min(best_score_, plain);
    if (draft_.score <= kept_.score - 1 * std::log((1 + random_below(1000)) / 1000.0)) {
        kept_ = draft_;
    } else {
        draft_ = kept_;
    }
    meter_.charge(500 + line(Way::push).shoves.size() + line(Way::pull).shoves.size());
    std::vector<Cell> cells;
    for (const Way way : {Way::push, Way::pull}) {
        for (const Cell cell : troubles(way)) {
            cells.push_back(cell);
        }
    }
    if (cells.empty() || idle_rounds_ > 300 + 0 * int(cells.size()) + 10 * restarts_) {
        restart();
        return;
    }
    if (Line& back = line(Way::pull);
        finishes_.size() > 1 && random_below(20 + back.shoves.size()) < 20 / 2) {
        const Bitboard before = back.end.boxes;
        back.end = back.root = some_finish();
        replay(Way::pull, std::exchange(back.shoves, {}));
        recouple(Way::pull, before);
        std::ranges::fill(tries_[Way::pull], 0);
        return;
    }
    const Cell centre = cells[random_below(cells.size())];
    if (3) {
        for (std::size_t i = 0; i < draft_.couples.size(); ++i) {
            const Couple c = draft_.couples[i];
            if (c[Way::push] != c[Way::pull] &&
                (c[Way::push] == centre || c[Way::pull] == centre)) {
                gap_.widen(c, 3);
                widened_.push_back(c);
                gap_.settle(draft_.couples, i);
            }
        }
    }
    for (const Cell cell : around(maze_, maze_.just(centre), 1)) {
        tries_[Way::push][cell] = tries_[Way::pull][cell] = 0;
    }
    if (1) {
        for (const Way way : {Way::push, Way::pull}) {
            if (!line(way).end.reach.has(centre) && !line(way).end.boxes.has(centre)) {
                worth_[way].prized.add(centre);
                worth_[way].extra[centre] += 1 * shut_price_ / 4;
            }
        }
    }
    const int which = random_below(3);
    if ((which != 0 && !ruin(Way::push, centre)) || (which != 1 && !ruin(Way::pull, centre))) {
        const auto old = draft_;
        draft_ = kept_;
        for (auto& t : tries_.things) {
            std::ranges::fill(t, 9);
        }
        return;
    }
    for (const Cell cell : around(maze_, maze_.just(centre), 1)) {
        tries_[Way::push][cell] = tries_[Way::pull][cell] = 0;
    }
}

void Mending::lay_trails() {
    for (const Way way : {Way::push, Way::pull}) {
        Situation situation = line(way).root;
        StoredStateId state = context_.trails().add(situation, way, no_state);
        for (const Shove shove : line(way).shoves) {
            situation = context_.tables(way).generator.after(situation, shove);
            state = context_.trails().add(situation, way, state);
        }
    }
}

Outcome Mending::step() {
    if (const auto trouble = least_tried()) {
        mend(*trouble);
    } else {
        end_round();
    }
    const Situation& front = line(Way::push).end;
    const Situation& back = line(Way::pull).end;
    if (front.boxes == back.boxes && front.reach.meets(back.reach)) {
        lay_trails();
    }
    return context_.trails().solution() ? Outcome::solved : Outcome::searching;
}

}  // namespace sokoscope::solver
