#include "classroom/course/roster.h"

#include <algorithm>
#include <array>

#include "formats/error.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

bool is_label_heading(const std::string& heading) {
    constexpr auto others = std::to_array<std::string_view>(
        {"sid", "userid", "studentid", "studentnumber", "identifier", "username", "login"});
    const std::string lower = lower_case(heading);
    const std::string bare = bare_heading(heading);
    return std::ranges::count(words_of(lower, " _-."), "id") > 0 ||
           bare.find("mail") != bare.npos || std::ranges::count(others, bare) > 0;
}

// Moodle's grading worksheet has "Participant 1234" where its folders have "1234".
std::string comparable_label(std::string_view value) {
    const std::vector<std::string_view> words = words_of(value, " ");
    return lower_case(words.size() == 2 && whole_number_in(words[1]) ? words[1] : value);
}

std::string comparable_name(std::string_view name) {
    const std::string lower = lower_case(name);
    std::vector<std::string_view> words = words_of(lower, " ,_");
    std::ranges::sort(words);
    std::string joined;
    for (const std::string_view word : words) {
        joined.append(word).push_back(' ');
    }
    return joined;
}

bool has_label(const Person& person, std::string_view value) {
    return !value.empty() && std::ranges::any_of(person.labels, [&](const StudentLabel& label) {
        return comparable_label(label.value) == comparable_label(value);
    });
}

}  // namespace

PersonColumns::PersonColumns(const CsvCells& header) : header_(header) {
    const auto first = column_named(header, {"firstname", "givenname", "forename"});
    const auto last = column_named(header, {"surname", "lastname", "familyname"});
    if (const auto whole = column_named(header, {"name", "student", "fullname", "studentname"});
        whole && !last) {
        names_ = {*whole};
    } else if (last) {
        names_ = first || whole ? std::vector{first ? *first : *whole, *last} : std::vector{*last};
    }
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (is_label_heading(header[column])) {
            labels_.push_back(column);
        }
    }
}

Person PersonColumns::person_in(const CsvRow& row) const {
    Person person;
    for (const std::size_t column : names_) {
        person.name += (person.name.empty() ? "" : " ") + row.cell(column);
    }
    for (const std::size_t column : labels_) {
        person.labels.push_back({header_[column], row.cell(column)});
        person.name = person.name.empty() ? row.cell(column) : person.name;
    }
    return person;
}

bool is_summary_row(const CsvRow& row) {
    const std::string first = bare_heading(row.cell(0));
    return first == "overallaverage" || first == "groupaverage" || first == "pointspossible";
}

std::vector<RosterEntry> read_roster(std::string_view text, const std::string& file) {
    const auto is_header = [](const CsvCells& cells) { return !PersonColumns(cells).empty(); };
    const std::vector<CsvRow> rows = read_csv(text, file, is_header);
    auto row = std::ranges::find_if(rows, is_header, &CsvRow::cells);
    if (row == rows.end()) {
        throw FormatError("the list needs a header, with a column such as name, id or email", 0,
                          file);
    }
    const PersonColumns columns(row->cells);
    const std::optional<std::size_t> level_column = column_named(row->cells, {"level"});
    std::vector<RosterEntry> roster;
    while (++row != rows.end()) {
        const Person person = columns.person_in(*row);
        if (is_summary_row(*row) || trimmed(person.name).empty()) {
            continue;
        }
        const std::optional<std::size_t> level =
            level_column ? number_in_cell(row->cell(level_column)) : roster.size() + 1;
        if (!level) {
            throw FormatError("the level is not a number", row->line, file);
        }
        roster.push_back({person, *level});
    }
    return roster;
}

std::optional<std::size_t> place_in_roster(const std::vector<RosterEntry>& roster,
                                           const Person& person) {
    std::vector<std::size_t> by_label;
    std::vector<std::size_t> by_name;
    const std::string name = comparable_name(person.name);
    for (std::size_t place = 0; place < roster.size(); ++place) {
        const Person& listed = roster[place].person;
        if (has_label(listed, person.name) ||
            std::ranges::any_of(person.labels, [&](const StudentLabel& label) {
                return has_label(listed, label.value);
            })) {
            by_label.push_back(place);
        } else if (comparable_name(listed.name) == name) {
            by_name.push_back(place);
        }
    }
    const std::vector<std::size_t>& found = by_label.empty() ? by_name : by_label;
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

}  // namespace sokoscope
