#include "formats/json/tree.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/limits.h"
#include "formats/text.h"

namespace sokoscope::formats {
namespace {

// Hands the text to the parser, and lets us see how far it has read.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** progress;

    const char& operator*() const { return *at; }
    WatchedIterator& operator++() {
        *progress = at++;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(std::string_view text)
        : text_(text), progress_(text.data()), counter_(text) {}

    JsonValue build() {
        const std::size_t start = json_start(text_);
        // What follows JSON that was cut from a page, a closing fence for one, is no fault.
        const bool alone = !has_any_of(text_.substr(0, start), "`=");
        nlohmann::json::sax_parse(WatchedIterator{text_.data() + start, &progress_},
                                  WatchedIterator{text_.data() + text_.size(), &progress_}, this,
                                  nlohmann::json::input_format_t::json, alone, true);
        return std::move(open_.front().children.front());
    }

    bool null() override { return add(JsonValue::Type::other); }
    bool boolean(bool value) override {
        return add(value ? JsonValue::Type::yes : JsonValue::Type::no);
    }
    bool binary(binary_t& /*value*/) override { return add(JsonValue::Type::other); }
    bool number_integer(number_integer_t value) override {
        return add(JsonValue::Type::number, std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add(JsonValue::Type::number, std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return add(JsonValue::Type::number, text);
    }
    bool string(string_t& text) override {
        rows_.add_if_row(text, line());
        return add(JsonValue::Type::string, text);
    }
    bool key(string_t& name) override {
        rows_.end_run();
        name_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonValue::Type::object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonValue::Type::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == cause.npos ? cause.find(']') + 2 : dash + 3);
        throw FormatError("the JSON is broken: " + std::string(cause.substr(0, 200)), line());
    }

private:
    int line() { return counter_.line_at(progress_ - text_.data()); }

    bool add(JsonValue::Type type, const std::string& text = {}) {
        open_.back().children.push_back({type, line(), std::exchange(name_, {}), text});
        return true;
    }

    bool open(JsonValue::Type type) {
        if (open_.size() > max_nesting) {
            throw nested_too_deep(line());
        }
        open_.push_back({type, line(), std::exchange(name_, {})});
        return true;
    }

    bool close() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        rows_.end_run();
        // As a string an overlong row is just as invalid, in a hundredth of the memory.
        if (open_.back().is(JsonValue::Type::array) && value.children.size() > 4 * max_board_side &&
            value.is_list_of_squares()) {
            value = {JsonValue::Type::string, value.line, "", value.joined_text()};
        }
        open_.back().children.push_back(std::move(value));
        return true;
    }

    std::string_view text_;
    const char* progress_;
    LineCounter counter_;
    RowCounter rows_;
    std::string name_;
    std::vector<JsonValue> open_{1};  // The first only holds the root.
};

// "[Level 1]" and "{untitled}" are titles.
bool opens_json(std::string_view text) {
    const std::string_view rest = trimmed(text.substr(1));
    if (rest.empty() || rest.starts_with("//") || rest.starts_with("/*")) {
        return true;
    }
    return is_one_of(rest.front(), text.front() == '{' ? "\"'}" : "\"'[]{");
}

}  // namespace

bool JsonValue::is_list_of_squares() const {
    const auto is_square = [](const JsonValue& child) {
        return child.is(Type::string) && !child.text.empty() &&
               first_character(child.text).bytes == child.text.size();
    };
    return is(Type::array) && !children.empty() && std::ranges::all_of(children, is_square);
}

std::string JsonValue::joined_text() const {
    std::string joined = text;
    for (const JsonValue& child : children) {
        joined += child.text;
    }
    return joined;
}

const JsonValue* JsonValue::member(std::initializer_list<std::string_view> names) const {
    for (const std::string_view wanted : names) {
        const auto found = std::ranges::find_if(children, [&](const JsonValue& child) {
            return child.name.size() == wanted.size() && starts_with_any_case(child.name, wanted);
        });
        if (found != children.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::string JsonValue::text_of(std::initializer_list<std::string_view> names) const {
    const JsonValue* found = member(names);
    return found == nullptr ? "" : found->text;
}

std::size_t json_start(std::string_view text) {
    std::size_t at = text.find_first_not_of(" \t\n");
    while (at != text.npos && (text.substr(at, 3) == "```" || text.substr(at, 2) == "//")) {
        at = text.find_first_not_of(" \t\n", text.find('\n', at));
    }
    if (at != text.npos && is_letter(text[at])) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        const std::size_t equals = line.substr(0, 40).find('=');
        at = equals == line.npos ? text.npos : text.find_first_not_of(" \t\n", at + equals + 1);
    }
    return at != text.npos && is_one_of(text[at], "[{") && opens_json(text.substr(at)) ? at
                                                                                       : text.npos;
}

JsonValue parse_json(std::string_view text) {
    // Every value but the first of its list follows a comma, so this refuses in no memory.
    check_part_count(std::ranges::count(text, ','), "values");
    return TreeBuilder(text).build();
}

}  // namespace sokoscope::formats
