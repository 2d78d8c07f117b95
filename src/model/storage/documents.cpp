#include "model/storage/documents.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace sokoscope {
namespace {

using StoredJson = nlohmann::json;

constexpr std::size_t stored_games = 500;
constexpr std::size_t stored_earlier_drafts = 20;

StoredJson stored_rows(const Grid& grid) {
    StoredJson rows = StoredJson::array();
    std::istringstream lines(grid.to_symbols());
    for (std::string row; std::getline(lines, row);) {
        rows.push_back(row);
    }
    return rows;
}

Grid stored_grid(const StoredJson& rows, const StoredJson& weights) {
    std::string symbols;
    for (const std::string& row : rows.get<std::vector<std::string>>()) {
        if (row.empty() || row.size() > max_grid_side || rows.size() > max_grid_side) {
            throw std::invalid_argument("not a board");
        }
        symbols += row + '\n';
    }
    Grid grid = Grid::from_symbols(symbols);
    auto numbers = weights.get<std::vector<BoxWeight>>();
    if (std::ranges::any_of(numbers, [](BoxWeight weight) { return weight > max_weight; })) {
        throw std::invalid_argument("not a weight");
    }
    grid.set_weights(numbers);
    return grid;
}

// Weights are a field apart, which an older release can ignore.
Grid stored_board(const StoredJson& parent) {
    return stored_grid(parent.value("board", StoredJson::array()),
                       parent.value("weights", StoredJson::array()));
}

void store_board(StoredJson& parent, const Grid& grid) {
    parent["board"] = stored_rows(grid);
    parent["weights"] = grid.weights();
}

std::vector<Grid> stored_earlier(const StoredJson& draft) {
    const auto weights = draft.value("earlier_weights", StoredJson::array_t());
    std::vector<Grid> grids;
    for (const StoredJson& rows : draft.value("earlier", StoredJson::array_t())) {
        grids.push_back(stored_grid(
            rows, grids.size() < weights.size() ? weights[grids.size()] : StoredJson::array()));
    }
    return grids;
}

// Calls visit(name, value) for each stored setting.
template <typename AnySettings, typename Visit>
void for_each_setting(AnySettings& settings, Visit visit) {
    visit("light_theme", settings.light_theme);
    visit("ui_scale", settings.ui_scale);
    visit("reduced_motion", settings.reduced_motion);
    visit("own_theme", settings.own_theme);
    visit("own_motion", settings.own_motion);
    visit("live_light", settings.live_light);
    visit("rulers", settings.rulers);
    visit("show_dead_cells", settings.overlays.dead_cells);
    visit("show_box_heat", settings.overlays.box_heat);
    visit("show_frontier_heat", settings.overlays.frontier_heat);
    visit("show_path", settings.overlays.path);
}

// The entries of `now` that `before` lacks or has otherwise.
template <typename Map>
Map changed_entries(const Map& before, Map now) {
    std::erase_if(now, [&](const auto& entry) {
        return before.contains(entry.first) && before.at(entry.first) == entry.second;
    });
    return now;
}

void keep_last(StoredJson& list, std::size_t count) {
    if (list.size() > count) {
        list.erase(list.begin(), list.end() - static_cast<std::ptrdiff_t>(count));
    }
}

}  // namespace

void read_settings(const StoredJson& content, SavedState& state) {
    Settings& settings = state.settings;
    for_each_setting(settings,
                     [&](const char* name, auto& value) { value = content.value(name, value); });
    // Before there was a system to follow, only the user could switch these on.
    settings.own_theme = content.value("own_theme", settings.light_theme);
    settings.own_motion = content.value("own_motion", settings.reduced_motion);
    settings.ui_scale =
        std::clamp(settings.ui_scale, Settings::min_ui_scale, Settings::max_ui_scale);
}

void merge_settings(StoredJson& content, const SavedState& before, const SavedState& now) {
    StoredJson old;
    for_each_setting(before.settings, [&](const char* name, auto value) { old[name] = value; });
    for_each_setting(now.settings, [&](const char* name, auto value) {
        if (old[name] != value || !content.contains(name)) {
            content[name] = value;
        }
    });
}

void read_session(const StoredJson& content, SavedState& state) {
    if (!content.contains("place")) {
        return;
    }
    const StoredJson& place = content.at("place");
    const auto mode = std::ranges::find(mode_names, place.at("mode").get<std::string>());
    state.place = SavedPlace{
        mode == mode_names.end() ? Mode::watch : static_cast<Mode>(mode - mode_names.begin()),
        place.at("file"), place.at("level").get<std::size_t>() - 1, place.at("title"),
        stored_grid(place.at("board"), place.value("weights", StoredJson::array()))};
}

void merge_session(StoredJson& content, const SavedState& /*before*/, const SavedState& now) {
    if (const auto& place = now.place) {
        content["place"] = {{"mode", mode_names[static_cast<int>(place->mode)]},
                            {"file", place->file},
                            {"level", place->index + 1},
                            {"title", place->title}};
        store_board(content["place"], place->board);
    }
}

void read_pasted(const StoredJson& content, SavedState& state) {
    state.pasted_text = content.value("text", "");
}

void merge_pasted(StoredJson& content, const SavedState& /*before*/, const SavedState& now) {
    content["text"] = now.pasted_text;
}

void read_games(const StoredJson& content, SavedState& state) {
    for (const StoredJson& game : content.value("games", StoredJson::array_t())) {
        state.records.games[game.at("board")] = {game.at("attempts"), game.at("attempt"),
                                                 game.at("moves")};
    }
}

void merge_games(StoredJson& content, const SavedState& before, const SavedState& now) {
    const auto changed = changed_entries(before.records.games, now.records.games);
    auto games = content.value("games", StoredJson::array_t());
    std::erase_if(games,
                  [&](const StoredJson& game) { return changed.contains(game.at("board")); });
    for (const auto& [board, game] : changed) {
        games.push_back({{"board", board},
                         {"attempts", game.attempts},
                         {"attempt", game.attempt},
                         {"moves", game.moves}});
    }
    content["games"] = std::move(games);
    keep_last(content["games"], stored_games);
}

void read_lessons(const StoredJson& content, SavedState& state) {
    state.lessons = {content.value("finished", std::set<std::string>()),
                     content.value("lesson", ""),
                     std::max<std::size_t>(content.value("step", std::size_t{1}), 1) - 1};
}

void merge_lessons(StoredJson& content, const SavedState& /*before*/, const SavedState& now) {
    std::set<std::string> finished = content.value("finished", std::set<std::string>());
    finished.insert(now.lessons.finished.begin(), now.lessons.finished.end());
    content["finished"] = finished;
    content["lesson"] = now.lessons.lesson;
    content["step"] = now.lessons.step + 1;
}

void read_draft(const StoredJson& content, SavedState& state) {
    state.draft = {stored_board(content), content.value("title", ""), stored_earlier(content)};
}

void merge_draft(StoredJson& content, const SavedState& before, const SavedState& now) {
    std::vector<Grid> replaced = now.draft.earlier;
    std::erase_if(replaced, [&](const Grid& grid) {
        return std::ranges::count(before.draft.earlier, grid) > 0;
    });
    const Grid found = stored_board(content);
    if (found != Grid() && found != before.draft.board && found != now.draft.board) {
        replaced.push_back(found);  // Another window drew it.
    }
    std::vector<Grid> earlier = stored_earlier(content);
    for (const Grid& grid : replaced) {
        std::erase(earlier, grid);
        earlier.push_back(grid);
    }
    store_board(content, now.draft.board);
    content["title"] = now.draft.title;
    content["earlier"] = content["earlier_weights"] = StoredJson::array();
    for (const Grid& grid : earlier) {
        content["earlier"].push_back(stored_rows(grid));
        content["earlier_weights"].push_back(grid.weights());
    }
    keep_last(content["earlier_weights"], stored_earlier_drafts);
    keep_last(content["earlier"], stored_earlier_drafts);
}

}  // namespace sokoscope
