#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/json/document.h"

namespace sokoscope {

// A value in a lesson file that knows where it stands. Whatever is wrong with it is thrown as a
// FormatError such as "mine.json:14: steps[2].ask.kind: ...".
class LessonJson {
public:
    static LessonJson parse(std::string_view text, const std::string& file);

    [[noreturn]] void fail(const std::string& cause) const;

    // Returns what `work` does, and turns a std::invalid_argument from it into a fault here.
    template <typename Work>
    auto blamed_for(Work work) const {
        try {
            return work();
        } catch (const std::invalid_argument& error) {
            fail(error.what());
        }
    }

    // These three are for an object. A misspelt or repeated key is a fault, so that it is not
    // silently ignored.
    void allow_only(std::initializer_list<std::string_view> keys) const;
    std::optional<LessonJson> find(const std::string& key) const;
    LessonJson at(const std::string& key) const;

    bool is_list() const { return json_->is_array(); }
    std::vector<LessonJson> items() const;

    bool is_text() const { return json_->is_string(); }
    std::string text() const;      // Safe to show, on one line.
    std::string lines() const;     // The same, but it keeps its line breaks.
    std::string spelling() const;  // Text, a number or a truth value, as it would be typed.
    // The value without any spaces or line breaks between its parts.
    std::string compact_json() const { return json_->dump(); }
    std::uint64_t number() const;
    bool truth() const;

    // Which of the words the text is.
    std::size_t one_of(const std::vector<std::string_view>& words) const;

private:
    struct File {
        std::string name;
        formats::JsonDocument document;
    };

    LessonJson(std::shared_ptr<const File> file, const formats::FileJson& json, std::string path)
        : file_(std::move(file)), json_(&json), path_(std::move(path)) {}

    std::vector<std::pair<std::string, LessonJson>> members() const;

    std::shared_ptr<const File> file_;
    const formats::FileJson* json_;
    std::string path_;
};

}  // namespace sokoscope
