#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/model.h"
#include "options/scene.h"
#include "session/address.h"
#include "session/autosave.h"
#include "session/intake.h"

namespace sokoscope {

// One run of the window, without the window: the model, and all that comes into it or is kept of
// it.
class Session {
public:
    // Restores what was stored in the folders, if there are any, and shows the launch's scene.
    // Throws std::runtime_error, with words for the user.
    Session(const Scene& launch, const std::optional<UserFolders>& folders);

    Model model;
    Intake intake{model};
    std::optional<Autosave> autosave;
    AddressFollower address;

    // On every frame, in any mode.
    void update();
    // While the import dialog waits for the user, so do the arrivals behind it.
    bool busy() const {
        return (intake.busy() && model.importer.stage == Importer::Stage::closed) ||
               model.library.busy() || model.marking.is_working();
    }

    // A broken link opens nothing, and a notice says why.
    void follow_link(const std::string& link);

    // For a reload, Back and Forward. With no place, the link is somebody else's.
    void follow_address(const std::string& link, const std::string& place);

    // Grows with each scene that a link or an address has set.
    std::uint64_t scenes_shown() const { return scenes_shown_; }

    // For a file or a folder that version 1.0 of the page kept. Returns true if the library has a
    // stored copy of it, and otherwise begins to make one.
    bool migrate_file(const std::string& path);

    // All the user's work, with that of other windows. It saves first.
    SavedState everything();

private:
    void show_launch(const Scene& launch);
    void read_files_of_older_version();

    bool is_in_page_;
    bool was_library_open_ = false;
    std::uint64_t scenes_shown_ = 0;
};

}  // namespace sokoscope
