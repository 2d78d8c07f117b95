#include "host/job.h"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>
#include <span>
#include <thread>

#include "core/plain.h"
#include "host/team.h"

namespace sokoscope {
namespace {

template <typename T>
T carried(const T& value) {
    host::Serialized serialized;
    host::serialize(value, serialized);
    std::string_view bytes = serialized.bytes;
    T copy = host::deserialize<T>(bytes);
    EXPECT_TRUE(bytes.empty());
    return copy;
}

struct Luggage {
    std::optional<std::string> note;
    std::vector<bool> flags;
    std::map<std::string, std::set<int>> sets;
    std::array<std::string, 2> pair;
    std::variant<int, std::string> either;
    std::vector<Position> positions;
    std::optional<int> nothing;
    Grid grid;

    bool operator==(const Luggage&) const = default;
};

TEST(Serialize, CarriesEveryKindOfPlainValue) {
    const Luggage luggage{std::string("a\0b", 3),
                          {true, false},
                          {{"primes", {2, 3}}, {"", {}}},
                          {"left", "right"},
                          "words",
                          {{7, {8, 9}}, {}},
                          std::nullopt,
                          Grid::from_symbols("#@$.#\n# * ")};
    EXPECT_EQ(carried(luggage), luggage);
    EXPECT_EQ(carried(Luggage{}), Luggage{});
    EXPECT_EQ(*carried(std::make_shared<const Luggage>(luggage)), luggage);
}

TEST(Serialize, CarriesALevelFromTheMiddleOfAGame) {
    Level level(Grid::from_symbols("########\n#@$ .#$#\n#    #.#\n########"));
    take_step(level.board, level.start, Direction::right);
    const Level copy = carried(level);
    EXPECT_EQ(copy.start, level.start);
    EXPECT_EQ(copy.board.floor_cells(), level.board.floor_cells());
    EXPECT_EQ(copy.board.outside_boxes(), level.board.outside_boxes());
}

TEST(Serialize, NotesTheFilesThatAValueNames) {
    host::Serialized serialized;
    host::serialize(std::vector<std::filesystem::path>{"a.sok", "b.sok"}, serialized);
    EXPECT_EQ(serialized.paths, (std::vector<std::filesystem::path>{"a.sok", "b.sok"}));
}

struct WithPointer {
    int number;
    const char* text;
};
struct WithView {
    std::string_view words;
};
struct WithReference {
    const int& number;
};
class HidesPointer {
    [[maybe_unused]] const int* number_ = nullptr;
};

// None of these is copied as bytes, so serialize() looks inside and meets what it must refuse.
static_assert(host::Bytewise<Tile> && host::Bytewise<std::array<double, 3>>);
static_assert(!host::Bytewise<WithPointer> && !host::Bytewise<WithView> &&
              !host::Bytewise<WithReference> && !host::Bytewise<HidesPointer> &&
              !host::Bytewise<std::optional<const int*>> && !host::OnePiece<std::vector<WithView>>);
static_assert(host::borrows<const char*> && host::borrows<std::string_view> &&
              host::borrows<std::span<const int>> && host::borrows<WithReference> &&
              host::borrows<std::pair<int, const int&>>);
static_assert(!host::borrows<Luggage> && !host::borrows<std::pair<const std::string, int>>);

struct Errand {
    enum class Kind { answer, report_until_stopped, fail, use_all_memory };
    using Progress = std::string;

    Kind kind;

    int run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        if (kind == Kind::fail) {
            throw std::invalid_argument("no such thing");
        }
        if (kind == Kind::use_all_memory) {
            throw std::bad_alloc();
        }
        while (kind == Kind::report_until_stopped && !stop.stop_requested()) {
            report("busy");
            std::this_thread::yield();
        }
        return static_cast<int>(kind);
    }
    static int out_of_memory() { return -1; }
};

template <typename Poll>
auto awaited(Poll poll) {
    auto news = poll();
    for (; !news; news = poll()) {
        std::this_thread::yield();
    }
    return *news;
}

TEST(Job, ReportsProgressAndNeverDeliversCancelledWork) {
    Job<Errand> job;
    job.start({Errand::Kind::report_until_stopped});
    EXPECT_EQ(awaited([&] { return job.take_progress(); }), "busy");
    job.start({Errand::Kind::answer});
    EXPECT_EQ(job.take_progress(), std::nullopt);
    EXPECT_EQ(awaited([&] { return job.take(); }), 0);
    EXPECT_FALSE(job.pending());
}

TEST(Job, TurnsAFaultIntoWordsAndNoMemoryIntoAReply) {
    Job<Errand> job;
    job.start({Errand::Kind::fail});
    EXPECT_THROW(awaited([&] { return job.take(); }), JobFailure);
    job.start({Errand::Kind::use_all_memory});
    EXPECT_EQ(awaited([&] { return job.take(); }), -1);
}

// Each seat answers with its own number. A seat with none reports its index and goes on.
struct Lottery {
    using Progress = int;
    static constexpr int prize = 100;

    std::vector<std::optional<int>> numbers;
    Seat seat;

    int run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        while (!numbers[seat.index] && !stop.stop_requested()) {
            report(seat.index);
            std::this_thread::yield();
        }
        return numbers[seat.index] < 0 && !stop.stop_requested()
                   ? throw std::runtime_error("no number")
                   : numbers[seat.index].value_or(0);
    }
    static bool is_final(int number) { return number == prize; }
    static int rank_of(int number) { return number; }
};

TEST(Team, EndsAtAFinalReplyOrElseGivesTheBest) {
    Team<Lottery, int> team;
    const auto reply = [&] { return awaited([&] { return team.take(); }); };
    team.start({{std::nullopt, 200, Lottery::prize}}, 3);
    EXPECT_EQ(reply(), Lottery::prize);
    EXPECT_FALSE(team.pending());
    team.start({{7, 3}}, 2);
    EXPECT_EQ(reply(), 7);
    EXPECT_EQ(team.take(), std::nullopt);
    team.start({{std::nullopt, -1}}, 2);
    EXPECT_THROW(reply(), JobFailure);
    EXPECT_FALSE(team.pending());
}

TEST(Team, WaitsForEverySeatAndMeanwhileReportsTheBest) {
    Team<Lottery, int> team;
    team.start({{std::nullopt, 5}}, 2);
    EXPECT_TRUE(awaited([&] {
        EXPECT_EQ(team.take(), std::nullopt);
        return team.take_progress() == 5 ? std::optional(true) : std::nullopt;
    }));
    EXPECT_TRUE(team.pending());
}

}  // namespace
}  // namespace sokoscope
