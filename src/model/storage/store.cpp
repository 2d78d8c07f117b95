#include "model/storage/store.h"

#include <nlohmann/json.hpp>
#include <type_traits>
#include <utility>

#include "host/storage.h"
#include "model/storage/documents.h"
#include "model/storage/merge.h"
#include "model/storage/migration.h"
#include "model/storage/stored_file.h"

namespace sokoscope {
namespace {

using CopyTexts = std::map<std::string, std::shared_ptr<const std::string>>;

std::filesystem::path path_of_copy(const UserFolders& folders, const std::string& name) {
    return folders.data / "copies" / name;
}

CopyTexts copies_in(const SavedLibrary& library) {
    CopyTexts texts;
    for (const auto& [id, item] : library.items) {
        if (!item.copy.name.empty() && !texts[item.copy.name]) {
            texts[item.copy.name] = item.copy.text;
        }
    }
    return texts;
}

// A copy that cannot be read stays without a text, and its shelf says so.
void load_copies(const UserFolders& folders, SavedLibrary& library, CopyTexts at_hand) {
    for (auto& [id, item] : library.items) {
        std::shared_ptr<const std::string>& text = at_hand[item.copy.name];
        const std::filesystem::path path = path_of_copy(folders, item.copy.name);
        try {
            if (!text && !item.copy.name.empty() && StoredText::exists(path)) {
                text = std::make_shared<const std::string>(StoredText(path).read().value_or(""));
            }
        } catch (const std::runtime_error&) {
            text = nullptr;
        }
        item.copy.text = text;
    }
}

// The copies are written first, so that the library never names one that is not there. Those that
// were deleted for good go before that, to make room.
void store_copies(const UserFolders& folders, const SavedLibrary& before, const SavedLibrary& now) {
    const CopyTexts needed = copies_in(now);
    for (const auto& [name, text] : copies_in(before)) {
        if (!needed.contains(name)) {
            StoredText(path_of_copy(folders, name)).remove();
        }
    }
    for (const auto& [name, text] : needed) {
        if (text && !StoredText::exists(path_of_copy(folders, name))) {
            StoredText(path_of_copy(folders, name)).write(*text);
        }
    }
}

}  // namespace

SavedState Store::load(std::vector<std::string>& troubles) {
    base = {};
    base = sync({}, Scope::all_files, troubles);
    SavedState state = base;
    const auto migrate = [&](const std::filesystem::path& folder, const char* name, auto step) {
        StoredFile(folder, name)
            .read([&](const nlohmann::json& content) { step(content, state); }, troubles);
    };
    migrate(folders.data, "draft", migrate_drafts);
    migrate(folders.state, "pasted", migrate_paste);
    migrate(folders.state, "recent", migrate_recent_files);
    migrate(folders.state, "lessons", migrate_lesson_files);
    return state;
}

SavedState Store::sync(const SavedState& ours, Scope scope, std::vector<std::string>& troubles) {
    SavedState result = ours;
    is_behind = false;
    for_each_document([&](const char* name, auto folder, auto part) {
        using Part = std::remove_cvref_t<decltype(part(ours))>;
        constexpr bool is_library = std::is_same_v<Part, SavedLibrary>;
        const StoredFile file(folders.*folder, name);
        Part both = part(ours);
        const auto take_theirs = [&](const nlohmann::json& content) {
            Part theirs;
            read_document(content, theirs);
            both = std::move(theirs);
        };
        const auto merge_ours = [&](nlohmann::json& content, bool is_new) {
            Part theirs;
            read_document(content, theirs);
            // If the file has gone or was set aside, everything that this window knows is written
            // again.
            both = merged(is_new ? Part() : part(base), part(ours), theirs);
            if constexpr (is_library) {
                load_copies(folders, both, copies_in(ours.library));
                store_copies(folders, theirs, both);
            }
            write_document(content, both);
        };
        if (part(ours) != part(base)) {
            if (!file.update(merge_ours, troubles)) {
                is_behind = true;
                return;
            }
        } else if (scope == Scope::all_files) {
            file.read(take_theirs, troubles);
            if constexpr (is_library) {
                load_copies(folders, both, copies_in(ours.library));
            }
        }
        part(base) = part(result) = std::move(both);
    });
    return result;
}

}  // namespace sokoscope
