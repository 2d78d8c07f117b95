#include "model/lessons/lesson_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/error.h"
#include "formats/json/json.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {

LessonJson LessonJson::parse(std::string_view text, const std::string& file) {
    constexpr std::size_t most_kib = 256;
    if (text.size() > most_kib << 10) {
        throw FormatError(fmt::format("a lesson file may hold {} KiB at most", most_kib), 0, file);
    }
    if (formats::json_start(text) == text.npos) {
        throw FormatError("expected JSON that opens with { and a key in quotes", 1, file);
    }
    try {
        const std::shared_ptr<const File> read(new File{file, formats::JsonDocument(text)});
        return {read, read->document.root(), ""};
    } catch (const FormatError& error) {
        throw FormatError(printable(error.cause()), error.line(), file);
    }
}

void LessonJson::fail(const std::string& cause) const {
    throw FormatError(printable(path_.empty() ? cause : path_ + ": " + cause),
                      file_->document.line_of(*json_), file_->name);
}

std::vector<std::pair<std::string, LessonJson>> LessonJson::members() const {
    if (!json_->is_object()) {
        fail("expected an object, in { }");
    }
    std::vector<std::pair<std::string, LessonJson>> members;
    for (const auto& member : json_->items()) {
        const std::string name = member.key().substr(0, 40);
        members.emplace_back(member.key(), LessonJson(file_, member.value(),
                                                      path_.empty() ? name : path_ + "." + name));
    }
    return members;
}

void LessonJson::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const auto& [name, member] : members()) {
        if (std::ranges::find(keys, name) == keys.end()) {
            member.fail(fmt::format("unknown key; known here: {}", fmt::join(keys, ", ")));
        }
        if (&*json_->find(name) != member.json_) {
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

std::vector<LessonJson> LessonJson::items() const {
    if (!is_list()) {
        fail("expected a list, in [ ]");
    }
    std::vector<LessonJson> items;
    items.reserve(json_->size());
    for (const formats::FileJson& item : *json_) {
        items.push_back({file_, item, fmt::format("{}[{}]", path_, items.size())});
    }
    return items;
}

std::string LessonJson::text() const {
    return printable(lines());
}

std::string LessonJson::lines() const {
    if (!is_text()) {
        fail("expected text, in quotes");
    }
    std::string raw = json_->get<std::string>();
    std::erase(raw, '\r');
    std::string safe;
    for (const std::string_view line : split(raw, '\n')) {
        safe += printable(line) + '\n';
    }
    safe.pop_back();
    return safe;
}

bool LessonJson::truth() const {
    if (!json_->is_boolean()) {
        fail("expected true or false");
    }
    return json_->get<bool>();
}

std::string LessonJson::spelling() const {
    return json_->is_number() || json_->is_boolean() ? json_->dump() : text();
}

std::uint64_t LessonJson::number() const {
    if (!json_->is_number_unsigned()) {
        fail("expected a whole number");
    }
    return json_->get<std::uint64_t>();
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
