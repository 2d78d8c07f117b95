#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "core/level.h"

// To add a heuristic, define make_NAME_heuristic() in a file of heuristics/ and give its name here.
#define SOKOSCOPE_HEURISTICS(each) each(none) each(misplaced) each(manhattan) each(matching)

namespace sokoscope {

#define SOKOSCOPE_ENUMERATOR(name) name,
enum class HeuristicKind : std::uint8_t { SOKOSCOPE_HEURISTICS(SOKOSCOPE_ENUMERATOR) };

#define SOKOSCOPE_HEURISTIC(name) HeuristicKind::name,
inline constexpr std::array all_heuristics{SOKOSCOPE_HEURISTICS(SOKOSCOPE_HEURISTIC)};

// The h of boxes that can never be solved. It is more than any real g + h, so such a state comes
// last.
inline constexpr int infinite_h = 1 << 30;

// h is a lower bound on the cost of the pushes that are still needed. It does not depend on where
// the player stands.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    // Works on the position for a moment. On a huge board that may not be enough. It then returns
    // nothing, and must be asked again about the same position.
    virtual std::optional<int> work_on(const Position& position) = 0;
    virtual std::size_t memory_bytes() const { return 0; }

    // This works until it has the answer.
    int value_of(const Position& position) {
        std::optional<int> h;
        while (!h) {
            h = work_on(position);
        }
        return *h;
    }
};

#define SOKOSCOPE_HEURISTIC_MAKER(name) \
    std::unique_ptr<Heuristic> make_##name##_heuristic(const Level& level);
SOKOSCOPE_HEURISTICS(SOKOSCOPE_HEURISTIC_MAKER)

// In rows and columns, through any wall.
int manhattan(const Board& board, Cell one, Cell other);
int manhattan_to_nearest(const Board& board, Cell from, std::span<const Cell> cells);  // Or 0.

// The level must outlive the heuristic.
std::unique_ptr<Heuristic> make_heuristic(HeuristicKind kind, const Level& level);

}  // namespace sokoscope
