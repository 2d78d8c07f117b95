#include "formats/json/document.h"

#include <algorithm>
#include <istream>

#include "formats/json/json.h"
#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// Hands the text to the parser, and builds the values that it reads. Its own builder keeps no lines
// and knows none of our limits.
class JsonBuilder : public std::streambuf {
public:
    JsonBuilder(std::string_view text, FileJson& root) : text_(text), counter_(text), root_(root) {
        char* begin = const_cast<char*>(text.data());  // Reading changes nothing.
        setg(begin, begin + json_start(text), begin + text.size());
    }

    std::size_t last_read() const { return gptr() - eback() - 1; }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool binary(auto& /*value*/) { return add(nullptr); }
    bool number_integer(auto value) { return add(value); }
    bool number_unsigned(auto value) { return add(value); }
    bool number_float(auto value, const std::string& /*text*/) { return add(value); }
    bool string(const std::string& text) {
        rows_.add(text, line());
        return add(text);
    }
    bool key(const std::string& name) {
        rows_.end_run();
        name_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) { return add(FileJson::object()); }
    bool start_array(std::size_t /*size*/) { return add(FileJson::array()); }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        rows_.end_run();
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const auto& /*error*/) {
        const std::string_view rest = text_.substr(last_read());
        const std::string_view found = rest.substr(0, first_character(rest).bytes);
        if (trimmed(rest).empty()) {
            throw FormatError("the JSON is broken: it is cut short", line());
        }
        throw SyntaxError("the JSON is broken at '" + std::string(found) + "'", line());
    }

    std::vector<int> lines;  // Of the values, in the order in which they begin.

private:
    int line() { return counter_.line_at(last_read()); }
    bool add(FileJson value) {
        lines.push_back(line());
        // No name is looked for, so a repeated one hides no level, and many take linear time.
        FileJson& place =
            open_.empty() ? root_
            : open_.back()->is_array()
                ? open_.back()->emplace_back()
                : open_.back()->get_ref<FileJson::object_t&>().emplace_back(name_, nullptr).second;
        place = std::move(value);
        if (place.is_structured()) {
            open_.push_back(&place);
        }
        if (open_.size() > max_nesting) {
            throw nested_too_deep(line());
        }
        return true;
    }

    std::string_view text_;
    LineCounter counter_;
    RowCounter rows_;
    FileJson& root_;
    std::vector<FileJson*> open_;  // The lists and objects that have begun and not ended.
    std::string name_;
};

}  // namespace

JsonDocument::JsonDocument(std::string_view text) {
    // Every value but the first of its list follows a comma, so this refuses in no memory.
    check_part_count(count_of(text, ","), "values");
    // What follows JSON that was cut from a page, a closing fence for one, is no fault.
    const bool alone = !has_any_of(text.substr(0, json_start(text)), "`=");
    JsonBuilder builder(text, root_);
    FileJson::sax_parse(std::istream(&builder), &builder, FileJson::input_format_t::json, alone,
                        true);
    rest_ = alone ? "" : text.substr(builder.last_read() + 1);
    lines_.reserve(builder.lines.size());
    place(root_, builder.lines);
    std::ranges::sort(lines_);
}

void JsonDocument::place(const FileJson& value, const std::vector<int>& lines) {
    lines_.emplace_back(&value, lines.at(lines_.size()));
    for (auto child = value.begin(); value.is_structured() && child != value.end(); ++child) {
        place(*child, lines);
    }
}

int JsonDocument::line_of(const FileJson& value) const {
    return std::ranges::lower_bound(lines_, std::pair(&value, 0))->second;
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
    if (at == text.npos || !is_one_of(text[at], "[{")) {
        return text.npos;
    }
    // "[Level 1]" and "{untitled}" are titles.
    const std::string_view next = trimmed(text.substr(at + 1)).substr(0, 2);
    const bool opens = next == "//" || next == "/*" ||
                       has_only(next.substr(0, 1), text[at] == '{' ? "\"'}" : "\"'[]{");
    return opens ? at : text.npos;
}

}  // namespace sokoscope::formats
