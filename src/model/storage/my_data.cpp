#include "model/storage/my_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <utility>

#include "core/replay.h"
#include "core/words.h"
#include "formats/read.h"
#include "formats/write.h"
#include "model/model.h"
#include "model/storage/documents.h"
#include "model/storage/snapshot.h"
#include "model/storage/stored_file.h"

namespace sokoscope {
namespace {

constexpr std::string_view my_data_format = "sokoscope-data";

// Another machine's solution is replayed before it may displace one of ours.
bool wins_board_of_key(std::string key, const std::string& lurd) {
    std::ranges::replace(key, '|', '\n');
    const std::size_t number = std::min(key.find_first_of("0123456789"), key.size());
    const Level level(Grid::from_symbols(key.substr(0, number)));
    const Replay played = replay(level, route_of(lurd));
    return played.legal() && (number == key.size() ? played.solved
                                                   : boxes_on_goals(level.board, played.end) >=
                                                         std::stoi(key.substr(number)));
}

void add_bests(BestsByBoard& ours, const BestsByBoard& theirs) {
    for (const auto& [key, best] : theirs) {
        if (ours.try_emplace(key, best).first->second == best) {
            continue;
        }
        for (const std::string& lurd : {best.fewest_moves, best.fewest_pushes}) {
            if (wins_board_of_key(key, lurd)) {
                ours[key].offer(lurd);
            }
        }
    }
}

std::size_t solved_boards_in(const PlayRecords& records) {
    BestsByBoard all = records.best;
    all.insert(records.helped.begin(), records.helped.end());
    return all.size();
}

void add_records(PlayRecords& ours, const PlayRecords& theirs) {
    add_bests(ours.best, theirs.best);
    add_bests(ours.helped, theirs.helped);
    for (const auto& [key, bookmarks] : theirs.bookmarks) {
        ours.bookmarks[key].insert(bookmarks.begin(), bookmarks.end());
    }
    // Their attempts come before ours, where undo leads to them.
    for (const auto& [key, game] : theirs.games) {
        GameHistory& own = ours.games.try_emplace(key, game).first->second;
        std::vector<std::string> added = game.attempts;
        std::erase_if(added, [&](const std::string& attempt) {
            return attempt == GameHistory::help_mark ||
                   std::ranges::any_of(own.attempts, [&](const std::string& other) {
                       return other.starts_with(attempt);
                   });
        });
        own.attempts.insert(own.attempts.begin(), added.begin(), added.end());
        own.attempt += added.size();
    }
}

void add_drafts(SavedDraft& ours, const SavedDraft& theirs) {
    if (ours.board == Grid()) {
        ours.board = theirs.board;
        ours.title = theirs.title;
    }
    std::vector<Grid> added = theirs.earlier;
    added.push_back(theirs.board);
    for (const Grid& grid : added) {
        if (grid != Grid() && grid != ours.board && std::ranges::count(ours.earlier, grid) == 0) {
            ours.earlier.push_back(grid);
        }
    }
}

template <typename Memory>
void add_missing(std::vector<Memory>& ours, const std::vector<Memory>& theirs) {
    for (const Memory& memory : theirs) {
        if (std::ranges::count(ours, memory) == 0) {
            ours.push_back(memory);
        }
    }
}

std::string both_pastes(const std::string& ours, const std::string& theirs) {
    if (ours.empty() || theirs.empty() || ours == theirs) {
        return ours.empty() ? theirs : ours;
    }
    Collection both = read_collection(ours, "pasted text");
    std::erase_if(both.entries, [](const Entry& entry) { return !entry.valid(); });
    const std::size_t own_count = both.entries.size();
    std::set<std::string> known;
    for (const Entry& entry : both.entries) {
        known.insert(board_key(Level(entry.grid)));
    }
    for (const Entry& entry : read_collection(theirs, "pasted text").entries) {
        if (entry.valid() && !known.contains(board_key(Level(entry.grid)))) {
            both.entries.push_back(entry);
        }
    }
    return both.entries.size() == own_count ? ours : write_collection(both, Format::sok);
}

SavedState state_in_my_data(const std::string& bytes) {
    const nlohmann::json content = StoredFile::parse(bytes, std::string(my_data_format));
    SavedState state;
    for_each_document([&](const char* name, auto /*folder*/, auto read, auto, auto) {
        read(content.at("stored").value(name, nlohmann::json::object()), state);
    });
    return state;
}

}  // namespace

SavedState merged_states(SavedState ours, const SavedState& theirs) {
    if (ours.settings == Settings()) {
        ours.settings = theirs.settings;
    }
    if (ours.records.games.empty() && ours.draft.board == Grid() && theirs.place) {
        ours.place = theirs.place;
    }
    if (ours.lessons.lesson.empty()) {
        ours.lessons.lesson = theirs.lessons.lesson;
        ours.lessons.step = theirs.lessons.step;
    }
    ours.lessons.finished.insert(theirs.lessons.finished.begin(), theirs.lessons.finished.end());
    add_records(ours.records, theirs.records);
    add_drafts(ours.draft, theirs.draft);
    add_missing(ours.known.legends, theirs.known.legends);
    add_missing(ours.known.skins, theirs.known.skins);
    ours.pasted_text = both_pastes(ours.pasted_text, theirs.pasted_text);
    return ours;
}

std::string my_data_text(Model& model) {
    SavedState state = snapshot_of(model);
    if (model.autosave) {
        SavedState stored = model.autosave->stored_by_all_windows();
        stored.place.reset();
        state = merged_states(std::move(state), stored);
    }
    nlohmann::json content{{"format", my_data_format}, {"version", StoredFile::version}};
    for_each_document([&](const char* name, auto /*folder*/, auto, auto merge, auto) {
        merge(content["stored"][name] = nlohmann::json::object(), SavedState(), state);
    });
    return content.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

bool is_my_data(const std::filesystem::path& file) {
    std::string start(64, '\0');
    if (std::error_code error; std::filesystem::is_regular_file(file, error)) {
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    }
    return start.find(fmt::format("\"{}\"", my_data_format)) != start.npos;
}

std::string import_my_data(Model& model, const std::filesystem::path& file) {
    const std::string text = read_text_file(file);
    const SavedState ours = snapshot_of(model);
    SavedState theirs;
    SavedState both;
    try {
        theirs = state_in_my_data(text);
        both = merged_states(ours, theirs);
    } catch (const NewerVersionError& error) {
        throw FormatError(error.what(), 0, file.string());
    } catch (const std::exception&) {
        throw FormatError("this is no file from \"Export my data\", or it is damaged", 0,
                          file.string());
    }
    restore(model, std::move(both), ours);
    return fmt::format(
        "{}, {} and {}", counted(theirs.records.games.size(), "game", "games"),
        counted(solved_boards_in(theirs.records), "solved level", "solved levels"),
        counted(theirs.lessons.finished.size(), "finished lesson", "finished lessons"));
}

}  // namespace sokoscope
