#include "model/lessons/lesson_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/error.h"
#include "formats/json/tree.h"
#include "formats/printable.h"
#include "formats/text.h"

namespace sokoscope {

using formats::JsonValue;

struct LessonJson::Document {
    std::string file;
    JsonValue root;
};

LessonJson LessonJson::parse(std::string_view text, const std::string& file) {
    constexpr std::size_t most_kib = 256;
    if (text.size() > most_kib << 10) {
        throw FormatError(fmt::format("a lesson file may hold {} KiB at most", most_kib), 0, file);
    }
    if (formats::json_start(text) == text.npos) {
        throw FormatError("expected JSON that opens with { and a key in quotes", 1, file);
    }
    try {
        const auto document = std::make_shared<Document>(Document{file, formats::parse_json(text)});
        return {document, document->root, ""};
    } catch (const FormatError& error) {
        throw FormatError(printable(error.cause()), error.line(), file);
    }
}

LessonJson::LessonJson(std::shared_ptr<const Document> document, const JsonValue& value,
                       std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

void LessonJson::fail(const std::string& cause) const {
    throw FormatError(printable(path_.empty() ? cause : path_ + ": " + cause), value_->line,
                      document_->file);
}

const std::vector<JsonValue>& LessonJson::members() const {
    if (!value_->is(JsonValue::Type::object)) {
        fail("expected an object, in { }");
    }
    return value_->children;
}

LessonJson LessonJson::member(const JsonValue& value) const {
    const std::string name = value.name.substr(0, 40);
    return {document_, value, path_.empty() ? name : path_ + "." + name};
}

void LessonJson::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const JsonValue& value : members()) {
        if (std::ranges::find(keys, value.name) == keys.end()) {
            member(value).fail(fmt::format("unknown key; known here: {}", fmt::join(keys, ", ")));
        }
        if (at(value.name).value_ != &value) {
            member(value).fail("this key is given twice");
        }
    }
}

std::optional<LessonJson> LessonJson::find(const std::string& key) const {
    const auto found = std::ranges::find(members(), key, &JsonValue::name);
    return found == members().end() ? std::nullopt : std::optional(member(*found));
}

LessonJson LessonJson::at(const std::string& key) const {
    std::optional<LessonJson> found = find(key);
    if (!found) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return std::move(*found);
}

bool LessonJson::is_list() const {
    return value_->is(JsonValue::Type::array);
}

std::vector<LessonJson> LessonJson::items() const {
    if (!is_list()) {
        fail("expected a list, in [ ]");
    }
    std::vector<LessonJson> items;
    items.reserve(value_->children.size());
    for (const JsonValue& item : value_->children) {
        items.push_back({document_, item, fmt::format("{}[{}]", path_, items.size())});
    }
    return items;
}

std::string LessonJson::text() const {
    if (!value_->is(JsonValue::Type::string)) {
        fail("expected text, in quotes");
    }
    return printable(value_->text);
}

std::string LessonJson::spelling() const {
    switch (value_->type) {
        case JsonValue::Type::number: return value_->text;
        case JsonValue::Type::yes: return "true";
        case JsonValue::Type::no: return "false";
        default: return text();
    }
}

std::uint64_t LessonJson::number() const {
    const std::optional<std::uint64_t> number = formats::whole_number_in(value_->text);
    if (!value_->is(JsonValue::Type::number) || !number) {
        fail("expected a whole number");
    }
    return *number;
}

std::size_t LessonJson::one_of(const std::vector<std::string_view>& words) const {
    const std::string word = text();
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        fail(fmt::format("\"{}\" is not one of {}", word, fmt::join(words, ", ")));
    }
    return found - words.begin();
}

}  // namespace sokoscope
