#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "host/job.h"
#include "limits/limits.h"
#include "model/model.h"
#include "model/storage/store.h"

namespace sokoscope {

// Keeps a model and the stored files in step. The disk is used on a worker, never in a frame.
class Autosave {
public:
    // Gives a new model what was stored, apart from the place.
    Autosave(Model& model, UserFolders folders);

    // Where the user last was, in any window.
    const std::optional<SavedPlace>& last_place() const { return last_place_; }

    // Call it once the model shows that place. What changes from then on is saved.
    void begin();

    // On every frame. A change reaches the disk within about a second.
    void update();

    // Soon takes in what other windows have stored meanwhile.
    void look_again() { scope_ = Store::Scope::all_files; }

    // Saves what is left, and waits. Returns the work of all windows.
    SavedState finish();

    // What is not saved, and why, for when no window can show it any more.
    const std::set<std::string>& troubles() const { return reported_; }

private:
    struct Sync;

    SavedState state_to_save(bool is_last) const;
    void take_outcome();
    void take_in(SavedState result);
    void report(const std::vector<std::string>& troubles);

    Model& model_;
    Store store_;
    std::optional<SavedPlace> last_place_;
    SavedState handed_over_;
    Store::Scope scope_ = Store::Scope::changed_files;
    Clock::time_point next_look_;
    std::set<std::string> reported_;
    Job<Sync> syncing_;
};

}  // namespace sokoscope
