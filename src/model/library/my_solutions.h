#pragma once

#include <filesystem>
#include <memory>

#include "formats/collection.h"
#include "host/job.h"
#include "model/notices.h"
#include "model/play/records.h"
#include "model/tick.h"
#include "model/workspace.h"

// A collection, seen beside the player's record.
namespace sokoscope {

Solved how_solved(const Entry& entry, const PlayRecords& records);

// Opens, in Play mode, the first level that was never won. In the current collection it looks on
// from the current level, and then round from the start. False, with a notice, if there is none.
bool play_next_unsolved(Workspace& workspace, std::shared_ptr<const Collection> collection,
                        const PlayRecords& records);

// How many of a collection's levels are solved. It is counted in slices, as there may be a million.
struct SolvedCount {
    std::size_t seen = 0;
    std::size_t solved = 0;
    std::size_t with_help = 0;  // Of those.

    // True once all are seen.
    bool count_on(const Collection& collection, const PlayRecords& records, const Tick& tick);
};

// The player's bests follow each level's own solutions, unless they are among them. Invalid levels,
// which no format holds, are left out.
Collection with_my_solutions(Collection collection, const PlayRecords& records);

// Writes that as SOK, on a worker. The outcome is a notice.
class SolutionsExport {
public:
    void start(std::shared_ptr<const Collection> collection, PlayRecords records,
               std::filesystem::path file, Notices& notices);
    void update(Notices& notices);
    bool busy() const { return job_.pending(); }

private:
    struct Write;

    Job<Write> job_;
    std::filesystem::path file_;
};

}  // namespace sokoscope
