#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "explain/diagnosis.h"
#include "host/job.h"
#include "model/edit/review.h"
#include "model/edit/toolbox.h"
#include "model/workspace.h"

namespace sokoscope {

// The state of Edit mode: the draft, and what is known about it.
class Editor {
public:
    explicit Editor(Workspace& workspace);

    Draft draft;
    Toolbox toolbox{draft};
    Brush brush = Brush::wall;
    std::string title;

    // On every frame, in any mode. The draft shows the current level until the user makes it their
    // own; after that, only a level opened in Edit mode takes its place.
    void update();

    // Each of these three replaces the draft, as one step of undo.
    void take_in(Grid grid, std::string new_title = {});
    void take_blank_sheet();
    void take_current_level();

    bool is_own_work() const { return draft.grid() != borrowed_ || title != borrowed_title_; }

    // The user's own drafts that were replaced, oldest first. After restore(), undo leads to them.
    const std::vector<Grid>& earlier_drafts() const { return earlier_; }
    void restore(std::vector<Grid> earlier, const Grid& grid, std::string old_title);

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

    // The file that the draft came from or was last saved to; empty if there is none.
    const std::filesystem::path& file() const { return file_; }

    // As save_level(), with the outcome in a notice. False if it failed.
    bool save(const std::filesystem::path& path, Format format, bool replace_original);

private:
    struct Check;
    struct Explain;

    void follow_workspace();
    bool is_open_in_workspace(const std::filesystem::path& path) const;

    Workspace& workspace_;
    std::uint64_t seen_version_ = 0;
    bool was_editing_ = false;
    Grid borrowed_;  // The draft, for as long as it holds nothing of the user's.
    std::string borrowed_title_;
    std::vector<Grid> earlier_;
    std::filesystem::path file_;
    Grid original_;                   // The level as it stands in that file,
    std::size_t original_index_ = 0;  // and where it stood.

    Grid reviewed_;
    DraftReview review_;
    std::optional<Clock::time_point> check_due_;
    std::optional<SolveResult> solvability_;
    Job<Check> check_;
    std::optional<Blame> blame_;
    Job<Explain> explain_;
};

}  // namespace sokoscope
