#include "core/backward.h"

#include <gmock/gmock.h>

#include <chrono>
#include <map>
#include <random>
#include <set>
#include <thread>

#include "formats/reverse_moves.h"
#include "model/library/my_solutions.h"
#include "model/play/play.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

// The box must go two squares right and then one down.
constexpr std::string_view room_with_a_turn =
    "      \n"
    "@$    \n"
    "   .# \n"
    "####  \n";

class BackwardPlay : public testing::Test {
protected:
    void open(std::string_view rows, std::vector<SavedMoves> in_file = {}) {
        Entry entry = entry_of(Grid::from_symbols(rows));
        entry.solutions = std::move(in_file);
        workspace.open(Collection{.entries = {entry}});
        play.update({});
    }
    void keys(std::string_view lurd, bool may_pull = true) {
        for (const Direction direction : route_of(lurd)) {
            play.step(direction, may_pull);
        }
    }
    void click(int x, int y) { play.click(play.game().level().board.cell_at(x, y)); }

    PullHint::State ask_and_wait() {
        play.ask_for_pull();
        while (play.pull_hint().state() == PullHint::State::thinking) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            play.update({});
        }
        return play.pull_hint().state();
    }

    Workspace workspace;
    Play play{workspace};
};

TEST_F(BackwardPlay, HintsLeadToTheStartAndCountAsHelp) {
    open(room_with_a_turn);
    play.turn_round();
    for (int presses = 0; presses < 10 && play.joined_solution() == nullptr; ++presses) {
        ask_and_wait();
    }
    EXPECT_TRUE(play.best().empty());
    EXPECT_EQ(play.logbook().best_with_help().fewest_moves, "RRurD");
}

// Whether pulls can bring the game to the level's start, by plain exhaustive search.
bool can_be_pulled_to_start(const Level& level, const Position& from) {
    std::vector<Position> open{from};
    std::set<std::pair<Cell, std::vector<Cell>>> seen;
    while (!open.empty()) {
        const Position position = open.back();
        open.pop_back();
        if (seen.emplace(position.player, position.boxes).second) {
            for (const char letter : std::string_view("udlrUDLR")) {
                if (can_step_backward(level.board, position, letter, false)) {
                    step_backward(level.board, open.emplace_back(position), letter);
                }
            }
        }
    }
    return seen.contains({level.start.player, level.start.boxes});
}

TEST_F(BackwardPlay, AHintOrADeadEndIsAlwaysTrue) {
    open("      \n $ .# \n $#.  \n@     \n");
    play.turn_round();
    std::mt19937 random(1);
    std::map<PullHint::State, int> answers;
    for (int game = 0; game < 40; ++game) {
        play.restart();
        for (int key = 0; key < 500 && std::ssize(play.game().pushes()) <= game % 6; ++key) {
            play.step(all_directions[random() % 4]);
        }
        if (play.game().pushes().empty() || play.joined_solution() != nullptr) {
            continue;
        }
        const PullHint::State answer = ask_and_wait();
        ++answers[answer];
        if (answer == PullHint::State::shown) {
            play.ask_for_pull();
        }
        if (answer != PullHint::State::none_found) {
            EXPECT_EQ(can_be_pulled_to_start(play.game().level(), play.game().position()),
                      answer != PullHint::State::dead_end);
        }
    }
    EXPECT_GT(answers[PullHint::State::shown], 0);
    EXPECT_GT(answers[PullHint::State::dead_end], 0);
}

TEST_F(BackwardPlay, KeysHopBeforeTheFirstPullAndThenPullOrWalk) {
    open(room_with_a_turn);
    play.turn_round();
    keys("drrr");
    EXPECT_EQ(play.game().played(), "drrrrr");  // The last key hops over the box and the wall.
    keys("ullu", false);
    keys("du");
    EXPECT_EQ(play.game().played(), "drrrrrulludU");
    keys("d");  // The box is in the way now, and there are no more jumps.
    EXPECT_EQ(play.game().moves(), 12);
    play.undo();
    EXPECT_EQ(play.game().position().boxes, play.game().level().board.floor_goals());
}

TEST_F(BackwardPlay, JoinsTheGamesWhereTheyMeetFromEitherSide) {
    open(room_with_a_turn);
    play.turn_round();
    click(3, 2);
    click(3, 1);
    EXPECT_EQ(play.joined_solution(), nullptr);
    play.turn_round();
    keys("r");
    EXPECT_TRUE(play.best().empty());
    keys("r");
    ASSERT_NE(play.joined_solution(), nullptr);
    EXPECT_EQ(play.best().fewest_moves, "RRurD");

    play.logbook().forget(play.logbook().lines().front());
    play.undo();
    EXPECT_EQ(play.joined_solution(), nullptr);
    play.turn_round();
    keys("ldl");
    EXPECT_EQ(play.best().fewest_moves, "RRurD");
    EXPECT_TRUE(play.logbook().best_with_help().empty());
}

TEST_F(BackwardPlay, PastedPullsCountAsHelp) {
    open(room_with_a_turn);
    EXPECT_FALSE(play.replay_pulls("rrrUU"));
    EXPECT_FALSE(play.is_backward());
    ASSERT_TRUE(play.replay_pulls("rrrUldLL"));
    play.seek(SIZE_MAX);
    EXPECT_TRUE(play.best().empty());
    EXPECT_EQ(play.logbook().best_with_help().fewest_moves, "RRurD");
}

TEST_F(BackwardPlay, IsRefusedWhereThereIsNoSingleSolvedBoard) {
    open("@$ ..\n");
    play.turn_round();
    EXPECT_FALSE(play.is_backward());
    EXPECT_THAT(workspace.notices.showing().back().text, HasSubstr("as many boxes as goals"));
}

TEST_F(BackwardPlay, ReadsTheReverseMovesOfAFileAndWritesItsOwn) {
    open(room_with_a_turn, {{"Whole", "[3r]Uld2L"}, {"Part", "[rrr]U*ldL"}, {"Late", "[rrr]U[l]"}});
    const std::vector<KeptLine> lines = play.logbook().lines();
    EXPECT_EQ(lines[0].played.lurd, "RRurD");
    EXPECT_TRUE(lines[0].wins());
    EXPECT_THAT(lines[2].trouble, HasSubstr("before the first pull"));
    play.load(lines[1]);
    EXPECT_TRUE(play.is_backward());
    keys("l");
    EXPECT_EQ(
        with_my_solutions(*workspace.collection(), play.records()).entries[0].solutions[3].moves,
        "[rrr]Ul");
}

TEST(BackwardGames, DoNotMeetWhileThePlayerIsShutOff) {
    const Level level(Grid::from_symbols("@.$ \n"));
    ASSERT_TRUE(replay_backward(level, "rrR").legal());
    EXPECT_EQ(join_games(level, "", "rrR"), std::nullopt);
}

TEST(ReverseMoves, AreToldFromAListInBrackets) {
    EXPECT_TRUE(holds_pulls("[]U\n[rr]d"));
    for (const char* list : {"[uurr]", "[uuRR]", "[U, R]", "rr[]U"}) {
        EXPECT_FALSE(holds_pulls(list)) << list;
    }
    for (const char* broken : {"[rr", "[[r]]U", "[]U]", "U", "[]U{r}", "[]99999999999U"}) {
        EXPECT_THROW(read_reverse_moves(broken), FormatError) << broken;
    }
}

// The slow way: a breadth-first search over single steps, in which only this box may be pulled.
std::set<Cell> squares_by_pulling(const Game& game, Cell box) {
    const Board& board = game.level().board;
    std::set<Cell> squares;
    std::set<std::pair<Cell, Cell>> seen;
    std::vector<std::pair<Position, Cell>> queue{{game.position(), box}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const char letter : std::string_view("udlrUDLR")) {
            auto [position, cell] = queue[next];
            const Cell left = position.player;
            if (!can_step_backward(board, position, letter, false)) {
                continue;
            }
            step_backward(board, position, letter);
            if (is_push_letter(letter) && position.has_box(std::exchange(cell, left))) {
                continue;
            }
            if (seen.insert({position.player, cell}).second) {
                queue.emplace_back(position, cell);
                squares.insert(cell);
            }
        }
    }
    squares.erase(box);
    return squares;
}

TEST(BackwardGames, PullBoxesAsASlowSearchDoesAndJoinIntoRealSolutions) {
    int joined = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Level level = test::random_level(seed, 6, 2);
        std::mt19937 random(seed);
        Game game(level, {}, Game::Way::backward);
        for (int turn = 0; turn < 6 && can_play_backward(level); ++turn) {
            const Cell box = game.position().boxes[random() % level.start.boxes.size()];
            const BoxRoutes routes(game, box);
            const std::vector<Cell>& targets = routes.targets();
            if (!game.pushes().empty()) {
                ASSERT_EQ(std::set(targets.begin(), targets.end()), squares_by_pulling(game, box));
            }
            if (!targets.empty()) {
                const Cell target = targets[random() % targets.size()];
                game.play(moves_for(game, routes.pushes_to(target).value()));
                ASSERT_TRUE(game.position().has_box(target)) << seed;
            }
            const auto solution = join_games(level, "", game.played());
            const bool is_at_start = !game.pushes().empty() &&
                                     game.position().boxes == level.start.boxes &&
                                     walk_to(level.board, level.start, game.position().player);
            ASSERT_TRUE(solution ? replay(level, route_of(*solution)).solved : !is_at_start)
                << seed;
            joined += solution ? 1 : 0;
        }
        ASSERT_EQ(Game(level, game.history(), Game::Way::backward).position(), game.position());
    }
    EXPECT_GT(joined, 30);
}

using PlainLight = BackwardPlay;

TEST_F(PlainLight, WarnsOfADeadSquareButAsksNoSolver) {
    workspace.settings.light = Light::plain_deadlocks;
    open(room_with_a_turn);
    keys("r");
    EXPECT_EQ(play.shown_plain_deadlock(), nullptr);
    keys("drulur");
    ASSERT_NE(play.shown_plain_deadlock(), nullptr);
    EXPECT_FALSE(play.hints().thinking());
    EXPECT_FALSE(play.hints().shows_advice());

    workspace.settings.light = Light::off;
    EXPECT_EQ(play.shown_plain_deadlock(), nullptr);
    workspace.settings.light = Light::plain_deadlocks;
    play.go_back_from_deadlock();
    EXPECT_EQ(play.game().played(), "Rdr");
    EXPECT_FALSE(play.game().is_helped());
}

}  // namespace
}  // namespace sokoscope
