#include "model/lessons/lesson_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/error.h"
#include "formats/json/document.h"
#include "formats/json/json.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {

struct LessonJson::Value {
    std::string file;
    std::shared_ptr<const formats::JsonDocument> document;
    const formats::FileJson& json;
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
        const auto document = std::make_shared<const formats::JsonDocument>(text);
        return {{file, document, document->root()}, ""};
    } catch (const FormatError& error) {
        throw FormatError(printable(error.cause()), error.line(), file);
    }
}

LessonJson::LessonJson(Value value, std::string path)
    : value_(std::make_shared<const Value>(std::move(value))), path_(std::move(path)) {}

void LessonJson::fail(const std::string& cause) const {
    throw FormatError(printable(path_.empty() ? cause : path_ + ": " + cause),
                      value_->document->line_of(value_->json), value_->file);
}

std::vector<std::pair<std::string, LessonJson>> LessonJson::members() const {
    if (!value_->json.is_object()) {
        fail("expected an object, in { }");
    }
    std::vector<std::pair<std::string, LessonJson>> members;
    for (const auto& member : value_->json.items()) {
        const std::string name = member.key().substr(0, 40);
        members.emplace_back(member.key(),
                             LessonJson({value_->file, value_->document, member.value()},
                                        path_.empty() ? name : path_ + "." + name));
    }
    return members;
}

void LessonJson::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const auto& [name, member] : members()) {
        if (std::ranges::find(keys, name) == keys.end()) {
            member.fail(fmt::format("unknown key; known here: {}", fmt::join(keys, ", ")));
        }
        if (&*value_->json.find(name) != &member.value_->json) {
            member.fail("this key is given twice");
        }
    }
}

std::optional<LessonJson> LessonJson::find(const std::string& key) const {
    for (const auto& [name, member] : members()) {
        if (name == key) {
            return member;
        }
    }
    return std::nullopt;
}

LessonJson LessonJson::at(const std::string& key) const {
    std::optional<LessonJson> found = find(key);
    if (!found) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return std::move(*found);
}

bool LessonJson::is_list() const {
    return value_->json.is_array();
}

std::vector<LessonJson> LessonJson::items() const {
    if (!is_list()) {
        fail("expected a list, in [ ]");
    }
    std::vector<LessonJson> items;
    items.reserve(value_->json.size());
    for (const formats::FileJson& item : value_->json) {
        items.push_back(
            {{value_->file, value_->document, item}, fmt::format("{}[{}]", path_, items.size())});
    }
    return items;
}

bool LessonJson::is_text() const {
    return value_->json.is_string();
}

std::string LessonJson::text() const {
    return printable(lines());
}

std::string LessonJson::lines() const {
    if (!is_text()) {
        fail("expected text, in quotes");
    }
    std::string raw = value_->json.get<std::string>();
    std::erase(raw, '\r');
    std::string safe;
    for (const std::string_view line : split(raw, '\n')) {
        safe += printable(line) + '\n';
    }
    safe.pop_back();
    return safe;
}

bool LessonJson::truth() const {
    if (!value_->json.is_boolean()) {
        fail("expected true or false");
    }
    return value_->json.get<bool>();
}

std::string LessonJson::spelling() const {
    return value_->json.is_number() || value_->json.is_boolean() ? value_->json.dump() : text();
}

std::string LessonJson::compact_json() const {
    return value_->json.dump();
}

std::uint64_t LessonJson::number() const {
    if (!value_->json.is_number_unsigned()) {
        fail("expected a whole number");
    }
    return value_->json.get<std::uint64_t>();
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
