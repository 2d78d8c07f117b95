#pragma once

#include <set>
#include <string>
#include <vector>

#include "host/job.h"
#include "limits/limits.h"
#include "model/storage/store.h"

namespace sokoscope {

struct Model;

// Keeps the stored files in step with a model. The disk is used on a worker, never in a frame.
class Autosave {
public:
    // Brings a new model back to how the user left it.
    Autosave(Model& model, UserFolders folders);

    // On every frame. A change reaches the disk within about a second.
    void update();

    // Saves what is left, and waits. Returns what went wrong, since no window can show it any more.
    std::vector<std::string> finish();

    SavedState stored_by_all_windows();

private:
    struct Save;

    void take_outcome();
    void report(const std::vector<std::string>& troubles);

    Model& model_;
    Store store_;
    SavedState handed_over_;
    bool complete_ = true;
    Clock::time_point next_look_;
    std::set<std::string> reported_;
    Job<Save> saving_;
};

}  // namespace sokoscope
