#include "classroom/trace/hearing.h"

#include <fmt/format.h>

#include "classroom/trace/follower.h"
#include "classroom/trace/program_grade.h"
#include "core/words.h"
#include "formats/error.h"

namespace sokoscope {

Hearing hear(const HandedTrace& handed, Truth& truth, const Assignment& assignment,
             std::size_t memory_bytes) {
    Hearing hearing{&handed};
    if (!handed.read) {
        return {
            .handed = &handed,
            .doubt = Doubt{std::string(no_trace_handed_in), "There is no file for this level."}};
    }
    const auto unreadable = [&](const std::string& cause, int line) {
        const bool is_too_large = cause == trace_too_large;
        return Hearing{
            .handed = &handed,
            .doubt = Doubt{is_too_large ? "The check reached a limit" : "No trace could be read",
                           fmt::format("The trace cannot be read{}: {}.",
                                       line > 0 ? " at line " + with_commas(line) : "", cause)},
            .error = is_too_large ? std::nullopt : std::optional(TraceError(cause, line))};
    };
    try {
        Trace trace =
            read_trace({handed.read(), handed.first_line}, truth.level(), assignment, memory_bytes);
        hearing.doubt = doubt_about_form(trace, assignment);
        if (!hearing.doubt) {
            hearing.exhibit = std::make_unique<Exhibit>(std::move(trace), truth);
            hearing.exhibit->check_h(assignment);
            hearing.faults = find_faults(*hearing.exhibit, assignment);
            hearing.doubt = doubt_about_evidence(*hearing.exhibit, assignment);
        }
    } catch (const TraceError& error) {
        return unreadable(error.what(), error.line);
    } catch (const FormatError& error) {
        return unreadable(error.cause(), error.line());
    }
    return hearing;
}

}  // namespace sokoscope
