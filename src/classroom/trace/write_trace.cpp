#include "classroom/trace/write_trace.h"

#include "classroom/trace/trace.h"
#include "search/record/recorder.h"

namespace sokoscope {

std::string trace_of(const Record& search) {
    constexpr std::string_view cut_short = "...\n";
    std::string text;
    for (std::uint64_t expansion = 1; expansion <= search.now(); ++expansion) {
        const StateId state = search.notes().tree.state_of(expansion);
        std::string line = state == 0 ? "-" : replay(search.level(), search.route(state)).lurd;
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
