#include "model/storage/migration.h"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "formats/read.h"
#include "model/storage/stored_levels.h"

namespace sokoscope {
namespace {

// The ids depend only on what was stored, so two windows that both migrate agree.
bool take_over(SavedLibrary& library, const std::string& id, LibraryItem item) {
    item.added = std::ssize(library.migrated);
    return library.migrated.insert(id).second && library.items.emplace(id, std::move(item)).second;
}

void take_over_path(SavedLibrary& library, LibraryItem::Kind kind, const std::string& path) {
    if (const std::filesystem::path file = path; file.has_root_directory()) {
        take_over(library, id_of_file(path),
                  {.kind = kind, .title = file.filename().string(), .file = path});
    }
}

}  // namespace

void migrate_drafts(const nlohmann::json& content, SavedState& state) {
    const auto take_over_draft = [&](const Grid& board, const std::string& title) {
        nlohmann::json stored;
        store_board(stored, board);
        std::string id = fingerprint_of(title + text_of_json(stored));
        const bool is_new = take_over(state.library, id, {.title = title, .level = {board}});
        return is_new ? id : "";
    };
    const auto weights = content.value("earlier_weights", nlohmann::json::array_t());
    for (std::size_t index = 0;
         const auto& rows : content.value("earlier", nlohmann::json::array_t())) {
        const Grid board =
            stored_grid(rows, index < weights.size() ? weights[index] : nlohmann::json::array());
        take_over_draft(board, fmt::format("Earlier draft {}", ++index));
    }
    if (const Grid board = stored_board(content); board != Grid()) {
        const std::string title = content.value("title", "");
        const std::string id = take_over_draft(board, title.empty() ? "Draft" : title);
        if (state.place && !id.empty()) {
            state.place->draft = id;
        }
    }
}

void migrate_paste(const nlohmann::json& content, SavedState& state) {
    const std::string name = "Pasted text";
    const std::string text = content.value("text", "");
    const std::string id = fingerprint_of(text);
    if (text.empty() || state.library.migrated.contains(id)) {
        return;
    }
    take_over(state.library, id,
              {.kind = LibraryItem::Kind::collection,
               .title = name,
               .copy = copy_of(read_collection(text, name))});
    if (state.place && state.place->shelf == name) {
        state.place->shelf = id;
    }
}

void migrate_recent_files(const nlohmann::json& content, SavedState& state) {
    for (const std::string& path : content.value("paths", std::vector<std::string>())) {
        take_over_path(state.library, LibraryItem::Kind::collection, path);
    }
}

void migrate_lesson_files(const nlohmann::json& content, SavedState& state) {
    auto names = content.value("finished", std::vector<std::string>());
    names.push_back(content.value("lesson", ""));
    for (const std::string& name : names) {
        take_over_path(state.library, LibraryItem::Kind::lesson, name);
    }
}

}  // namespace sokoscope
