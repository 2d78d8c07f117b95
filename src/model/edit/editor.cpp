#include "model/edit/editor.h"

#include <fmt/format.h>

#include <utility>

#include "formats/write.h"
#include "host/atomic_file.h"
#include "model/edit/reshape.h"
#include "model/edit/save_level.h"
#include "model/library/library.h"
#include "model/saved_words.h"
#include "text/printable.h"

namespace sokoscope {
namespace {

Grid blank_sheet() {
    return {12, 9};
}

}  // namespace

Editor::Editor(Workspace& workspace, Library& library)
    : draft(Grid()), workspace_(workspace), library_(library) {}

void Editor::update() {
    follow_workspace();
    if (workspace_.mode != Mode::edit) {
        checker_.pause();  // The other modes need the solver more.
        return;
    }
    review();
    checker_.update();
}

Entry Editor::entry() const {
    Entry entry = entry_of(draft.grid(), title);
    entry.author = author;
    return entry;
}

void Editor::follow_workspace() {
    keep_changes();
    follow_library();
    const bool editing = workspace_.mode == Mode::edit;
    const bool opened = seen_version_ != workspace_.level_version();
    if (const auto id = std::exchange(workspace_.level_to_edit, std::nullopt)) {
        open(*id);
    } else if (editing && (was_editing_ ? opened : item_.empty())) {
        take_current_level();
    }
    seen_version_ = workspace_.level_version();
    was_editing_ = editing;
}

void Editor::keep_changes() {
    if (draft.grid() == kept_.grid && title == kept_.title && author == kept_.author) {
        return;
    }
    MyLibrary& mine = library_.mine;
    kept_.grid = draft.grid();
    kept_.title = title;
    kept_.author = author;
    const LibraryItem* item = mine.find(item_);
    if (item == nullptr || item->deleted) {
        item_ = mine.add_level(kept_, "My level");
        if (title.empty()) {
            title = kept_.title = mine.find(item_)->title;
            if (borrowed_) {
                borrowed_->title = title;
            }
        }
    } else if (borrowed_ && borrowed_->grid == kept_.grid && borrowed_->title == title &&
               borrowed_->author == author) {
        mine.erase(std::exchange(item_, ""));  // Every change has been undone.
    } else {
        mine.redraw(item_, kept_.grid);
        mine.rename(item_, title);
        mine.set_author(item_, author);
    }
}

// The level may have been renamed or deleted in the library, or changed in another window.
void Editor::follow_library() {
    const auto is_the_draft = [&](const LibraryItem* item) {
        return item != nullptr && !item->deleted && item->level.board == kept_.grid &&
               item->title == kept_.title && item->level.author == kept_.author;
    };
    const LibraryItem* item = library_.mine.find(item_);
    if (item_.empty() || is_the_draft(item)) {
        return;
    }
    borrowed_.reset();
    // If both windows changed it, our version now has another id.
    for (const std::string& id : library_.mine.ids(false)) {
        if (is_the_draft(library_.mine.find(id))) {
            item_ = id;
            return;
        }
    }
    if (item == nullptr || item->deleted) {
        take_blank_sheet();
        return;
    }
    draft.replace(kept_.grid = item->level.board);
    title = kept_.title = item->title;
    author = kept_.author = item->level.author;
}

void Editor::open(const std::string& id) {
    keep_changes();
    const LibraryItem* item = library_.mine.find(id);
    if (item == nullptr || item->deleted || item->kind != LibraryItem::Kind::level) {
        return;
    }
    if (id != item_) {
        borrow({.grid = item->level.board, .title = item->title, .author = item->level.author});
        borrowed_.reset();
        item_ = id;
    }
    seen_version_ = workspace_.level_version();
    was_editing_ = workspace_.mode == Mode::edit;
}

void Editor::take_in(const Entry& level) {
    open(library_.mine.keep_level(level, "My level"));
}

void Editor::borrow(const Entry& level) {
    keep_changes();
    library_.shelve_mine();
    draft = Draft(level.grid);
    title = level.title;
    author = level.author;
    reviewed_ = settled_ = before_settled_ = {};
    borrowed_ = kept_ = {.grid = level.grid, .title = level.title, .author = level.author};
    item_.clear();
    file_.clear();
    original_ = {};
    ++sheet_;
    seen_version_ = workspace_.level_version();
    was_editing_ = workspace_.mode == Mode::edit;
}

void Editor::take_blank_sheet() {
    borrow({.grid = blank_sheet()});
    brush = Brush::wall;
}

void Editor::take_current_level() {
    if (const std::string id = library_.current_item(); !id.empty()) {
        open(id);
        return;
    }
    borrow(Entry(workspace_.entry()));
    original_ = draft.grid();
    original_index_ = workspace_.index();
    if (!workspace_.collection()->is_adapted) {
        file_ = library_.current_file();
    }
}

const DraftReview& Editor::review() {
    if (settled_ != draft.before_stroke()) {
        before_settled_ = std::exchange(settled_, draft.before_stroke());
    }
    if (reviewed_ != draft.grid()) {
        reviewed_ = draft.grid();
        review_ = review_draft(reviewed_);
        checker_.turn_to(reviewed_, reviewed_ == settled_ ? before_settled_ : settled_);
    }
    return review_;
}

void Editor::open_in(Mode mode) {
    keep_changes();
    // An unchanged level stays in its collection.
    const bool is_current = cropped(draft.grid()) == cropped(workspace_.entry().grid);
    if (item_.empty() && !is_current) {
        take_in(Entry(kept_));
    }
    if (item_.empty() || library_.open_item(item_)) {
        workspace_.mode = mode;
    }
}

bool Editor::is_open_in_workspace(const std::filesystem::path& path) const {
    std::error_code error;
    return std::filesystem::equivalent(path, workspace_.collection()->file, error);
}

bool Editor::save_as(const std::filesystem::path& path, Format format) {
    try {
        write_file_atomically(path, write_collection({.entries = {entry()}}, format));
        workspace_.notices.tell(words_on_saved(printable(path.filename().string())));
        return true;
    } catch (const std::runtime_error& error) {
        workspace_.notices.fail("Not saved: " + printable(error.what()));
        return false;
    }
}

bool Editor::save_into(const std::filesystem::path& path, bool replace_original) {
    try {
        SavedLevel saved = save_level(path, entry(), replace_original ? original_ : Grid(),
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
        workspace_.read_again(path.string());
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
