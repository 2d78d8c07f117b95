#include "model/storage/store.h"

#include <utility>

#include "model/storage/documents.h"
#include "model/storage/stored_file.h"

namespace sokoscope {

SavedState Store::load(std::vector<std::string>& troubles) {
    stored = {};
    for_each_document([&](const char* name, auto folder, auto read, auto, auto) {
        StoredFile(folders.*folder, name)
            .read(
                [&](const nlohmann::json& content) {
                    // On a copy, so that nothing of a damaged file gets in.
                    SavedState state = stored;
                    read(content, state);
                    stored = std::move(state);
                },
                troubles);
    });
    return stored;
}

bool Store::save(const SavedState& now, std::vector<std::string>& troubles) {
    bool complete = true;
    for_each_document([&](const char* name, auto folder, auto read, auto merge, auto part) {
        const auto check_and_merge = [&](nlohmann::json& content) {
            SavedState found;
            read(content, found);
            // Where the file has gone or was set aside, all that this window knows goes back in.
            const SavedState nothing;
            merge(content, part(found) == part(nothing) ? nothing : stored, now);
        };
        if (part(now) == part(stored)) {
            return;
        }
        if (StoredFile(folders.*folder, name).update(check_and_merge, troubles)) {
            part(stored) = part(now);
        } else {
            complete = false;
        }
    });
    return complete;
}

}  // namespace sokoscope
