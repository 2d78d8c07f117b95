#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "host/job.h"
#include "host/user_folders.h"
#include "model/library/my_library.h"
#include "model/library/shelf.h"
#include "model/workspace.h"

namespace sokoscope {

// All the levels that can be opened. Each collection is a shelf: the built-in ones, the user's own,
// and the published ones.
class Library {
public:
    struct Listed {
        std::size_t shelf;
        std::size_t level;
    };

    // Reads nothing yet, so that it does not delay the start.
    explicit Library(Workspace& workspace) : workspace_(workspace) {}

    std::filesystem::path published_folder = cavepacker_folder();

    MyLibrary mine;
    // Brings the shelves up to date with `mine`. It also updates the current level, if that is one
    // of "My levels".
    void shelve_mine();

    // Adds a collection that has just been read, and returns its id. `file` is the path that the
    // copy should follow, or empty.
    std::string keep(Collection collection, Copy copy, const std::string& file);

    // Asks for the item's file to be read again, if the file has changed.
    void follow_file(const std::string& id);

    // Opens one of the user's own levels, or the first valid level of one of their collections.
    bool open_item(const std::string& id);

    // Opens the level on that shelf, even if it has moved to another place there. Returns false if
    // it is gone.
    bool reopen(const std::string& shelf, std::size_t index, const Grid& board);

    // The same, but it looks on every shelf that is loaded. An empty title matches any title.
    bool open_if_at_hand(const Entry& level);

    bool has_current_level() const { return shelf_with_current_level() != nullptr; }
    // The key of the current level's shelf. If the level is on no shelf, this is the `file` of its
    // collection.
    std::string current_shelf() const;
    // The id of the current level, if it is one of "My levels".
    std::string current_item() const;
    // The file on this computer that holds the current level, or nothing.
    std::filesystem::path current_file() const;

    void update();
    bool busy() const { return loading_.pending() || published_.pending() || export_.busy(); }

    // Fills the shelves if they are empty, and chooses the one that holds the current level.
    void prepare_to_show();

    const std::vector<Shelf>& shelves() const { return shelves_; }
    std::size_t chosen_shelf() const;
    void choose_shelf(std::size_t index);

    // With a query, the list has the matches from all shelves. Those of the chosen shelf come
    // first.
    const std::string& query() const { return query_; }
    void search(std::string query);

    const std::vector<Listed>& listed() const { return listed_; }
    bool is_current(Listed item) const;
    // One of "My levels" that is unfinished opens in the editor.
    bool open(Listed item);

    // Counts the solved levels of each shelf, a few on every frame. Returns true when the counts
    // are complete.
    bool count_solved(const PlayRecords& records, const Tick& tick);

    // Writes the chosen shelf as SOK, with the player's best solutions.
    void export_shelf(const PlayRecords& records, std::filesystem::path file);

    // This number grows whenever the list changes.
    std::uint64_t list_version() const { return list_version_; }

private:
    struct ReadPublished;
    struct LoadCopy;

    Shelf* find_shelf(std::string_view key);
    const Shelf* shelf_with_current_level() const;
    void shelve_built_in();
    void shelve_published(std::vector<Collection> sets);
    void follow_my_level(const std::string& id);
    void fill(Shelf& shelf, std::optional<Collection> collection);
    void load_now(Shelf& shelf);
    void load_next();
    void list_levels();

    Workspace& workspace_;
    std::vector<Shelf> shelves_;
    std::uint64_t shelved_version_ = 0;  // Of `mine`.
    bool has_been_shown_ = false;
    std::string chosen_{Shelf::my_levels};
    std::string query_;
    std::vector<Listed> listed_;
    std::uint64_t list_version_ = 0;
    std::string being_loaded_;  // The name of a copy.
    Job<LoadCopy> loading_;
    Job<ReadPublished> published_;
    SolutionsExport export_;
    std::optional<std::size_t> wins_tallied_;  // The number of wins when counting began.
};

}  // namespace sokoscope
