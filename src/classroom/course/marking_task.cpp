#include "classroom/course/marking_task.h"

#include <fmt/format.h>

#include <algorithm>

#include "classroom/course/hand_ins.h"
#include "classroom/trace/grader.h"
#include "core/words.h"
#include "formats/encoding.h"
#include "formats/read.h"

namespace sokoscope {
namespace {

std::string text_of_file(const LazyFile& file, const Grader& grader) {
    const std::size_t limit =
        std::min(max_trace_bytes, grader.allowance().limits().memory_bytes / 2);
    return formats::decode_text(file.read(limit), {}, limit);
}

// The traces refer to `whole`, which holds the text if it is all in one file.
std::vector<HandedTrace> traces_in(const HandIn& hand_in, const Grader& grader,
                                   std::string& whole) {
    std::vector<HandedTrace> traces;
    const auto reader_of = [&](const LazyFile& file) {
        return [&] { return text_of_file(file, grader); };
    };
    try {
        whole = hand_in.all_in_one ? text_of_file(*hand_in.all_in_one, grader) : "";
        traces = grader.cases_in(whole);
    } catch (const FormatError& error) {
        for (std::size_t level = 0; level < grader.levels().size(); ++level) {
            traces.push_back(
                {level, [cause = error.cause()]() -> std::string { throw FormatError(cause); }});
        }
    }
    for (std::size_t level = traces.size(); level < grader.levels().size(); ++level) {
        HandedTrace& trace = traces.emplace_back(HandedTrace{level});
        if (const auto file = hand_in.traces.find(level + 1); file != hand_in.traces.end()) {
            trace.read = reader_of(file->second);
        } else if (hand_in.all_in_one && grader.levels().size() == 1) {
            trace.read = reader_of(*hand_in.all_in_one);
        }
    }
    return traces;
}

std::vector<HandIn> hand_ins_for(const MarkingTask& task, std::vector<std::string>& warnings) {
    std::vector<HandIn> hand_ins = read_hand_ins(task.submissions);
    if (task.roster) {
        const std::string list = task.roster->string();
        for (const std::string& name :
             join_roster(hand_ins,
                         read_roster(read_text_file(*task.roster, task.reading.encoding), list))) {
            warnings.push_back(
                fmt::format("{}: {} is not on this list, or not only once", list, name));
        }
    }
    return hand_ins;
}

std::vector<LazyFile> files_of_own_levels(const MarkingTask& task) {
    try {
        return task.own_levels ? files_at({*task.own_levels}) : std::vector<LazyFile>();
    } catch (FormatError& error) {
        error.name_file(task.own_levels.value_or("").string());
        throw;
    }
}

// Throws FormatError.
std::vector<Level> own_levels_of(const Person& person, std::span<const LazyFile> files,
                                 const MarkingTask& task) {
    const auto own = std::ranges::find_if(files, [&](const LazyFile& file) {
        const std::string name = file.name.substr(file.name.rfind('/') + 1);
        return place_in_roster({{person}}, {name.substr(0, name.rfind('.'))}).has_value();
    });
    const std::string folder = task.own_levels.value_or("").string();
    if (own == files.end()) {
        throw FormatError("no file has the name or the id of " + person.name, 0, folder);
    }
    const Collection collection =
        read_collection(own->read(max_file_bytes), folder + '/' + own->name, task.reading);
    std::vector<Level> levels;
    for (const Entry& entry : collection.entries) {
        if (entry.problem) {
            throw FormatError(message_about(collection, levels.size(), *entry.problem));
        }
        levels.emplace_back(entry.grid);
    }
    if (task.end > levels.size()) {
        throw FormatError("the file has only " + counted(levels.size(), "level", "levels"), 0,
                          collection.file);
    }
    return levels;
}

}  // namespace

MarkedClass mark_class(const MarkingTask& task, const Limits& limits, const std::stop_token& stop,
                       const std::function<void(std::size_t, std::size_t)>& report) {
    MarkedClass marked;
    const std::vector<HandIn> hand_ins = hand_ins_for(task, marked.warnings);
    const std::vector<LazyFile> own_files = files_of_own_levels(task);
    std::optional<Grader> grader(std::in_place, task.levels, task.assignment, limits, stop);
    for (std::size_t index = 0; index < hand_ins.size() && !stop.stop_requested(); ++index) {
        report(index, hand_ins.size());
        const HandIn& hand_in = hand_ins[index];
        StudentMark mark{.person = hand_in.person, .hand_in = index};
        try {
            if (task.own_levels) {
                mark.own_levels = own_levels_of(mark.person, own_files, task);
                grader.emplace(mark.own_levels, task.assignment, limits, stop);
            }
        } catch (const FormatError& error) {
            marked.left_out.emplace_back(error.what());
            continue;
        }
        std::string whole;
        const std::vector<HandedTrace> traces = traces_in(hand_in, *grader, whole);
        mark.grade = grader->grade(
            std::span(traces).first(task.end.value_or(traces.size())).subspan(task.first),
            hand_in.all_in_one.has_value());
        marked.marks.push_back(std::move(mark));
    }
    return marked;
}

std::pair<std::string, int> trace_in(const MarkingTask& task, const StudentMark& mark,
                                     std::size_t level) {
    std::vector<std::string> warnings;
    const std::vector<HandIn> hand_ins = hand_ins_for(task, warnings);
    const Grader grader(task.levels_of(mark), task.assignment);
    std::string whole;
    const HandedTrace trace = traces_in(hand_ins.at(mark.hand_in), grader, whole).at(level);
    if (!trace.read) {
        throw FormatError("there is no file for this level");
    }
    return {trace.read(), trace.first_line};
}

}  // namespace sokoscope
