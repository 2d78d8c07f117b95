#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/course/roster.h"
#include "classroom/course/zip.h"
#include "core/level.h"

namespace sokoscope {

// The files of one student.
struct HandIn {
    Person person;
    std::map<std::size_t, LazyFile> traces;  // By level, from 1.
    std::optional<LazyFile> all_in_one;      // If no file has a level's number in its name.
};

// The files of a folder or a zip, or else these very files. Throws FormatError.
std::vector<LazyFile> files_at(const std::vector<std::filesystem::path>& paths);

// The level that a file such as "3.txt" or "trace-03.log" is a trace of.
std::optional<std::size_t> level_in_file_name(const std::string& name);

// Reads a folder or a zip that has a folder or a zip for each student, as Moodle and Canvas name
// them or under any name. Several files are the traces of one student. Throws FormatError if there
// is no student, but never for one student's file: that fails only when it is read.
std::vector<HandIn> read_hand_ins(const std::vector<std::filesystem::path>& paths);

// Whether a folder or a zip holds traces, and not levels.
bool holds_traces(const std::filesystem::path& path, const Level& any_level);

// Gives each student the name and labels that the list has, and adds those who handed nothing in.
// Returns the names of the students who are not on the list.
std::vector<std::string> join_roster(std::vector<HandIn>& hand_ins,
                                     const std::vector<RosterEntry>& roster);

}  // namespace sokoscope
