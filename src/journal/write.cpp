#include "journal/write.h"

#include <algorithm>
#include <utility>

#include "journal/binder.h"
#include "journal/curator.h"
#include "journal/surveyor.h"
#include "journal/translator.h"
#include "solver/insertion/schedule.h"

namespace sokoscope::journal {
namespace {

using solver::Bitboard;
using solver::SearchDirection;
using solver::Situation;

class Writer : public solver::Observer {
public:
    Writer(const Level& level, Journal& journal, std::optional<std::uint64_t> bookmark)
        : level_(level), journal_(journal), binder_(journal, bookmark) {
        page().best[0] = {level.start};
    }

    void ask_for_page() { binder_.ask_for_page(); }

    void finish(SolveResult result) {
        binder_.begin_landmark();
        page().step.engine.reset();
        page().totals.counters = result.counters;
        if (result.status == Status::solved) {
            add_solution(replayed(level_, result.route).value());
        }
        binder_.close();
        journal_.result = std::move(result);
    }

    void enters(Phase phase, const solver::Maze& maze) override {
        if (translator_) {
            binder_.begin_landmark();
            binder_.discover(Discovery::phase);
        } else {
            translator_.emplace(level_, maze);
        }
        page().totals.phase = phase;
        page().totals.least_cost = 0;
        page().step.engine.reset();
        engine_.reset();
        work_ = 0;
        curator_.forget_numbers();
    }

    void takes_turn(std::string_view name, EngineKind kind, std::uint64_t work) override {
        credit(work);
        const Phase phase = page().totals.phase;
        std::vector<Engine>& engines = journal_.engines;
        engine_ = std::ranges::find_if(engines,
                                       [&](const Engine& engine) {
                                           return engine.name == name && engine.phase == phase;
                                       }) -
                  engines.begin();
        if (engine_ == engines.size()) {
            engines.push_back({std::string(name), kind, phase});
            page().efforts.emplace_back();
        }
    }

    void restarts() override {
        ++page().efforts[*engine_].restarts;
        binder_.discover(Discovery::restart);
    }

    void expands(const SolveCounters& counters, std::uint64_t work) override {
        credit(work);
        page().totals.counters = counters;
        binder_.begin_expansion();
        page().step.engine = engine_;
    }

    void reaches(SearchDirection direction, const Situation& situation) override {
        if (binder_.keeps_page()) {
            page().step.outlook = translator_->outlook(direction, situation);
        }
        offer_as_best(direction, situation);
    }

    void finds(const solver::Path& path, std::size_t meeting) override {
        constexpr std::size_t most_solutions = 8;
        std::optional<Solution> solution = translator_->solution(path, meeting);
        const std::vector<Solution>& known = journal_.solutions;
        if (!solution || known.size() >= most_solutions ||
            (!known.empty() && known.back().moves <= solution->moves &&
             known.back().pushes <= solution->pushes)) {
            return;
        }
        binder_.begin_landmark();
        page().step.engine = solution->engine = engine_;
        if (engine_ && surveyors_.contains(*engine_)) {
            surveyors_.at(*engine_).win();
        }
        add_solution(std::move(*solution));
    }

    void bounds(int least_cost) override {
        page().totals.least_cost = std::max(page().totals.least_cost, least_cost);
    }

    void learns(SearchDirection direction, const Situation& pattern) override {
        curator_.add(direction,
                     {translator_->outlook(direction, pattern), translator_->cells(pattern.boxes)});
    }
    void cuts_off(SearchDirection direction, std::size_t pattern) override {
        curator_.count(direction, pattern);
    }

    void plans(std::span<const solver::Trip> moves) override { surveyor().note_plan(moves); }
    void scouts() override { surveyor().note_scout(); }
    void begins_search(SearchDirection direction, const solver::Heuristic& heuristic) override {
        surveyor().begin(direction, heuristic);
    }
    void plays(Trail trail, const solver::Trip& move, bool is_advised) override {
        surveyor().play(trail, move, is_advised);
    }
    Trail appraises(Trail parent, const Appraisal& appraisal) override {
        return surveyor().place(parent, appraisal);
    }

    void recreates(SearchDirection direction, const Situation& before, const Bitboard& area,
                   Cell defect, std::span<const solver::BoxMove> moves) override {
        offer_as_best(direction, before);
        if (!binder_.keeps_page()) {
            return;
        }
        const solver::Maze& maze = translator_->maze();
        page().patch = patch_of(direction, before, area, defect);
        for (const auto [box, side] : moves) {
            page().patch->moves.push_back(
                {maze.level_cell(box), maze.level_cell(box + maze.travel(direction, side))});
        }
    }

    void ruins(SearchDirection direction, const Situation& before, const Bitboard& zone,
               Cell defect, std::size_t moves_undone) override {
        if (moves_undone > 0 && (binder_.keeps_page() || !page().ruin)) {
            page().ruin = patch_of(direction, before, zone, defect);
            page().ruin->moves_undone = moves_undone;
            page().step.is_ruin = true;
        }
    }

    void inserts(Cell start, std::span<const solver::BoxMove> pushes, const Bitboard& before,
                 const solver::Schedule& after) override {
        if (!binder_.keeps_page() && !after.absent().empty()) {
            return;
        }
        const solver::Maze& maze = translator_->maze();
        std::vector<Cell> way{maze.level_cell(start)};
        for (const auto [box, side] : pushes) {
            way.push_back(maze.level_cell(box - maze.offset(side)));
        }
        page().insertion = {.way = std::move(way),
                            .present = translator_->cells(after.first_position()),
                            .ejected = translator_->cells(before - after.first_position()),
                            .filled_goals = translator_->cells(maze.goals() - after.vacant_goals()),
                            .absent = after.absent().size()};
    }

private:
    // Boxes in place count for a position and floor that is shut off counts against it. Of two
    // that tie, the one with more boxes moved is better.
    using Rank = std::pair<int, int>;

    Page& page() { return binder_.page(); }

    Surveyor& surveyor() {
        return surveyors_.try_emplace(*engine_, *engine_, binder_, *translator_).first->second;
    }

    void credit(std::uint64_t work) {
        if (engine_ && work >= work_) {
            page().efforts[*engine_].work += work - work_;
        }
        work_ = std::max(work_, work);
    }

    void offer_as_best(SearchDirection direction, const Situation& situation) {
        const solver::Maze& maze = translator_->maze();
        const int placed = (situation.boxes & maze.targets(direction)).count();
        if (placed - 1 < ranks_[direction].first) {
            return;
        }
        const Rank rank{placed - maze.count_regions(situation.boxes),
                        (situation.boxes - maze.targets(reverse(direction))).count()};
        if (rank > ranks_[direction]) {
            binder_.discover(rank.first > ranks_[direction].first ? Discovery::progress
                                                                  : Discovery::none);
            ranks_[direction] = rank;
            page().best[static_cast<int>(direction)] = translator_->outlook(direction, situation);
        }
    }

    Patch patch_of(SearchDirection direction, const Situation& before, const Bitboard& area,
                   Cell defect) const {
        return {translator_->outlook(direction, before), translator_->cells(area),
                translator_->maze().level_cell(defect)};
    }

    void add_solution(Solution solution) {
        binder_.reserve(sizeof solution + 2 * solution.route.size());
        binder_.discover(Discovery::solution);
        journal_.solutions.push_back(std::move(solution));
        ++page().totals.solutions;
    }

    const Level& level_;
    Journal& journal_;
    Binder binder_;
    Curator curator_{journal_, binder_};
    std::optional<Translator> translator_;
    std::map<std::size_t, Surveyor> surveyors_;  // By engine.
    std::optional<std::size_t> engine_;          // The one whose turn it is.
    std::uint64_t work_ = 0;
    solver::ByDirection<Rank> ranks_{{-solver::unreachable, 0}, {-solver::unreachable, 0}};
};

}  // namespace

Journal solve_and_write(const Level& level, SolveOptions options,
                        std::optional<std::uint64_t> bookmark,
                        const std::function<void(const Journal&)>& report) {
    constexpr double seconds_between_reports = 0.25;
    Journal journal{.aim = options.aim};
    Writer writer(level, journal, bookmark);
    double next_report = 0;
    options.threads = 1;
    options.observer = &writer;
    options.on_progress = [&, also = options.on_progress](const SolveProgress& progress) {
        if (also) {
            also(progress);
        }
        if (report && progress.seconds >= next_report && !journal.pages.empty()) {
            next_report = progress.seconds + seconds_between_reports;
            report(journal);
            writer.ask_for_page();
        }
    };
    writer.finish(solve(level, options));
    return journal;
}

}  // namespace sokoscope::journal
