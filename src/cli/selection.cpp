#include "cli/selection.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/replay.h"
#include "core/words.h"
#include "formats/folder.h"

namespace sokoscope::cli {

std::string Pick::heading() const {
    return fmt::format("{}, level {}{}{}", collection->file, index + 1,
                       entry().title.empty() ? "" : ": ", entry().title);
}

std::string Pick::message(std::string_view text) const {
    return message_about(*collection, index, text);
}

std::vector<Pick> levels_at(const std::string& path, const ReadOptions& options, Console& console) {
    std::vector<Pick> picks;
    for (Reading& reading : read_path(path, options)) {
        if (reading.error) {
            console.fail(reading.error->what());
            continue;
        }
        for (const std::string& warning : reading.collection->warnings) {
            console.warn(FormatError(warning, 0, reading.collection->file).what());
        }
        const auto collection = std::make_shared<const Collection>(std::move(*reading.collection));
        for (std::size_t index = 0; index < collection->entries.size(); ++index) {
            picks.push_back({collection, index});
        }
    }
    return picks;
}

std::vector<Pick> selected_levels(const Arguments& arguments, Console& console) {
    std::vector<Pick> selected;
    for (const std::string& path : arguments.paths) {
        const std::vector<Pick> picks = levels_at(path, arguments.reading, console);
        const auto [first, last] = arguments.levels.value_or(LevelRange{1, picks.size()});
        if (last > picks.size() && !picks.empty()) {
            console.fail(no_such_level(path, last, picks.size()));
        }
        for (std::size_t number = first; number <= std::min(last, picks.size()); ++number) {
            selected.push_back(picks[number - 1]);
        }
    }
    return selected;
}

bool announce(const Pick& pick, Console& console) {
    for (const std::string& warning : pick.entry().warnings) {
        console.warn(pick.message(warning));
    }
    if (pick.entry().problem) {
        console.fail(pick.message(*pick.entry().problem));
    }
    return pick.entry().valid();
}

void warn_of_ignored_weights(const Pick& pick, Metric metric, Console& console) {
    if (metric != Metric::cost && !pick.entry().grid.weights().empty()) {
        console.warn(pick.message(fmt::format(
            "the weights of the boxes are ignored: this counts {}, not cost", name_of(metric))));
    }
}

std::optional<Pick> selected_level(const Arguments& arguments, Console& console) {
    const std::vector<Pick> picks = selected_levels(arguments, console);
    if (picks.empty() || !announce(picks.front(), console)) {
        return std::nullopt;
    }
    return picks.front();
}

Route legal_moves(const Pick& pick, const Arguments& arguments) {
    Route route = arguments.moves.value_or(Route{});
    if (const auto bad = replay(Level(pick.entry().grid), route).first_bad_move) {
        throw std::runtime_error(pick.message(fmt::format("move {} is blocked", *bad)));
    }
    return route;
}

std::string no_such_level(const std::string& path, std::size_t number, std::size_t count) {
    return fmt::format("{}: there is no level {}, only {}", path == "-" ? "standard input" : path,
                       number, counted(count, "level", "levels"));
}

}  // namespace sokoscope::cli
