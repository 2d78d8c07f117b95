#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sokoscope::formats {

// The members of an object in the file's order. The parser adds each without looking for its name,
// so a repeated name hides no level, and 100,000 members take linear time.
template <typename Name, typename Value, typename Less, typename Allocator>
struct JsonMembers : nlohmann::ordered_map<Name, Value, Less, Allocator> {
    Value& operator[](const Name& name) {
        std::vector<std::pair<const Name, Value>, Allocator>& members = *this;
        return members.emplace_back(name, Value()).second;
    }
};

using FileJson = nlohmann::basic_json<JsonMembers>;

// A JSON file, and the line on which each of its values stands.
class JsonDocument {
public:
    // Throws FormatError.
    explicit JsonDocument(std::string_view text);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    const FileJson& root() const { return root_; }
    int line_of(const FileJson& value) const;
    // What follows JSON that was cut from a page or a program.
    std::string_view rest() const { return rest_; }

private:
    void place(const FileJson& value, const std::vector<int>& lines);

    FileJson root_;
    std::string_view rest_;
    std::vector<std::pair<const FileJson*, int>> lines_;  // Sorted.
};

}  // namespace sokoscope::formats
