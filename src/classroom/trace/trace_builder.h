#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classroom/trace/trace.h"
#include "classroom/trace/trace_text.h"

// What the readers of paths, boards and coordinates share.
namespace sokoscope {

struct TraceBuilder {
    Trace trace;
    TraceText source;
    const Assignment& assignment;
    std::size_t memory_bytes;

    PrintedLines printed_lines() const { return {source.text, assignment.keys, source.first_line}; }

    // Throws TraceError at the memory limit.
    TraceLine& add_line(int number);
    void note_h(TraceLine& line, const PrintedLine& printed);
    // For a line that is no state. Returns false if the trace ends here, because a solution
    // follows.
    bool pass_over(const PrintedLine& printed);
    // For a line that shows the pieces. They need not be on the floor, nor all be there.
    void place_pieces(TraceLine& line, Position position, std::size_t players);

    // Drops a solution that was printed state by state after the search, but for its last state.
    void drop_replayed_solution();
};

void read_paths(TraceBuilder& builder, const std::string& label);
void read_boards(TraceBuilder& builder);
void read_coordinates(TraceBuilder& builder);

// The usual ways to write coordinates by which the numbers are the level's start, with a bit for
// each.
std::uint64_t ways_to_read_as_start(const std::vector<int>& numbers, const Level& level);

}  // namespace sokoscope
