#pragma once

#include <gtest/gtest.h>

#include "model/storage/store.h"
#include "support/examples.h"
#include "support/scratch_folder.h"

namespace sokoscope {

// The user's folders hold a copy of the samples of format version 1.
class Storage : public testing::Test {
protected:
    Storage() {
        std::filesystem::copy(test::source_path("tests/data/stored-1"), home.path(),
                              std::filesystem::copy_options::recursive);
    }

    SavedState load() { return Store{folders}.load(troubles); }

    // One more record, in the file that matters most.
    bool save_a_solution(const std::string& board = "@$.") {
        Store store{folders};
        SavedState state = store.load(troubles);
        state.records.best[board] = {"R", "R"};
        return store.save(state, troubles);
    }

    bool troubled_by(std::string_view words) const {
        return troubles.size() == 1 && troubles[0].find(words) != std::string::npos;
    }

    test::ScratchFolder home;
    UserFolders folders{home.path() / "config/sokoscope", home.path() / "state/sokoscope",
                        home.path() / "data/sokoscope"};
    std::filesystem::path solutions = folders.data / "solutions.json";
    std::vector<std::string> troubles;
};

}  // namespace sokoscope
