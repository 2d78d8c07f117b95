#pragma once

#include <gtest/gtest.h>

#include "model/storage/store.h"
#include "session/visit.h"
#include "support/examples.h"
#include "support/scratch_folder.h"

namespace sokoscope {

// The user's folders hold a copy of what the first release stored.
class Storage : public testing::Test {
protected:
    Storage() {
        std::filesystem::copy(test::source_path("tests/data/stored-1"), home.path(),
                              std::filesystem::copy_options::recursive);
    }

    SavedState load() { return Store{folders}.load(troubles); }

    bool save(Store& store, SavedState& state) {
        state = store.sync(state, Store::Scope::changed_files, troubles);
        return !store.is_behind;
    }

    // One more record, in the file that matters most.
    bool save_a_solution(const std::string& board = "@$.") {
        Store store{folders};
        store.load(troubles);
        SavedState state = store.base;
        state.records.best[board] = {"R", "R"};
        return save(store, state);
    }

    bool troubled_by(std::string_view words) const {
        return troubles.size() == 1 && troubles[0].find(words) != std::string::npos;
    }

    test::ScratchFolder home;
    UserFolders folders = test::folders_in(home);
    std::filesystem::path solutions = folders.data / "solutions.json";
    std::vector<std::string> troubles;
};

}  // namespace sokoscope
