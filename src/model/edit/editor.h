#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "explain/diagnosis.h"
#include "host/team.h"
#include "model/edit/review.h"
#include "model/edit/toolbox.h"
#include "model/workspace.h"

namespace sokoscope {

class Library;

// The state of Edit mode: the level on the drawing board, and what is known about it. From its
// first change on, that level is one of "My levels", so there is nothing to save or to lose.
class Editor {
public:
    Editor(Workspace& workspace, Library& library);

    Draft draft;
    Toolbox toolbox{draft};
    Brush brush = Brush::wall;
    std::string title;

    // On every frame, in any mode.
    void update();

    // Writes the draft's changes into the library. On entering Edit mode it takes the current
    // level, unless the draft is the user's own; a level that is opened in Edit mode is always
    // taken.
    void follow_workspace();

    // Each of these starts on another level, with its own history of undo.
    void open(const std::string& id);  // One of "My levels".
    void take_in(const Entry& level);  // It joins "My levels" at once.
    void borrow(const Entry& level);   // It joins them when it is changed.
    void take_blank_sheet();
    void take_current_level();
    // Grows with each of those.
    std::uint64_t sheet() const { return sheet_; }

    // The draft's id in the library. Empty while the draft holds nothing of the user's.
    const std::string& item() const { return item_; }

    // The rest is about the draft as it is now.
    const DraftReview& review();
    Entry entry() const { return entry_of(draft.grid(), title); }

    // Nothing while the check runs, or if the draft is no level.
    const std::optional<SolveResult>& solvability() const { return solvability_; }
    bool checking() const { return check_due_ || check_.pending() || explain_.pending(); }

    // Why it is not solvable. It follows that verdict, if it can be told.
    struct Blame {
        Level level;
        Diagnosis diagnosis;
    };
    const std::optional<Blame>& blame() const { return blame_; }

    // Makes it the current level, and goes to that mode.
    void open_in(Mode mode);

    // The file that the draft came from or was last saved into; empty if there is none.
    const std::filesystem::path& file() const { return file_; }

    // These two put their outcome in a notice, and are false if they failed.
    bool save_as(const std::filesystem::path& path, Format format);  // A file of this level alone.
    bool save_into(const std::filesystem::path& path, bool replace_original);  // See save_level().

private:
    struct Check;
    struct Explain;

    void keep_changes();
    void follow_library();
    bool is_open_in_workspace(const std::filesystem::path& path) const;

    Workspace& workspace_;
    Library& library_;
    std::uint64_t seen_version_ = 0;
    bool was_editing_ = false;
    std::uint64_t sheet_ = 0;
    std::string item_;
    Entry kept_;                     // The draft as the library has it, or as it was borrowed.
    std::optional<Entry> borrowed_;  // If the draft began as a level that is not the user's.
    std::filesystem::path file_;
    Grid original_;                   // The level as it stands in that file,
    std::size_t original_index_ = 0;  // and where it stood.

    Grid reviewed_;
    DraftReview review_;
    std::optional<Clock::time_point> check_due_;
    std::optional<SolveResult> solvability_;
    Team<Check, SolveResult> check_;
    std::optional<Blame> blame_;
    Job<Explain> explain_;
};

}  // namespace sokoscope
