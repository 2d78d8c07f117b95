#include "classroom/course/gradebook.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::vector<std::string> label_headings(std::span<const StudentMark> marks) {
    std::vector<std::string> headings;
    for (const StudentMark& mark : marks) {
        for (const StudentLabel& label : mark.person.labels) {
            if (std::ranges::count(headings, label.heading) == 0) {
                headings.push_back(label.heading);
            }
        }
    }
    return headings;
}

std::string safe_file_stem(std::string_view name) {
    constexpr std::size_t most_bytes = 100;
    const std::string text = printable(name);
    std::string stem;
    for (std::string_view rest = text; !rest.empty() && stem.size() < most_bytes;
         rest.remove_prefix(first_character(rest).bytes)) {
        const bool is_safe =
            !is_one_of(rest[0], "/\\:*?\"<>|") && !(stem.empty() && is_one_of(rest[0], ". -"));
        stem += is_safe ? rest.substr(0, first_character(rest).bytes) : "_";
    }
    // Windows keeps names such as "con" and "com1" for devices.
    const std::string lower = lower_case(stem.substr(0, stem.find('.')));
    const bool is_device = lower == "con" || lower == "prn" || lower == "aux" || lower == "nul" ||
                           (lower.size() == 4 && is_digit(lower[3]) &&
                            (lower.starts_with("com") || lower.starts_with("lpt")));
    return stem.empty() || is_device ? "_" + stem : stem;
}

}  // namespace

std::string gradebook_of(std::span<const StudentMark> marks, const Points& points) {
    const std::vector<std::string> headings = label_headings(marks);
    std::string text = "student,";
    for (const std::string& heading : headings) {
        text += csv_cell(heading) + ',';
    }
    text += "score,causes,verdict,found";
    for (const LevelGrade& level :
         marks.empty() ? std::vector<LevelGrade>{} : marks[0].grade.levels) {
        text += fmt::format(",level_{}", level.level + 1);
    }
    for (const StudentMark& mark : marks) {
        text += '\n' + csv_cell(mark.person.name) + ',';
        for (const std::string& heading : headings) {
            const auto label =
                std::ranges::find(mark.person.labels, heading, &StudentLabel::heading);
            text += (label == mark.person.labels.end() ? "" : csv_cell(label->value)) + ',';
        }
        text += fmt::format("{},{},{},{}", score_of(mark.grade, points),
                            fmt::join(mark.grade.causes, " "), name_of(mark.grade.verdict()),
                            csv_cell(summary_of(mark.grade)));
        for (const LevelGrade& level : mark.grade.levels) {
            text += fmt::format(",{}", name_of(level.verdict));
        }
    }
    return std::string(mark_for_excel(text)) + text + '\n';
}

std::vector<std::string> lines_about(const LevelGrade& grade, const Level& level) {
    std::vector<std::string> lines;
    for (const ProvedFault& fault : grade.faults) {
        lines.push_back(fmt::format(
            "  Line {}: {} ({}).", fault.line, name_of(fault.kind),
            fault.harm == Harm::wrong_answer ? "can give a wrong answer" : "only wastes work"));
        lines.push_back("  " + fault.message);
        const std::string board = to_grid(level.board, fault.position).to_symbols();
        for (const std::string_view row : words_of(board, "\n")) {
            lines.push_back(fmt::format("    {}", trimmed_right(row)));
        }
    }
    if (!grade.message.empty()) {
        lines.push_back("  " + grade.message);
    }
    return lines;
}

std::string feedback_for(const StudentMark& mark, std::span<const Level> levels,
                         const Assignment& assignment, const Points& points) {
    std::string text = fmt::format("{}: {} points\nJudged as {}.\n{}.\n",
                                   printable(mark.person.name), score_of(mark.grade, points),
                                   title_of(assignment), title_of(mark.grade.verdict()));
    if (const std::string causes = mark.grade.words_for_causes(); !causes.empty()) {
        text += '\n' + causes + '\n';
    }
    for (const LevelGrade& level : mark.grade.levels) {
        text += fmt::format("\nLevel {}: {}\n", level.level + 1, title_of(level.verdict));
        for (const std::string& line : lines_about(level, levels[level.level])) {
            text += printable(line) + '\n';
        }
    }
    return text;
}

std::vector<std::string> feedback_names(std::span<const StudentMark> marks) {
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const StudentMark& mark : marks) {
        const Person& person = mark.person;
        const bool has_namesake =
            std::ranges::count(marks, person.name,
                               [](const StudentMark& other) { return other.person.name; }) > 1;
        const std::string stem = safe_file_stem(has_namesake && !person.labels.empty()
                                                    ? person.name + ' ' + person.labels[0].value
                                                    : person.name);
        std::string name = stem + ".txt";
        for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy) {
            name = fmt::format("{} ({}).txt", stem, copy);
        }
        names.push_back(name);
    }
    return names;
}

}  // namespace sokoscope
