#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "search/author.h"
#include "search/record.h"

namespace sokoscope {

// A point to run to. It is made by next_layer(), next_prune() or Search::at_expansion(). Pass the
// same one to run_to() until the search is there.
struct Breakpoint {
    enum class Kind : std::uint8_t { expansion, layer, round, prune };

    Kind kind = Kind::expansion;
    std::uint64_t count = 0;   // The expansions, layers, rounds or prunes to reach.
    std::optional<Rule> rule;  // Count only this rule's prunes.
};

// BFS runs until this layer is expanded, and a search with rounds until this round is over. The
// others run until they store a deeper state.
Breakpoint next_layer(const Record& search);
Breakpoint next_prune(const Record& search, std::optional<Rule> rule = std::nullopt);

// A record with its controls. It lets the author write a slice at a time, within the limits, and it
// moves back and forth in time. For the algorithms themselves, start with breadth_first.cpp.
class Search : public Record {
public:
    static constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();
    static constexpr Clock::time_point no_deadline = Clock::time_point::max();

    explicit Search(const Level& level, const SearchOptions& options = {},
                    const Limits& limits = {}, const MakeAuthor& make_author = make_own_search);

    // Makes up to `count` expansions, and returns how many it made. It does some work even if the
    // deadline has passed. On a huge board, that may be less than one expansion.
    std::uint64_t advance(std::uint64_t count = unbounded,
                          Clock::time_point deadline = no_deadline);

    // Returns true once the breakpoint is reached or the search has ended. It returns false if the
    // deadline came first.
    bool run_to(const Breakpoint& breakpoint, Clock::time_point deadline = no_deadline);
    // The same with no deadline. Several times a second it asks whether to go on.
    bool run_while(const Breakpoint& breakpoint, const std::function<bool()>& goes_on);

    // It may lie in the past or in the future.
    static Breakpoint at_expansion(std::uint64_t expansion) { return {.count = expansion}; }
    static Breakpoint at_end() { return at_expansion(unbounded); }

    // Goes to an expansion that has been made. It goes no further than furthest().
    void seek(std::uint64_t expansion) { now_ = std::min(expansion, furthest()); }

private:
    void write_batch(std::uint64_t end);
    void check_limits();

    Limits limits_;
    std::optional<Author> author_;
    // This is freed when memory runs out, so that the program has room to say so.
    std::unique_ptr<char[]> reserve_;
};

}  // namespace sokoscope
