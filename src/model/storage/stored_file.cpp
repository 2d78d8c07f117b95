#include "model/storage/stored_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "host/storage.h"
#include "model/storage/stored_levels.h"

namespace sokoscope {
namespace {

// Copying and writing JSON recurse, and none of our files comes near this.
constexpr int deepest_stored_nesting = 16;

bool nests_deeper_than(const nlohmann::json& value, int levels) {
    return value.is_structured() &&
           (levels == 0 || std::any_of(value.begin(), value.end(), [&](const auto& part) {
                return nests_deeper_than(part, levels - 1);
            }));
}

}  // namespace

StoredFile::StoredFile(const std::filesystem::path& folder, const std::string& name)
    : path_(folder / (name + ".json")), format_("sokoscope-" + name) {}

void StoredFile::read(const std::function<void(const nlohmann::json&)>& use,
                      Troubles& troubles) const {
    try {
        if (StoredText::exists(path_)) {
            const auto use_unless_new = [&](const nlohmann::json& content, bool is_new) {
                if (!is_new) {
                    use(content);
                }
            };
            content_after(StoredText(path_), use_unless_new, troubles);
        }
    } catch (const std::exception& error) {
        troubles.push_back(fmt::format("Not restored: {}", error.what()));
    }
}

bool StoredFile::update(const Change& change, Troubles& troubles) const {
    try {
        const StoredText text(path_);
        const nlohmann::json content = content_after(text, change, troubles);
        text.write(text_of_json(content, 1) + "\n");
        return true;
    } catch (const std::exception& error) {
        troubles.push_back(fmt::format("Not saved: {}", error.what()));
        return false;
    }
}

// Damage shows as an error of the JSON library or a logic error. A file that is newer, or that
// cannot be read at all, throws a runtime error instead, and so stays where it is.
nlohmann::json StoredFile::content_after(const StoredText& text, const Change& visit,
                                         Troubles& troubles) const {
    if (const std::optional<std::string> bytes = text.read()) {
        try {
            nlohmann::json content = parse(*bytes, format_);
            visit(content, false);
            return content;
        } catch (const NewerVersionError&) {
            throw std::runtime_error(fmt::format(
                "{} is from a newer version of Sokoscope, and is left as it is", path_.string()));
        } catch (const nlohmann::json::exception&) {
            set_aside(text, troubles);
        } catch (const std::logic_error&) {
            set_aside(text, troubles);
        }
    }
    nlohmann::json content{{"format", format_}, {"version", version}};
    visit(content, true);
    return content;
}

nlohmann::json StoredFile::parse(const std::string& bytes, const std::string& format,
                                 int newest_version) {
    nlohmann::json content = nlohmann::json::parse(bytes);
    if (content.at("version").get<double>() > newest_version) {
        throw NewerVersionError();
    }
    if (content.at("version") < 1 || content.at("format") != format ||
        nests_deeper_than(content, deepest_stored_nesting)) {
        throw std::invalid_argument("not a file of this kind");
    }
    return content;
}

void StoredFile::set_aside(const StoredText& text, Troubles& troubles) const {
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || StoredText::exists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path_.string(), number);
    }
    text.move_to(aside);
    troubles.push_back(fmt::format("{} was damaged. It is set aside as {}",
                                   path_.filename().string(), aside.string()));
}

}  // namespace sokoscope
