#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "model/edit/checker.h"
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
    std::string author;
    bool shows_solution = false;
    bool shows_unneeded = false;

    // Call it on every frame, in every mode.
    void update();

    // Writes the draft's changes into the library. When the user enters Edit mode, the editor takes
    // the current level, unless it already holds one of the user's own. It always takes a level
    // that is opened while Edit mode is showing.
    void follow_workspace();

    // Each of these starts on another level, with its own history of undo.
    void open(const std::string& id);  // One of "My levels".
    void take_in(const Entry& level);  // It joins "My levels" at once.
    void borrow(const Entry& level);   // It joins them when it is changed.
    void take_blank_sheet();
    void take_current_level();
    // This number grows each time that the editor starts on another level.
    std::uint64_t sheet() const { return sheet_; }

    // The draft's id in the library. It is empty until the user has changed something.
    const std::string& item() const { return item_; }

    // The rest is about the draft as it is now.
    const DraftReview& review();
    Entry entry() const;
    const DraftChecker& checker() const { return checker_; }

    // Makes the draft the current level, and goes to that mode.
    void open_in(Mode mode);

    // The file that the draft came from or was last saved into; empty if there is none.
    const std::filesystem::path& file() const { return file_; }

    // These two tell the user what happened in a notice. They return false if they failed.
    bool save_as(const std::filesystem::path& path, Format format);  // A file of this level alone.
    bool save_into(const std::filesystem::path& path, bool replace_original);  // See save_level().

private:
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
    std::optional<Entry> borrowed_;  // The original, if it was not the user's own.
    std::filesystem::path file_;
    Grid original_;                   // The level as it stands in that file,
    std::size_t original_index_ = 0;  // and where it stood.

    Grid reviewed_;
    DraftReview review_;
    Grid settled_;         // The draft after the last stroke that has ended,
    Grid before_settled_;  // and before that stroke.
    DraftChecker checker_;
};

}  // namespace sokoscope
