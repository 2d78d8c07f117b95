#include "model/edit/editor.h"

#include <fmt/format.h>

#include <utility>

#include "core/plain.h"
#include "model/edit/reshape.h"
#include "model/edit/save_level.h"
#include "model/play/advisor.h"

namespace sokoscope {
namespace {

// The check waits for the brush to rest.
constexpr std::chrono::milliseconds pause_before_checking{120};
constexpr double seconds_for_checking = 20;
constexpr double seconds_for_explaining = 3;

Grid blank_sheet() {
    return {12, 9};
}

}  // namespace

struct Editor::Check {
    Grid grid;

    SolveResult run(const std::stop_token& stop) const {
        SolveOptions options = background_options(stop);
        options.aim = Aim::any;
        options.limits.seconds = seconds_for_checking;
        return solve(Level(grid), options);
    }
    static SolveResult out_of_memory() { return {.status = Status::memory_limit}; }
};

struct Editor::Explain {
    Grid grid;

    std::optional<Diagnosis> run(const std::stop_token& stop) const {
        SolveOptions options = background_options(stop);
        options.limits.seconds = seconds_for_explaining;
        return diagnose(Level(grid), {}, options);
    }
    static std::optional<Diagnosis> out_of_memory() { return std::nullopt; }
};

Editor::Editor(Workspace& workspace) : draft({Grid()}), workspace_(workspace) {}

void Editor::update() {
    follow_workspace();
    if (workspace_.mode != Mode::edit) {
        // Other modes need the solver more. The check starts again on return.
        if (checking()) {
            check_.cancel();
            explain_.cancel();
            check_due_.reset();
            reviewed_ = {};
        }
        return;
    }
    review();
    if (auto result = check_.take()) {
        solvability_ = std::move(result);
        if (solvability_->status == Status::unsolvable) {
            explain_.start({reviewed_});
        }
    }
    if (auto diagnosis = explain_.take().value_or(std::nullopt)) {
        blame_ = {Level(reviewed_), std::move(*diagnosis)};
    }
    if (check_due_ && Clock::now() >= *check_due_) {
        check_due_.reset();
        check_.start({reviewed_});
    }
}

void Editor::follow_workspace() {
    const bool editing = workspace_.mode == Mode::edit;
    const bool opened = seen_version_ != workspace_.level_version();
    seen_version_ = workspace_.level_version();
    if (editing && (was_editing_ ? opened : !is_own_work())) {
        take_current_level();
    }
    was_editing_ = editing;
}

void Editor::take_in(Grid grid, std::string new_title) {
    if (is_own_work() && draft.grid() != grid && draft.grid() != blank_sheet()) {
        earlier_.push_back(draft.grid());
    }
    if (draft.grid() == Grid()) {
        draft = Draft({std::move(grid)});
    } else {
        draft.replace(std::move(grid));
    }
    title = std::move(new_title);
    borrowed_ = original_ = {};
    file_.clear();
}

void Editor::take_blank_sheet() {
    take_in(blank_sheet());
    brush = Brush::wall;
}

void Editor::take_current_level() {
    take_in(workspace_.entry().grid, workspace_.entry().title);
    borrowed_ = original_ = draft.grid();
    borrowed_title_ = title;
    original_index_ = workspace_.index();
    if (std::error_code error;
        !workspace_.collection()->is_adapted &&
        std::filesystem::is_regular_file(workspace_.collection()->file, error)) {
        file_ = workspace_.collection()->file;
    }
}

void Editor::restore(std::vector<Grid> earlier, const Grid& grid, std::string old_title) {
    earlier_ = earlier;
    if (grid != Grid()) {
        earlier.push_back(grid);
    }
    if (!earlier.empty()) {
        draft = Draft(std::move(earlier));
        title = borrowed_title_ = std::move(old_title);
        borrowed_ = grid == Grid() ? draft.grid() : Grid();
    }
}

const DraftReview& Editor::review() {
    if (reviewed_ != draft.grid()) {
        reviewed_ = draft.grid();
        review_ = review_draft(reviewed_);
        check_.cancel();
        solvability_.reset();
        explain_.cancel();
        blame_.reset();
        check_due_ =
            review_.playable ? std::optional(Clock::now() + pause_before_checking) : std::nullopt;
    }
    return review_;
}

void Editor::open_in(Mode mode) {
    // An unchanged level stays in its collection.
    const Grid level = cropped(draft.grid());
    const bool current = level == cropped(workspace_.entry().grid);
    if (current || workspace_.open(Collection{
                       .file = "editor",
                       .entries = {entry_of(level, title.empty() ? "Your level" : title)}})) {
        workspace_.mode = mode;
    }
}

bool Editor::is_open_in_workspace(const std::filesystem::path& path) const {
    std::error_code error;
    return std::filesystem::equivalent(path, workspace_.collection()->file, error);
}

bool Editor::save(const std::filesystem::path& path, Format format, bool replace_original) {
    try {
        SavedLevel saved = save_level(path, format, entry(), replace_original ? original_ : Grid(),
                                      original_index_, workspace_.reading.encoding);
        original_ = saved.collection.entries[saved.index].grid;
        original_index_ = saved.index;
        if (is_open_in_workspace(path)) {
            // The other modes go on with the file as it now is; the draft stays.
            saved.collection.file = workspace_.collection()->file;
            workspace_.open(std::make_shared<const Collection>(std::move(saved.collection)),
                            saved.index);
            seen_version_ = workspace_.level_version();
        }
        file_ = path;
        workspace_.notices.tell(fmt::format("{} level {} of {}",
                                            saved.replaced ? "Replaced" : "Saved as",
                                            saved.index + 1, path.filename().string()));
        return true;
    } catch (const std::runtime_error& error) {
        workspace_.notices.fail(fmt::format("Not saved: {}", error.what()));
        return false;
    }
}

}  // namespace sokoscope
