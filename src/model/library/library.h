#pragma once

#include <deque>
#include <filesystem>
#include <string>
#include <vector>

#include "host/job.h"
#include "host/user_folders.h"
#include "model/library/gather.h"
#include "model/library/origin.h"
#include "model/library/recent_files.h"
#include "model/library/shelf.h"
#include "model/workspace.h"

namespace sokoscope {

// Every level at hand, and the way by which files and pasted text become the current level.
// Reading happens on a worker. A fault becomes a notice, and the current level stays.
class Library {
public:
    struct Listed {
        std::size_t shelf;
        std::size_t level;
    };

    // Reads nothing yet, so that it does not delay the start.
    explicit Library(Workspace& workspace,
                     std::filesystem::path published_folder = cavepacker_folder());

    void keep_recent_files_in(const std::filesystem::path& folder);

    // These go on to open the first valid level.
    void open_path(const std::string& path);
    void open_text(std::string text);  // Levels or a trace, their path or address, or a link.

    void open_with_legend(ImportSource source, std::string legend);

    // The last levels that were pasted have no file, so their text is kept for the next start.
    const std::string& pasted_text() const { return pasted_text_; }
    // Puts them back on their shelf. No levels if the text has none.
    Collection restore_pasted(std::string text);

    // For the command line: the path's first collection. Throws FormatError.
    std::shared_ptr<const Collection> read_now(const std::string& path);

    // Takes in what the workers have read.
    void update();
    bool busy() const { return reading_.pending() || published_.pending() || export_.busy(); }

    // What is being read for the user, or nothing.
    std::string reading_name() const;

    // Fills the shelves if need be, and turns to the one that holds the current level.
    void prepare_to_show();

    const std::vector<Shelf>& shelves() const { return shelves_; }
    std::size_t chosen_shelf() const { return chosen_; }
    void choose_shelf(std::size_t index);

    // With a query, the list is of every shelf's matches, the chosen shelf's first.
    const std::string& query() const { return query_; }
    void search(std::string query);

    const std::vector<Listed>& listed() const { return listed_; }
    bool is_current(Listed item) const;
    bool open(Listed item);

    // While the library shows: brings the shelves' tallies up to date. True once they are.
    bool count_solved(const PlayRecords& records, const Tick& tick);

    // The chosen one, as SOK with the player's bests.
    void export_shelf(const PlayRecords& records, std::filesystem::path file);

    // Grows whenever the list turns to other levels.
    std::uint64_t list_version() const { return list_version_; }

private:
    struct Request {
        std::string origin;
        std::optional<std::string> text;  // Without it, the origin is a path.
        bool opens = true;
        std::string legend;  // That the user has just confirmed.
    };
    struct ReadPublished;

    void ask(Request request);
    void start_reading();
    void take_answer(const Request& request, OriginContents answer);
    void remember_opening(const Request& request, const Collection& collection);
    std::size_t shelve(const std::string& origin, std::vector<Collection> collections);
    std::size_t shelf_for_current_level();
    void open_first_level(const Shelf& shelf);
    void list_levels();

    Workspace& workspace_;
    std::filesystem::path published_folder_;
    RecentFiles recent_;
    std::string pasted_text_;
    std::vector<Shelf> shelves_;
    bool filled_ = false;
    std::size_t chosen_ = 0;
    std::string query_;
    std::vector<Listed> listed_;
    std::uint64_t list_version_ = 0;
    std::deque<Request> requests_;  // The first is being read.
    Job<ReadOrigin> reading_;
    Job<ReadPublished> published_;
    SolutionsExport export_;
    std::optional<std::size_t> wins_tallied_;  // How many the record had when counting began.
};

}  // namespace sokoscope
