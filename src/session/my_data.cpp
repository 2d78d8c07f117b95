#include "session/my_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/replay.h"
#include "core/words.h"
#include "formats/error.h"
#include "model/storage/documents.h"
#include "model/storage/merge.h"
#include "model/storage/migration.h"
#include "model/storage/stored_file.h"
#include "model/storage/stored_levels.h"
#include "session/scenes.h"
#include "session/snapshot.h"

namespace sokoscope {
namespace {

constexpr const char* my_data_format = "sokoscope-data";
// Version 1 had no library. An older release must refuse a file that has one, not import a part.
constexpr int my_data_version = 2;

bool wins_board_of_key(std::string key, const std::string& lurd) {
    std::ranges::replace(key, '|', '\n');
    const std::size_t number = std::min(key.find_first_of("0123456789"), key.size());
    const Level level(Grid::from_symbols(key.substr(0, number)));
    const Replay played = replay(level, route_of(lurd));
    return played.legal() && (number == key.size() ? played.solved
                                                   : boxes_on_goals(level.board, played.end) >=
                                                         std::stoi(key.substr(number)));
}

// Another machine's solution is replayed before it may displace one of ours.
void drop_false_rivals(BestsByBoard& theirs, const BestsByBoard& ours) {
    for (auto& [key, best] : theirs) {
        if (ours.contains(key) && ours.at(key) != best) {
            for (const std::string& lurd : {best.fewest_moves, best.fewest_pushes}) {
                if (!wins_board_of_key(key, lurd)) {
                    best.forget(lurd);
                }
            }
        }
    }
}

// Paths mean nothing on another computer, and are nobody else's business.
void forget_paths(SavedState& state) {
    std::erase_if(state.library.items, [](const auto& entry) {
        return entry.second.kind != LibraryItem::Kind::level && entry.second.copy.name.empty();
    });
    for (auto& [id, item] : state.library.items) {
        item.file = item.file_stamp = "";
    }
    state.library.migrated.clear();
}

std::string summary_of_data(const SavedState& state) {
    const auto items = [&](LibraryItem::Kind kind) {
        return std::ranges::count_if(state.library.items, [&](const auto& entry) {
            return entry.second.kind == kind && !entry.second.deleted;
        });
    };
    BestsByBoard solved = state.records.best;
    solved.insert(state.records.helped.begin(), state.records.helped.end());
    return fmt::format(
        "{}, {}, {}, {} and {}", counted(items(LibraryItem::Kind::level), "level", "levels"),
        counted(items(LibraryItem::Kind::collection), "collection", "collections"),
        counted(state.records.games.size() + state.records.backward_games.size(), "game", "games"),
        counted(solved.size(), "solved level", "solved levels"),
        counted(state.lessons.finished.size(), "finished lesson", "finished lessons"));
}

}  // namespace

std::string my_data_text(SavedState state) {
    forget_paths(state);
    nlohmann::json content{{"format", my_data_format}, {"version", my_data_version}};
    for_each_document([&](const char* name, auto /*folder*/, auto part) {
        write_document(content["stored"][name] = nlohmann::json::object(), part(state));
    });
    for (const auto& [id, item] : state.library.items) {
        if (item.copy.text) {
            content["texts"][item.copy.name] = *item.copy.text;
        }
    }
    return text_of_json(content, 1) + "\n";
}

SavedState state_in_my_data(const std::string& text, const std::string& file) {
    SavedState state;
    try {
        const nlohmann::json content = StoredFile::parse(text, my_data_format, my_data_version);
        const auto stored = [&](const char* name) {
            return content.at("stored").value(name, nlohmann::json::object());
        };
        for_each_document([&](const char* name, auto /*folder*/, auto part) {
            read_document(stored(name), part(state));
        });
        for (auto& [id, item] : state.library.items) {
            if (content.contains("texts") && content.at("texts").contains(item.copy.name)) {
                item.copy = copy_of(content.at("texts").at(item.copy.name).get<std::string>());
            }
        }
        migrate_drafts(stored("draft"), state);
        migrate_paste(stored("pasted"), state);
    } catch (const NewerVersionError& error) {
        throw FormatError(std::string("nothing was imported: ") + error.what(), 0, file);
    } catch (const std::exception&) {
        throw FormatError("nothing was imported: this file from \"Export my data\" is damaged", 0,
                          file);
    }
    forget_paths(state);
    return state;
}

std::string import_my_data(Model& model, SavedState theirs) {
    model.catch_up();
    const SavedState ours = snapshot_of(model);
    drop_false_rivals(theirs.records.best, ours.records.best);
    drop_false_rivals(theirs.records.helped, ours.records.helped);
    SavedState both = merged(SavedState(), ours, theirs);
    // In this order our items keep their ids, so the editor and the current level stay as they are.
    both.library = merged(SavedLibrary(), theirs.library, ours.library);
    restore(model, std::move(both), ours);
    if (theirs.place && ours.records.games.empty() && ours.records.backward_games.empty() &&
        ours.library.items.empty()) {
        return_to(model, *theirs.place, theirs.place->scene);
    }
    return summary_of_data(theirs);
}

}  // namespace sokoscope
