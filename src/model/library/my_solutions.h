#pragma once

#include <filesystem>
#include <memory>

#include "formats/collection.h"
#include "host/job.h"
#include "model/notices.h"
#include "model/play/records.h"
#include "model/tick.h"
#include "model/workspace.h"

// What the player has solved in a collection.
namespace sokoscope {

Solved how_solved(const Entry& entry, const PlayRecords& records);

// Opens the first level that was never won, in Play mode. In the current collection, it starts
// after the current level and wraps round at the end. If all are won, it says so and returns false.
bool play_next_unsolved(Workspace& workspace, std::shared_ptr<const Collection> collection,
                        const PlayRecords& records);

// How many of a collection's levels are solved. It is counted in slices, as there may be a million.
struct SolvedCount {
    std::size_t seen = 0;
    std::size_t solved = 0;
    std::size_t with_help = 0;  // This is a part of `solved`.

    // Returns true when all levels have been counted.
    bool count_on(const Collection& collection, const PlayRecords& records, const Tick& tick);
};

// Adds the player's best solutions and backward game to each level, unless the level has them
// already. Invalid levels are left out, because no format can hold them.
Collection with_my_solutions(Collection collection, const PlayRecords& records);

// Writes such a collection as SOK in the background. A notice tells the user what happened.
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
