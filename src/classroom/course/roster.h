#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/course/csv_table.h"

namespace sokoscope {

// An id or an e-mail address, under the heading that it came with.
struct StudentLabel {
    std::string heading;
    std::string value;
};

struct Person {
    std::string name;
    std::vector<StudentLabel> labels;
};

// The columns of a course site's table that say who a row is about.
class PersonColumns {
public:
    explicit PersonColumns(const CsvCells& header);

    bool empty() const { return names_.empty() && labels_.empty(); }
    // With no column for a name, the first label serves as one.
    Person person_in(const CsvRow& row) const;

private:
    CsvCells header_;
    std::vector<std::size_t> names_;  // The whole name, or the first and the last.
    std::vector<std::size_t> labels_;
};

// Whether the row is one that a course site adds for the whole class, such as its average.
bool is_summary_row(const CsvRow& row);

struct RosterEntry {
    Person person;
    std::size_t level = 0;  // From a column "level", or else the student's place in the list.
};

// The list of a class, with a header. Throws FormatError.
std::vector<RosterEntry> read_roster(std::string_view text, const std::string& file);

// The one entry that has a label of this person, or else the name. The order of a name's parts, and
// what stands between them, do not matter.
std::optional<std::size_t> place_in_roster(const std::vector<RosterEntry>& roster,
                                           const Person& person);

}  // namespace sokoscope
