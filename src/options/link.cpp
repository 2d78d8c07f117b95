#include "options/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/error.h"
#include "formats/link.h"
#include "model/built_in.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "options/window_options.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::vector<Option> link_keys() {
    std::vector<Option> keys = reading_options(true).options;
    for (const OptionGroup& group : window_options()) {
        keys.insert(keys.end(), group.options.begin(), group.options.end());
    }
    return keys;
}

// A flag is set by its key alone, too.
bool sets_flag(std::string_view value) {
    return value.empty() || choice_among(value, "0|1|false|true|no|yes") % 2 == 1;
}

void read_link_pair(std::string_view pair, const std::vector<Option>& keys, Arguments& arguments) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    const std::string_view key = pair.substr(0, equals);
    const auto option = std::ranges::find(keys, "--" + lower_case(key), &Option::names);
    if (option == keys.end()) {
        throw UsageError(fmt::format("\"{:.40}\" is not a key that a link can have", key));
    }
    try {
        const std::string value = percent_decoded(pair.substr(std::min(equals + 1, pair.size())));
        if (!option->value.empty() || sets_flag(value)) {
            option->read(arguments, value);
        }
    } catch (const std::runtime_error& error) {
        throw UsageError(fmt::format("{}: {}", key, error.what()));
    }
}

}  // namespace

Scene read_link(std::string_view link, Arguments arguments) {
    const std::vector<Option> keys = link_keys();
    const std::string fragment = fragment_of(link);
    for (const std::string_view pair : split(fragment, '&')) {
        if (!pair.empty()) {
            read_link_pair(pair, keys, arguments);
        }
    }
    finish_reading(arguments);
    Scene scene = launch_of(arguments);
    // A link must mean the same to everyone, whatever collection they last had open.
    if (scene.level && !scene.board) {
        const Collection examples = built_in_collection(built_in_names().front());
        if (*scene.level > std::ssize(examples.entries)) {
            throw UsageError(
                fmt::format("level: there are {} examples; give any other level as board",
                            examples.entries.size()));
        }
        scene.board = examples.entries[*std::exchange(scene.level, std::nullopt) - 1];
    }
    return scene;
}

std::string fragment_for(const Scene& scene) {
    std::string fragment;
    for (const auto& [name, value] : options_for(scene)) {
        fragment +=
            (fragment.empty() ? "" : "&") + name + (value ? "=" + percent_encoded(*value) : "");
    }
    return fragment;
}

}  // namespace sokoscope
