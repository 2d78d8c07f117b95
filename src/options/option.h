#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "options/arguments.h"
#include "options/values.h"

namespace sokoscope {

// What the program does with the file that an option names.
enum class FileUse : std::uint8_t { none, input, output };

struct Option {
    std::string names;  // "--level", or "-o,--out".
    std::string value;  // What stands for its value in the help; empty for a flag.
    std::string help;
    // Throws UsageError with what was expected, or FormatError.
    std::function<void(Arguments&, std::string_view)> read;
    // Its value in a scene, for "Copy link" and "Copy command". What is the same in an empty
    // Scene is left out.
    std::function<std::string(const Scene&)> write;
    bool required = false;
    FileUse file = FileUse::none;
};

// Shown together in the help.
struct OptionGroup {
    std::string heading;
    std::vector<Option> options;
};

// An option that sets one field to what `parse` makes of its text. The field may lie in any part of
// the arguments. If a scene has it, links and commands write it back with `print`.
template <typename Value, typename Part, typename Parse = AsTyped, typename Print = TextOf>
Option option(std::string names, std::string value, std::string help, Value Part::* field,
              Parse parse = {}, Print print = {}) {
    Option made{std::move(names), std::move(value), std::move(help),
                [=](Arguments& all, std::string_view text) {
                    const auto parts = std::tie(all, all.launch, all.search, all.reading,
                                                all.limits, all.costs, all.request, all.bare_style);
                    std::get<Part&>(parts).*field = parse(text);
                }};
    if constexpr (std::is_same_v<Part, Scene> || std::is_same_v<Part, SearchOptions>) {
        made.write = [=](const Scene& scene) {
            return print(std::get<const Part&>(std::tie(scene, scene.search)).*field);
        };
    }
    return made;
}

template <typename Part>
Option flag(std::string names, std::string help, bool Part::* field) {
    return option(std::move(names), "", std::move(help), field,
                  [](std::string_view) { return true; });
}

}  // namespace sokoscope
