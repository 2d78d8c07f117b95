#include "solver/mend/mending.h"

namespace sokoscope::solver {
namespace {

constexpr std::uint8_t most_tries = 2;

std::vector<Cell> live_finishes(ThreadContext& context) {
    const Maze& maze = context.maze();
    const std::vector<Cell> all = context.first_players(Way::pull);
    std::vector<Cell> live = all;
    std::erase_if(live, [&](Cell player) {
        return context.tables(Way::pull).pruner.broken_rule(maze.situation(maze.goals(), player),
                                                            std::nullopt) != nullptr;
    });
    return live.empty() ? all : live;
}

}  // namespace

Mending::Mending(ThreadContext& context, std::uint64_t seed)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      seed_(seed + 0),
      finishes_(live_finishes(context)),
      gap_(maze_, meter_),
      searches_{{context, Way::push, gap_}, {context, Way::pull, gap_}},
      now_(new_attempt()) {}

// Levels differ in how open they must be kept, so each attempt has its own worth of floor.
Mending::Attempt Mending::new_attempt() {
    gap_.forget();
    const Draft draft({{context_.tables(Way::push).generator, maze_.start_player(), meter_},
                       {context_.tables(Way::pull).generator, any_finish(), meter_}},
                      gap_);
    const Worth worth(maze_, 2 + random_below(1 + random_below(10)));
    const std::vector<std::uint8_t> tries(maze_.cell_count());
    return {draft, draft, {worth, worth}, {tries, tries}};
}

Outcome Mending::step() {
    if (now_.draft.is_whole()) {
        for (const Way way : both_ways) {
            now_.draft.line(way).lay_on(context_.trails());
        }
        return Outcome::solved;
    }
    // Trades within a patch and on the whole board can differ, so mending may go in circles.
    if (constexpr std::size_t longest = 40'000; now_.draft.length() > longest) {
        now_ = new_attempt();
    } else if (const std::optional<Trouble> trouble = least_tried()) {
        mend(*trouble);
    } else {
        end_round();
    }
    return Outcome::searching;
}

Bitboard Mending::around(Bitboard cells, int steps) const {
    meter_.charge(steps * (10 + 8 * maze_.word_count()));
    for (; steps > 0; --steps) {
        cells = maze_.widened(cells) & maze_.floor();
    }
    return cells;
}

// Those far from the player must wait.
Bitboard Mending::troubles(Way way) const {
    const Situation& end = now_.draft.line(way).end();
    const Bitboard agreed = end.boxes & now_.draft.line(reverse(way)).end().boxes;
    return around(end.reach, 3) - end.reach - agreed;
}

std::optional<Mending::Trouble> Mending::least_tried() {
    std::optional<Trouble> best;
    std::pair<std::uint8_t, std::uint64_t> least{most_tries, 0};
    for (const Way way : both_ways) {
        const std::uint64_t salt = mix(seed_, ++draws_);
        for (const Cell cell : troubles(way)) {
            meter_.charge(7);
            if (const std::pair rank{now_.tries[way][cell], mix(salt, cell)}; rank < least) {
                least = rank;
                best = {way, cell};
            }
        }
    }
    return best;
}

// A second try moves more boxes and looks further.
void Mending::mend(Trouble trouble) {
    const Way way = trouble.way;
    const std::uint8_t tries = ++now_.tries[way][trouble.cell];
    // A patch has four middle cells, and the trouble may be any of them.
    const int corner = random_below(4);
    const PatchSearch::Task task{
        .trouble = trouble.cell,
        .middle = static_cast<Cell>(trouble.cell - corner % 2 - corner / 2 * maze_.offset(2)),
        .boxes = 2 * tries + random_below(5),
        .expansions = 10 * tries};
    const std::vector<Shove> shoves = searches_[way].improve(
        now_.draft.line(way).end(), now_.draft.couples(), now_.worth[way], task);
    if (shoves.empty()) {
        for (const Cell cell : around(maze_.just(trouble.cell), 1)) {
            now_.tries[way][cell] = std::max(now_.tries[way][cell], tries);
        }
        return;
    }
    for (const Shove shove : shoves) {
        reopen(now_.draft.change(way, [&](Line& line) { line.add(shove); }));
    }
}

void Mending::reopen(const Bitboard& cells) {
    for (const Cell cell : cells) {
        now_.tries.forward[cell] = now_.tries.backward[cell] = 0;
    }
}

int Mending::score_of(const Draft& draft) const {
    int score = draft.gap();
    for (const Way way : both_ways) {
        score += now_.worth[way].of(maze_.floor() - draft.line(way).end().reach);
    }
    return score;
}

// No patch gains any more. Keeps the better draft, and disturbs it.
void Mending::end_round() {
    meter_.charge(750 + 10 * maze_.box_count() + now_.draft.length());
    const int score = score_of(now_.draft);
    if (score <= score_of(now_.kept)) {
        now_.kept = now_.draft;
    } else {
        now_.draft = now_.kept;
    }
    now_.idle_rounds = score < now_.best_score ? 0 : now_.idle_rounds + 1;
    now_.best_score = std::min(now_.best_score, score);

    std::vector<Cell> cells;
    for (const Way way : both_ways) {
        for (const Cell cell : troubles(way)) {
            cells.push_back(cell);
        }
    }
    // A backward line that stays short may have begun in the wrong region.
    const std::size_t pulls = now_.draft.line(Way::pull).length();
    if (cells.empty() || now_.idle_rounds > patience_) {
        now_ = new_attempt();
        patience_ += 30;
    } else if (finishes_.size() > 1 && random_below(20 + pulls) < 10) {
        reopen(now_.draft.change(Way::pull, [&](Line& line) { line.start_from(any_finish()); }));
        std::ranges::fill(now_.tries.backward, 0);
    } else {
        ruin(cells[random_below(cells.size())]);
    }
}

// Makes the trouble count for more, and takes back shoves round it in one line or both.
void Mending::ruin(Cell cell) {
    now_.draft.blame(cell);
    reopen(around(maze_.just(cell), 1));
    const std::size_t length = now_.draft.length();
    const int spared = random_below(3);
    for (const Way way : both_ways) {
        if (const Situation& end = now_.draft.line(way).end(); !(end.reach | end.boxes).has(cell)) {
            now_.worth[way].prize(cell);
        }
        if (static_cast<int>(way) != spared) {
            const Bitboard zone = around(maze_.just(cell), 3 + random_below(5));
            const int count = 1 + random_below(std::size_t{1} << random_below(6));
            reopen(now_.draft.change(way, [&](Line& line) { line.take_back(zone, count); }));
        }
    }
    // So much would take long to mend, and seldom pays.
    if (constexpr std::size_t most_lost = 90; now_.draft.length() + most_lost < length) {
        now_.draft = now_.kept;
        std::ranges::fill(now_.tries.forward, most_tries);
        std::ranges::fill(now_.tries.backward, most_tries);
    }
}

}  // namespace sokoscope::solver
