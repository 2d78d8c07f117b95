#include "model/storage/documents.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "formats/error.h"
#include "formats/legend.h"
#include "model/storage/stored_levels.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

using StoredJson = nlohmann::json;

constexpr std::array<std::string_view, 3> item_kind_names{"level", "collection", "lesson"};

void require_sense(bool makes_sense) {
    if (!makes_sense) {
        throw std::invalid_argument("the stored file makes no sense");
    }
}

std::string stored_lurd(const StoredJson& text) {
    auto lurd = text.get<std::string>();
    require_sense(has_only(lurd, "lurdLURD"));
    return lurd;
}

// Version 1.0 named a teacher's lesson by its whole path.
std::string stored_lesson_name(const std::string& name) {
    return std::filesystem::path(name).has_root_directory() ? id_of_file(name) : name;
}

}  // namespace

// An unknown name is read as the first of these, which gives nothing away.
NLOHMANN_JSON_SERIALIZE_ENUM(Light, {{Light::off, "off"},
                                     {Light::plain_deadlocks, "plain"},
                                     {Light::everything, "everything"}})

void read_document(const StoredJson& content, Settings& settings) {
    // In older files, the light is only on or off.
    settings.light = content.value("live_light", true) ? Light::everything : Light::off;
    for_each_setting([&](const char* name, auto setting) {
        setting(settings) = content.value(name, setting(settings));
    });
    // Older releases did not follow the system's settings. So if these are on, the user chose them.
    settings.own_theme = content.value("own_theme", settings.light_theme);
    settings.own_motion = content.value("own_motion", settings.reduced_motion);
    settings.ui_scale =
        std::clamp(settings.ui_scale, Settings::min_ui_scale, Settings::max_ui_scale);
    settings = settings.as_chosen();
}

void write_document(StoredJson& content, const Settings& settings) {
    for_each_setting([&](const char* name, auto setting) { content[name] = setting(settings); });
}

void read_document(const StoredJson& content, std::optional<SavedPlace>& place) {
    if (!content.contains("place")) {
        return;
    }
    const StoredJson& stored = content.at("place");
    const auto mode = std::ranges::find(mode_names, stored.at("mode").get<std::string>());
    place = {.scene = stored.value("scene", ""),
             .mode = mode == mode_names.end() ? Mode::watch : Mode(mode - mode_names.begin()),
             .shelf = stored.at("file"),
             .index = stored.at("level").get<std::size_t>() - 1,
             .title = stored.at("title"),
             .board = stored_board(stored),
             .draft = stored.value("draft", ""),
             .lesson = {stored.value("lesson", ""), stored.value("step", std::size_t{1}) - 1},
             .helped = stored.value("helped", false)};
}

void write_document(StoredJson& content, const std::optional<SavedPlace>& place) {
    if (place) {
        content["place"] = {
            {"scene", place->scene},          {"mode", mode_names[static_cast<int>(place->mode)]},
            {"file", place->shelf},           {"level", place->index + 1},
            {"title", place->title},          {"draft", place->draft},
            {"lesson", place->lesson.lesson}, {"step", place->lesson.step + 1},
            {"helped", place->helped}};
        store_board(content["place"], place->board);
    }
}

void read_document(const StoredJson& content, GamesByBoard& games) {
    for (const StoredJson& game : content.value("games", StoredJson::array_t())) {
        games[game.at("board")] = {game.at("attempts"), game.at("attempt"), game.at("moves")};
    }
}

void write_document(StoredJson& content, const GamesByBoard& games) {
    StoredJson& list = content["games"] = StoredJson::array();
    for (const auto& [board, game] : games) {
        list.push_back({{"board", board},
                        {"attempts", game.attempts},
                        {"attempt", game.attempt},
                        {"moves", game.moves}});
    }
}

void read_document(const StoredJson& content, BestsByBoard& bests) {
    for (const auto& [board, best] : content.value("boards", StoredJson::object_t())) {
        bests[board] = {stored_lurd(best.at("fewest_moves")),
                        stored_lurd(best.at("fewest_pushes"))};
    }
}

void write_document(StoredJson& content, const BestsByBoard& bests) {
    StoredJson& boards = content["boards"] = StoredJson::object();
    for (const auto& [board, best] : bests) {
        boards[board] = {{"fewest_moves", best.fewest_moves},
                         {"fewest_pushes", best.fewest_pushes}};
    }
}

void read_document(const StoredJson& content, BookmarksByBoard& bookmarks) {
    for (const auto& [board, marks] : content.value("boards", StoredJson::object_t())) {
        for (const auto& [lurd, mark] : marks.get<StoredJson::object_t>()) {
            bookmarks[board][stored_lurd(lurd)] = {mark.value("title", ""),
                                                   mark.value("helped", false)};
        }
    }
}

void write_document(StoredJson& content, const BookmarksByBoard& bookmarks) {
    StoredJson& boards = content["boards"] = StoredJson::object();
    for (const auto& [board, marks] : bookmarks) {
        for (const auto& [lurd, mark] : marks) {
            boards[board][lurd] = {{"title", mark.title}, {"helped", mark.helped}};
        }
    }
}

void read_document(const StoredJson& content, LessonProgress& progress) {
    for (const std::string& name : content.value("finished", std::vector<std::string>())) {
        progress.finished.insert(stored_lesson_name(name));
    }
    progress.place = {stored_lesson_name(content.value("lesson", "")),
                      std::max<std::size_t>(content.value("step", std::size_t{1}), 1) - 1};
    progress.passed = content.value("passed", progress.passed);
    // Version 1.0 did not record the steps. The learner has presumably done those that lie behind.
    constexpr std::size_t most_steps = 1000;
    if (!content.contains("passed")) {
        for (std::size_t step = 0; step < std::min(progress.place.step, most_steps); ++step) {
            progress.passed[progress.place.lesson].insert(step);
        }
    }
}

void write_document(StoredJson& content, const LessonProgress& progress) {
    content["finished"] = progress.finished;
    content["passed"] = progress.passed;
    content["lesson"] = progress.place.lesson;
    content["step"] = progress.place.step + 1;
}

void read_document(const StoredJson& content, SavedLegends& known) {
    known.legends = content.value("legends", std::vector<std::string>());
    try {
        std::ranges::for_each(known.legends, parse_legend);
    } catch (const FormatError&) {
        require_sense(false);
    }
    for (const StoredJson& tiles : content.value("skins", StoredJson::array_t())) {
        capture::Skin& skin = known.skins.emplace_back();
        for (const StoredJson& tile : tiles) {
            const auto role = role_named(tile.at("role").get<std::string>());
            require_sense(role.has_value());
            skin.push_back({tile.at("look"), *role});
        }
    }
}

void write_document(StoredJson& content, const SavedLegends& known) {
    content["legends"] = known.legends;
    StoredJson& skins = content["skins"] = StoredJson::array();
    for (const capture::Skin& skin : known.skins) {
        skins.push_back(StoredJson::array());
        for (const capture::KnownTile& tile : skin) {
            skins.back().push_back({{"role", name_of(tile.role)}, {"look", tile.look}});
        }
    }
}

void read_document(const StoredJson& content, SavedLibrary& library) {
    library.migrated = content.value("migrated", std::set<std::string>());
    for (const auto& [id, stored] : content.value("items", StoredJson::object_t())) {
        const auto kind = std::ranges::find(item_kind_names, stored.at("kind").get<std::string>());
        const std::string copy = stored.value("copy", "");
        // The name of a copy becomes the name of a file.
        require_sense(kind != item_kind_names.end() && has_only(copy, "0123456789abcdef-"));
        library.items[id] = {.kind = LibraryItem::Kind(kind - item_kind_names.begin()),
                             .title = stored.at("title"),
                             .added = stored.at("added"),
                             .deleted = stored.at("deleted"),
                             .level = stored_level(stored),
                             .copy = {copy},
                             .file = stored.value("file", ""),
                             .file_stamp = stored.value("file_stamp", "")};
    }
}

void write_document(StoredJson& content, const SavedLibrary& library) {
    content["migrated"] = library.migrated;
    StoredJson& items = content["items"] = StoredJson::object();
    for (const auto& [id, item] : library.items) {
        StoredJson& stored = items[id] = {{"kind", item_kind_names[static_cast<int>(item.kind)]},
                                          {"title", item.title},
                                          {"added", item.added},
                                          {"deleted", item.deleted}};
        if (item.kind == LibraryItem::Kind::level) {
            store_level(stored, item.level);
        } else {
            stored["copy"] = item.copy.name;
            stored["file"] = item.file;
            stored["file_stamp"] = item.file_stamp;
        }
    }
}

}  // namespace sokoscope
