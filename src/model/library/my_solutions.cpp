#include "model/library/my_solutions.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/plain.h"
#include "core/words.h"
#include "formats/reverse_moves.h"
#include "formats/write.h"
#include "host/atomic_file.h"
#include "host/storage.h"
#include "model/saved_words.h"
#include "text/printable.h"

namespace sokoscope {
namespace {

void add_my_solutions(Entry& entry, const BestSolutions& best, std::string_view title) {
    for (const std::string& lurd : {best.fewest_moves, best.fewest_pushes}) {
        if (!lurd.empty() && std::ranges::count(entry.solutions, lurd, &SavedMoves::moves) == 0) {
            entry.solutions.push_back(
                {fmt::format("{} {}/{}", title, lurd.size(), pushes_in(lurd)), lurd});
        }
    }
}

void add_my_backward_game(Entry& entry, const Game& game) {
    const std::string moves = write_reverse_moves(game.played());
    if (!game.pushes().empty() &&
        std::ranges::count(entry.solutions, moves, &SavedMoves::moves) == 0) {
        entry.solutions.push_back(
            {fmt::format("Reverse Mode Snapshot {}/{}", game.moves(), game.pushes().size()),
             moves});
    }
}

}  // namespace

Solved how_solved(const Entry& entry, const PlayRecords& records) {
    const bool has_wins = !records.best.empty() || !records.helped.empty();
    return has_wins && entry.valid() ? records.solved(Level(entry.grid)) : Solved::no;
}

bool play_next_unsolved(Workspace& workspace, std::shared_ptr<const Collection> collection,
                        const PlayRecords& records) {
    const std::vector<Entry>& entries = collection->entries;
    const bool is_open = collection->file == workspace.collection()->file &&
                         entries.size() == workspace.collection()->entries.size();
    for (std::size_t step = 0; step < entries.size(); ++step) {
        const std::size_t index = (step + (is_open ? workspace.index() + 1 : 0)) % entries.size();
        if (entries[index].valid() && how_solved(entries[index], records) == Solved::no) {
            if (is_open && index == workspace.index()) {
                workspace.notices.tell("Only this level is left to solve");
            }
            workspace.mode = Mode::play;
            return workspace.open(std::move(collection), index);
        }
    }
    workspace.notices.tell("No level of this collection is left to solve");
    return false;
}

bool SolvedCount::count_on(const Collection& collection, const PlayRecords& records,
                           const Tick& tick) {
    while (seen < collection.entries.size() && Clock::now() < tick.deadline) {
        const Solved how = how_solved(collection.entries[seen++], records);
        solved += how != Solved::no ? 1 : 0;
        with_help += how == Solved::with_help ? 1 : 0;
    }
    return seen == collection.entries.size();
}

Collection with_my_solutions(Collection collection, const PlayRecords& records) {
    std::erase_if(collection.entries, [](const Entry& entry) { return !entry.valid(); });
    for (Entry& entry : collection.entries) {
        const Level level(entry.grid);
        const std::string key = board_key(level);
        add_my_solutions(entry, checked_best(records.best, key, level), "Solution");
        add_my_solutions(entry, checked_best(records.helped, key, level), "Solution with help");
        if (records.backward_games.contains(key)) {
            add_my_backward_game(entry,
                                 Game(level, records.backward_games.at(key), Game::Way::backward));
        }
    }
    return collection;
}

struct SolutionsExport::Write {
    struct Written {
        std::string text;
        std::string summary;
    };

    std::shared_ptr<const Collection> collection;
    PlayRecords records;

    Written run(const std::stop_token& /*stop*/) const {
        const Collection solved = with_my_solutions(*collection, records);
        SolvedCount tally;
        tally.count_on(solved, records, {});
        const std::size_t invalid = collection->entries.size() - solved.entries.size();
        return {write_collection(solved, Format::sok),
                fmt::format("{}, {} with your solutions{}", counted(tally.seen, "level", "levels"),
                            with_commas(tally.solved),
                            invalid > 0 ? fmt::format("; {} invalid left out", invalid) : "")};
    }
};

void SolutionsExport::start(std::shared_ptr<const Collection> collection, PlayRecords records,
                            std::filesystem::path file, Notices& notices) {
    if (std::error_code error;
        paths_last() && std::filesystem::equivalent(file, collection->file, error)) {
        notices.fail("Nothing was exported: the levels come from that file. Choose another name.");
        return;
    }
    file_ = std::move(file);
    job_.start({std::move(collection), std::move(records)});
}

void SolutionsExport::update(Notices& notices) {
    try {
        if (const auto written = job_.take()) {
            write_file_atomically(file_, written->text);
            notices.tell(fmt::format("{}: {}", words_on_saved(printable(file_.filename().string())),
                                     written->summary));
        }
    } catch (const std::runtime_error& error) {
        notices.fail("Nothing was exported: " + printable(error.what()));
    }
}

}  // namespace sokoscope
