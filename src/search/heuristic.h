#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/level.h"

// To add a heuristic, define make_NAME_heuristic() in a file of heuristics/ and give its name here.
#define SOKOSCOPE_HEURISTICS(each) each(none) each(misplaced) each(manhattan) each(matching)

namespace sokoscope {

#define SOKOSCOPE_ENUMERATOR(name) name,
enum class HeuristicKind : std::uint8_t { SOKOSCOPE_HEURISTICS(SOKOSCOPE_ENUMERATOR) };

#define SOKOSCOPE_HEURISTIC(name) HeuristicKind::name,
inline constexpr std::array all_heuristics{SOKOSCOPE_HEURISTICS(SOKOSCOPE_HEURISTIC)};

// The h of boxes that can never be solved: more than any real g + h, so they go last.
inline constexpr int infinite_h = 1 << 30;

// h: what the pushes that the boxes still need must cost, at least. It does not depend on the
// player.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    // Works for a moment on the position. On a huge board that may not be enough:
    // then it gives nothing, and must be asked again about the same one.
    virtual std::optional<int> work_on(const Position& position) = 0;
    virtual std::size_t memory_bytes() const { return 0; }

    // However long it takes.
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

// It refers to the level.
std::unique_ptr<Heuristic> make_heuristic(HeuristicKind kind, const Level& level);

}  // namespace sokoscope
