#include "model/lessons/lesson_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "formats/error.h"
#include "formats/limits.h"
#include "formats/printable.h"

namespace sokoscope {

struct LessonJson::Document {
    std::string file;
    nlohmann::json root;
    std::map<std::string, int> lines;  // By path.
};

namespace {

std::string member_path(const std::string& path, const std::string& key) {
    return path.empty() ? key : path + "." + key;
}

std::string item_path(const std::string& path, std::size_t index) {
    return fmt::format("{}[{}]", path, index);
}

// The library keeps no places, so this follows the parser through the text and notes them.
class JsonLineNoter {
public:
    using Event = nlohmann::json::parse_event_t;

    JsonLineNoter(std::string_view text, const std::string& file)
        : text_(text), file_(file), stream_(std::string(text)) {}

    nlohmann::json parse(std::map<std::string, int>& lines) {
        try {
            return nlohmann::json::parse(stream_,
                                         [&](int, Event event, const nlohmann::json& value) {
                                             note(event, value, lines);
                                             return true;
                                         });
        } catch (const nlohmann::json::exception& error) {
            // Its message opens with a code and, mostly, a place of its own.
            const std::string_view message = error.what();
            const std::size_t colon = message.find(": ");
            const std::size_t start =
                (colon != std::string_view::npos ? colon : message.find(']')) + 2;
            throw FormatError("not JSON: " + printable(message.substr(start, 160)), line(), file_);
        }
    }

private:
    struct Open {
        std::string path;
        std::optional<std::size_t> next_item;  // In a list.
    };

    // Of the last character read.
    int line() {
        const auto read =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (; counted_ + 1 < read; ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    void note(Event event, const nlohmann::json& value, std::map<std::string, int>& lines) {
        if (event == Event::object_end || event == Event::array_end) {
            open_.pop_back();
            return;
        }
        if (event == Event::key) {
            path_ = member_path(open_.back().path, value.get<std::string>().substr(0, 40));
        } else if (!open_.empty() && open_.back().next_item) {
            path_ = item_path(open_.back().path, (*open_.back().next_item)++);
        }
        lines.emplace(path_, line());
        if (event == Event::object_start || event == Event::array_start) {
            if (std::ssize(open_) == max_nesting) {
                throw FormatError(fmt::format("nested more than {} deep", max_nesting), line(),
                                  file_);
            }
            open_.push_back({path_});
            if (event == Event::array_start) {
                open_.back().next_item = 0;
            }
        }
    }

    std::string_view text_;
    const std::string& file_;
    std::istringstream stream_;
    std::vector<Open> open_;
    std::string path_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

LessonJson LessonJson::parse(std::string_view text, const std::string& file) {
    constexpr std::size_t most_kib = 256;
    if (text.size() > most_kib << 10) {
        throw FormatError(fmt::format("a lesson file may hold {} KiB at most", most_kib), 0, file);
    }
    const auto document = std::make_shared<Document>();
    document->file = file;
    document->root = JsonLineNoter(text, file).parse(document->lines);
    return {document, document->root, "", 1};
}

LessonJson::LessonJson(std::shared_ptr<const Document> document, const nlohmann::json& value,
                       std::string path, int outer_line)
    : document_(std::move(document)), value_(&value), path_(std::move(path)), line_(outer_line) {
    if (const auto noted = document_->lines.find(path_); noted != document_->lines.end()) {
        line_ = noted->second;
    }
}

void LessonJson::fail(const std::string& cause) const {
    throw FormatError(printable(path_.empty() ? cause : path_ + ": " + cause), line_,
                      document_->file);
}

void LessonJson::allow_only(std::initializer_list<std::string_view> keys) const {
    if (!value_->is_object()) {
        fail("expected an object, in { }");
    }
    for (const auto& member : value_->items()) {
        if (std::ranges::find(keys, member.key()) == keys.end()) {
            at(member.key())
                .fail(fmt::format("unknown key; known here: {}", fmt::join(keys, ", ")));
        }
    }
}

std::optional<LessonJson> LessonJson::find(const std::string& key) const {
    if (!value_->is_object()) {
        fail("expected an object, in { }");
    }
    if (!value_->contains(key)) {
        return std::nullopt;
    }
    return LessonJson(document_, value_->at(key), member_path(path_, key), line_);
}

LessonJson LessonJson::at(const std::string& key) const {
    std::optional<LessonJson> member = find(key);
    if (!member) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return std::move(*member);
}

bool LessonJson::is_list() const {
    return value_->is_array();
}

std::vector<LessonJson> LessonJson::items() const {
    if (!is_list()) {
        fail("expected a list, in [ ]");
    }
    std::vector<LessonJson> items;
    for (const nlohmann::json& item : *value_) {
        items.push_back({document_, item, item_path(path_, items.size()), line_});
    }
    return items;
}

std::string LessonJson::text() const {
    if (!value_->is_string()) {
        fail("expected text, in quotes");
    }
    return printable(value_->get<std::string>());
}

std::string LessonJson::spelling() const {
    return value_->is_number() || value_->is_boolean() ? value_->dump() : text();
}

std::uint64_t LessonJson::number() const {
    if (!value_->is_number_unsigned()) {
        fail("expected a whole number");
    }
    return value_->get<std::uint64_t>();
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
