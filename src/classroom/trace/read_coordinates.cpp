#include <algorithm>

#include "classroom/trace/trace_builder.h"

namespace sokoscope {
namespace {

// How a program writes a state as numbers. The first state is the start, which shows the way.
struct Notation {
    std::size_t skipped = 0;  // Numbers in front, such as a count.
    bool row_first = true;
    bool player_first = true;
    int origin = 0;

    Position position_of(const std::vector<int>& numbers, const Level& level) const {
        const Board& board = level.board;
        Position position;
        for (std::size_t piece = 0; piece <= level.start.boxes.size(); ++piece) {
            const int x = numbers[skipped + 2 * piece + (row_first ? 1 : 0)] - origin;
            const int y = numbers[skipped + 2 * piece + (row_first ? 0 : 1)] - origin;
            const bool is_inside = x >= 0 && y >= 0 && x < board.width() && y < board.height();
            const bool is_player = piece == (player_first ? 0 : level.start.boxes.size());
            (is_player ? position.player : position.boxes.emplace_back()) =
                is_inside ? board.cell_at(x, y) : 0;
        }
        std::ranges::sort(position.boxes);
        return position;
    }
};

std::vector<Notation> notations_of_start(const std::vector<int>& numbers, const Level& level) {
    constexpr std::size_t most_skipped = 2;
    std::vector<Notation> found;
    for (std::size_t skipped = 0;
         skipped <= most_skipped && skipped + 2 * level.start.boxes.size() + 2 <= numbers.size();
         ++skipped) {
        for (int way = 0; way < 2 * 2 * 3; ++way) {
            const Notation notation{skipped, way % 2 == 0, way / 2 % 2 == 0, (way / 4 + 1) % 3 - 1};
            const Position position = notation.position_of(numbers, level);
            if (position.player == level.start.player && position.boxes == level.start.boxes) {
                found.push_back(notation);
            }
        }
    }
    return found;
}

// A start may fit several notations. The lines after it tell them apart: each is near an earlier
// one.
int fit_of(const Notation& notation, PrintedLines lines, std::size_t count,
           const TraceBuilder& builder) {
    constexpr int enough = 200;
    const Level& level = builder.trace.level();
    StateSpace reached(level, builder.trace.states.metric());
    reached.edges_from(0);
    int fit = 0;
    for (int tried = 0; tried < enough; ++tried) {
        const PrintedLine* line = lines.next();
        if (line == nullptr || line->numbers.size() != count) {
            continue;
        }
        Position position = notation.position_of(line->numbers, level);
        position.weights = level.start.weights;
        const auto is_floor = [&](Cell cell) { return level.board.is_floor(cell); };
        if (is_floor(position.player) && std::ranges::all_of(position.boxes, is_floor)) {
            if (const std::optional<StateId> state = reached.find(position)) {
                reached.edges_from(*state);
                ++fit;
            }
        }
    }
    return fit;
}

}  // namespace

std::uint64_t ways_to_read_as_start(const std::vector<int>& numbers, const Level& level) {
    std::uint64_t ways = 0;
    for (const Notation& way : notations_of_start(numbers, level)) {
        const int order = (way.row_first ? 1 : 0) + (way.player_first ? 2 : 0);
        ways |=
            std::uint64_t{1} << (12 * static_cast<int>(way.skipped) + 4 * (way.origin + 1) + order);
    }
    return ways;
}

void read_coordinates(TraceBuilder& builder) {
    const Level& level = builder.trace.level();
    std::optional<Notation> notation;
    std::size_t count = 0;
    PrintedLines lines = builder.printed_lines();
    for (const PrintedLine* line = lines.next(); line != nullptr; line = lines.next()) {
        if (const auto ways =
                notation ? std::vector<Notation>{} : notations_of_start(line->numbers, level);
            !ways.empty()) {
            count = line->numbers.size();
            notation = std::ranges::max(
                ways, {}, [&](const Notation& way) { return fit_of(way, lines, count, builder); });
        }
        if (notation && line->numbers.size() == count) {
            TraceLine& added = builder.add_line(line->number);
            builder.note_h(added, *line);
            builder.place_pieces(added, notation->position_of(line->numbers, level), 1);
        } else if (!builder.pass_over(*line)) {
            break;
        }
    }
    if (!notation) {
        throw TraceError("no line has the coordinates of this level's start", 0);
    }
}

}  // namespace sokoscope
