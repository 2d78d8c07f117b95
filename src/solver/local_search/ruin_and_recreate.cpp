#include "solver/local_search/ruin_and_recreate.h"

namespace sokoscope::solver {
namespace {

// These were found by tuning. Where a number is drawn at random, a "spread" says how many
// different values it can take.
constexpr int least_cell_weight = 1;
constexpr int cell_weight_spread = 7;
constexpr int most_steps_to_defect = 3;
constexpr std::uint8_t most_tries = 2;
constexpr int boxes_per_try = 2;
constexpr int boxes_spread = 5;
constexpr int expansions_per_try = 20;
constexpr int more_patience_per_attempt = 30;
constexpr int least_ruin_radius = 3;
constexpr int ruin_radius_spread = 5;
constexpr int ruin_doublings_spread = 8;  // A ruin takes back up to 1, 2, 4 ... or 128 moves.
constexpr int percent_in_both_halves = 33;
constexpr int percent_with_random_moves = 30;
constexpr int most_random_moves = 8;
constexpr int radius_of_random_moves = 2;
constexpr int worsening_accepted = 4;  // About two pushes.
// With no pulls, a round tries another finish half of the time. With this many, a quarter.
constexpr int pulls_to_trust_finish = 20;

std::vector<Cell> live_finishes(ThreadContext& context) {
    const Maze& maze = context.maze();
    const std::vector<Cell> all = context.first_players(SearchDirection::backward);
    std::vector<Cell> live = all;
    std::erase_if(live, [&](Cell player) {
        return context.tables(SearchDirection::backward)
                   .pruner.broken_rule(maze.situation(maze.goals(), player), std::nullopt) !=
               nullptr;
    });
    return live.empty() ? all : live;
}

}  // namespace

RuinAndRecreate::RuinAndRecreate(ThreadContext& context, std::uint64_t seed)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      random_(seed),
      finishes_(live_finishes(context)),
      pair_costs_(maze_, meter_),
      searches_{{context, SearchDirection::forward, pair_costs_},
                {context, SearchDirection::backward, pair_costs_}},
      now_(new_attempt()) {}

// Some levels must be kept more open than others, so each attempt values mobility differently.
RuinAndRecreate::Attempt RuinAndRecreate::new_attempt() {
    pair_costs_.forget_penalties();
    const PartialSolution partial(
        {{context_.tables(SearchDirection::forward).generator, maze_.start_player(), meter_},
         {context_.tables(SearchDirection::backward).generator, any_finish(), meter_}},
        pair_costs_);
    const Mobility mobility(
        maze_, least_cell_weight + random_.below(1 + random_.below(cell_weight_spread)));
    const std::vector<std::uint8_t> tries(maze_.cell_count());
    return {partial, partial, {mobility, mobility}, {tries, tries}};
}

void RuinAndRecreate::restart() {
    now_ = new_attempt();
    if (Observer* observer = meter_.observer()) {
        observer->restarts();
    }
}

Outcome RuinAndRecreate::step() {
    if (now_.partial.is_complete()) {
        for (const SearchDirection direction : both_directions) {
            now_.partial.half(direction).store_in(context_.transpositions());
        }
        return Outcome::solved;
    }
    // A patch may pair the boxes differently from the whole board, so the search can go in circles.
    if (constexpr std::size_t longest = 40'000; now_.partial.length() > longest) {
        restart();
    } else if (const std::optional<Defect> defect = least_tried()) {
        recreate(*defect);
    } else {
        end_round();
    }
    return Outcome::searching;
}

Bitboard RuinAndRecreate::around(Bitboard cells, int steps) const {
    meter_.charge(steps * (10 + 8 * maze_.word_count()));
    for (; steps > 0; --steps) {
        cells = maze_.widened(cells) & maze_.floor();
    }
    return cells;
}

// Lists only the defects near the player's reach. The others must wait.
Bitboard RuinAndRecreate::defects(SearchDirection direction) const {
    const Situation& end = now_.partial.half(direction).end();
    const Bitboard agreed = end.boxes & now_.partial.half(reverse(direction)).end().boxes;
    return around(end.reach, most_steps_to_defect) - end.reach - agreed;
}

std::optional<RuinAndRecreate::Defect> RuinAndRecreate::least_tried() {
    std::optional<Defect> best;
    std::pair<std::uint8_t, std::uint64_t> least{most_tries, 0};
    for (const SearchDirection direction : both_directions) {
        const std::uint64_t salt = random_.bits();
        for (const Cell cell : defects(direction)) {
            meter_.charge(7);
            if (const std::pair rank{now_.tries[direction][cell], mix(salt, cell)}; rank < least) {
                least = rank;
                best = {direction, cell};
            }
        }
    }
    return best;
}

// A second try moves more boxes and looks further.
void RuinAndRecreate::recreate(Defect defect) {
    const SearchDirection direction = defect.direction;
    const std::uint8_t tries = ++now_.tries[direction][defect.cell];
    // A patch has four middle cells. It is placed so that the defect is on one of them.
    const int corner = random_.below(4);
    const PatchSearch::Task task{
        .defect = defect.cell,
        .middle = static_cast<Cell>(defect.cell - corner % 2 - corner / 2 * maze_.stride()),
        .boxes = boxes_per_try * tries + random_.below(boxes_spread),
        .expansions = expansions_per_try * tries};
    const std::vector<BoxMove> box_moves = searches_[direction].improve(
        now_.partial.half(direction).end(), now_.partial.pairs(), now_.mobility[direction], task);
    if (box_moves.empty()) {
        for (const Cell cell : around(maze_.just(defect.cell), 1)) {
            now_.tries[direction][cell] = std::max(now_.tries[direction][cell], tries);
        }
        return;
    }
    for (const BoxMove box_move : box_moves) {
        add(direction, box_move);
    }
}

void RuinAndRecreate::add(SearchDirection direction, BoxMove box_move) {
    reopen(now_.partial.change(direction, [&](HalfSolution& half) { half.add(box_move); }));
}

void RuinAndRecreate::reopen(const Bitboard& cells) {
    for (const Cell cell : cells) {
        now_.tries.forward[cell] = now_.tries.backward[cell] = 0;
    }
}

int RuinAndRecreate::score_of(const PartialSolution& partial) const {
    int score = partial.cost();
    for (const SearchDirection direction : both_directions) {
        score += now_.mobility[direction].of(maze_.floor() - partial.half(direction).end().reach);
    }
    return score;
}

// Called when no patch improves the solution any more. Goes back to the last solution if this one
// is clearly worse, and then disturbs it.
void RuinAndRecreate::end_round() {
    meter_.charge(750 + 10 * maze_.box_count() + now_.partial.length());
    const int score = score_of(now_.partial);
    if (score <= score_of(now_.kept) + worsening_accepted) {
        now_.kept = now_.partial;
    } else {
        now_.partial = now_.kept;
    }
    now_.idle_rounds = score < now_.best_score ? 0 : now_.idle_rounds + 1;
    now_.best_score = std::min(now_.best_score, score);

    std::vector<Cell> cells;
    for (const SearchDirection direction : both_directions) {
        for (const Cell cell : defects(direction)) {
            cells.push_back(cell);
        }
    }
    // If the backward half stays short, the player may be in the wrong region of the solved board.
    const std::size_t pulls = now_.partial.half(SearchDirection::backward).length();
    if (cells.empty() || now_.idle_rounds > patience_) {
        restart();
        patience_ += more_patience_per_attempt;
    } else if (finishes_.size() > 1 &&
               random_.below(pulls_to_trust_finish + pulls) < pulls_to_trust_finish / 2) {
        reopen(now_.partial.change(SearchDirection::backward,
                                   [&](HalfSolution& half) { half.start_from(any_finish()); }));
        std::ranges::fill(now_.tries.backward, 0);
    } else {
        ruin(cells[random_.below(cells.size())]);
    }
}

void RuinAndRecreate::take_back(SearchDirection direction, Cell defect) {
    const Bitboard zone =
        around(maze_.just(defect), least_ruin_radius + random_.below(ruin_radius_spread));
    const int count = 1 + random_.below(std::size_t{1} << random_.below(ruin_doublings_spread));
    reopen(now_.partial.change(direction, [&](HalfSolution& half) {
        const Situation before = half.end();
        const std::size_t length = half.length();
        half.take_back(zone, count);
        if (Observer* observer = meter_.observer()) {
            observer->ruins(direction, before, zone, defect, length - half.length());
        }
    }));
}

// Taking moves back only leads to positions that were seen before. Random moves lead to new ones,
// and may give the other half something that it can match.
void RuinAndRecreate::move_at_random(SearchDirection direction, Cell defect) {
    DirectionTables& tables = context_.tables(direction);
    const Bitboard zone = around(maze_.just(defect), radius_of_random_moves);
    for (int tries = 1 + random_.below(most_random_moves); tries > 0; --tries) {
        const Situation& end = now_.partial.half(direction).end();
        const Bitboard boxes = tables.generator.movable(end) & zone;
        meter_.charge(work_to_visit(maze_.word_count()));
        if (boxes.empty()) {
            break;
        }
        BoxMove box_move{random_.cell_of(boxes)};
        do {
            box_move.side = random_.below(all_sides.size());
        } while (!tables.generator.can_move(end, box_move));
        if (tables.pruner.broken_rule(tables.generator.after(end, box_move), std::nullopt) ==
            nullptr) {
            add(direction, box_move);
        }
    }
    for (const Cell cell : zone) {
        now_.tries[reverse(direction)][cell] = 0;
    }
}

// Adds a penalty for the defect. Then it takes back moves near it, in one half or in both, or makes
// random moves there.
void RuinAndRecreate::ruin(Cell cell) {
    now_.partial.penalise_pairs_at(cell);
    reopen(around(maze_.just(cell), 1));
    for (const SearchDirection direction : both_directions) {
        if (const Situation& end = now_.partial.half(direction).end();
            !(end.reach | end.boxes).has(cell)) {
            now_.mobility[direction].add_bonus(cell);
        }
    }
    const std::size_t length = now_.partial.length();
    const SearchDirection direction = both_directions[random_.below(both_directions.size())];
    if (random_.in_percent_of_cases(percent_with_random_moves)) {
        if (random_.below(2) == 0) {
            take_back(direction, cell);
        }
        move_at_random(direction, cell);
    } else {
        take_back(direction, cell);
        if (random_.in_percent_of_cases(percent_in_both_halves)) {
            take_back(reverse(direction), cell);
        }
    }
    // If the ruin took back very many moves, recreating them would be slow and seldom pays.
    if (constexpr std::size_t most_lost = 300; now_.partial.length() + most_lost < length) {
        now_.partial = now_.kept;
        std::ranges::fill(now_.tries.forward, most_tries);
        std::ranges::fill(now_.tries.backward, most_tries);
    }
}

}  // namespace sokoscope::solver
