#include "support/reference.h"

#include <sstream>

#include "support/examples.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {

std::vector<std::vector<std::string>> reference_table(std::string_view name) {
    std::istringstream lines(contents_of(source_path("tests/data") / name));
    std::vector<std::vector<std::string>> rows;
    std::string line;
    for (std::getline(lines, line); std::getline(lines, line);) {
        std::istringstream fields(line);
        rows.emplace_back();
        for (std::string field; std::getline(fields, field, '\t');) {
            rows.back().push_back(field);
        }
    }
    return rows;
}

std::vector<KnownOptimum> microban_optima() {
    const auto number = [](const std::string& field) {
        return field == "?" ? std::nullopt : std::optional(std::stoi(field));
    };
    std::vector<KnownOptimum> optima;
    for (const auto& row : reference_table("microban1-optima.tsv")) {
        optima.push_back({row[0], number(row[1]), number(row[2])});
    }
    return optima;
}

}  // namespace sokoscope::test
