#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::formats {

// A JSON value that knows its line. Members keep the order of the file, repeated names too, and
// an object of 100,000 members is built in linear time: nlohmann's own trees offer none of this.
struct JsonValue {
    enum class Type : std::uint8_t { other, yes, no, number, string, array, object };

    Type type = Type::other;
    int line = 0;
    std::string name;  // If this is a member of an object.
    std::string text;  // Of a string or a number.
    std::vector<JsonValue> children;

    bool is(Type wanted) const { return type == wanted; }

    // A row of a board may be a string, or a list of single characters.
    bool is_list_of_squares() const;
    std::string joined_text() const;

    // The first member with one of these names, in any case.
    const JsonValue* member(std::initializer_list<std::string_view> names) const;
    std::string text_of(std::initializer_list<std::string_view> names) const;
};

// Where the JSON begins, past a code fence, comments or "grid =". npos if the text is no JSON.
std::size_t json_start(std::string_view text);

// Throws FormatError.
JsonValue parse_json(std::string_view text);

}  // namespace sokoscope::formats
