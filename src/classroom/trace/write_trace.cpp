#include "classroom/trace/write_trace.h"

#include "classroom/trace/trace.h"
#include "search/record/recorder.h"

namespace sokoscope {

namespace {

// A path from the start cannot name a state of the backward wave, so two waves print boards.
std::string line_for(const Record& search, StateId state) {
    if (search.has_two_waves()) {
        return (search.is_backward(state) ? "backward\n" : "forward\n") +
               to_grid(search.level().board, search.position(state)).to_symbols();
    }
    return search.parent(state) ? replay(search.level(), search.route(state)).lurd : "-";
}

}  // namespace

std::string trace_of(const Record& search) {
    constexpr std::string_view cut_short = "...\n";
    std::string text;
    for (std::uint64_t expansion = 1; expansion <= search.now(); ++expansion) {
        const StateId state = search.notes().tree.state_of(expansion);
        std::string line = line_for(search, state);
        if (const std::optional<int> h = search.h(state); h && h != infinite_h) {
            line += " h=" + std::to_string(*h);
        }
        if (text.size() + line.size() + cut_short.size() >= max_trace_bytes) {
            return text.append(cut_short);
        }
        text.append(line).push_back('\n');
    }
    return text.append(is_verdict(search.status()) ? "" : cut_short);
}

}  // namespace sokoscope
