#include "model/library/library.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.h"
#include "formats/link.h"
#include "formats/read.h"
#include "formats/write.h"
#include "model/import/importer.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

constexpr const char* pasted_origin = "Pasted text";
constexpr std::size_t most_pasted_bytes_kept = 1 << 20;  // More would delay every start.

}  // namespace

struct Library::ReadPublished {
    std::filesystem::path folder;

    std::vector<Collection> run(const std::stop_token& stop) const {
        return published_sets(folder, stop);
    }
    static std::vector<Collection> out_of_memory() { return {}; }
};

Library::Library(Workspace& workspace, std::filesystem::path published_folder)
    : workspace_(workspace), published_folder_(std::move(published_folder)) {}

void Library::keep_recent_files_in(const std::filesystem::path& folder) {
    recent_.keep_in(folder, workspace_.notices);
    for (const std::string& path : recent_.paths()) {
        shelves_.push_back({.name = name_of_origin(path), .origin = path});
    }
}

void Library::open_path(const std::string& path) {
    if (is_screenshot(path)) {
        workspace_.to_import = {path};
        workspace_.library_open = false;
        return;
    }
    ask({.origin = whole_path(path)});
}

void Library::open_text(std::string text) {
    if (capture::starts_as_screenshot(text)) {
        workspace_.to_import = {"Pasted picture", std::move(text)};
        workspace_.library_open = false;
    } else if (is_link(text)) {
        workspace_.link_to_open = std::move(text);
    } else if (const auto path = path_in_pasted_text(text)) {
        open_path(*path);
    } else {
        ask({.origin = pasted_origin, .text = std::move(text)});
    }
}

void Library::open_with_legend(ImportSource source, std::string legend) {
    ask({.origin = std::move(source.origin),
         .text = std::move(source.bytes),
         .legend = std::move(legend)});
}

Collection Library::restore_pasted(std::string text) {
    try {
        Collection pasted = read_collection(text, pasted_origin);
        shelve(pasted_origin, {pasted});
        pasted_text_ = std::move(text);
        return pasted;
    } catch (const FormatError&) {
        return {};
    }
}

std::shared_ptr<const Collection> Library::read_now(const std::string& path) {
    const std::string origin = path == "-" ? path : whole_path(path);
    const std::size_t first = shelve(origin, collections_at(origin, {}, workspace_.reading));
    // A pipe or a device cannot be opened again.
    if (std::error_code error; path != "-" && std::filesystem::exists(origin, error) &&
                               !std::filesystem::is_other(origin, error)) {
        remember_opening({.origin = origin}, *shelves_[first].collection);
    }
    return shelves_[first].collection;
}

void Library::ask(Request request) {
    requests_.push_back(std::move(request));
    if (requests_.size() == 1) {
        start_reading();
    }
}

void Library::start_reading() {
    const Request& request = requests_.front();
    ReadOptions options = workspace_.reading;
    options.legend = request.legend.empty() ? options.legend : request.legend;
    reading_.start({request.origin, request.text, std::move(options), workspace_.level()});
}

std::string Library::reading_name() const {
    return requests_.empty() ? "" : name_of_origin(requests_.front().origin);
}

void Library::update() {
    export_.update(workspace_.notices);
    if (auto sets = published_.take()) {
        for (Collection& set : *sets) {
            shelves_.push_back(shelf_of(std::make_shared<const Collection>(std::move(set)),
                                        Shelf::Section::published, ""));
        }
        if (!query_.empty()) {
            list_levels();
        }
    }
    if (auto answer = reading_.take()) {
        take_answer(requests_.front(), std::move(*answer));
        requests_.pop_front();
        if (!requests_.empty()) {
            start_reading();
        }
    }
}

void Library::take_answer(const Request& request, OriginContents answer) {
    const auto waiting = std::ranges::find(shelves_, request.origin, &Shelf::origin);
    if (answer.is_trace && request.opens) {
        workspace_.send(request.text ? TraceSource{.text = *request.text}
                                     : TraceSource{.file = request.origin});
        return;
    }
    if (answer.needs_legend && request.opens) {
        workspace_.to_import = {request.origin, request.text};
        workspace_.library_open = false;
        // What does read opens behind the question, for a user who meant it so.
        if (answer.collections.empty() ||
            std::ranges::none_of(answer.collections.front().entries, &Entry::valid)) {
            return;
        }
    }
    if (answer.collections.empty()) {
        if (request.opens) {
            workspace_.notices.fail(answer.trouble);
        } else if (waiting != shelves_.end()) {
            waiting->trouble = answer.trouble;
        }
        return;
    }
    const std::size_t first = shelve(request.origin, std::move(answer.collections));
    if (request.opens) {
        chosen_ = first;
        query_.clear();
        open_first_level(shelves_[first]);
        remember_opening(request, *shelves_[first].collection);
    }
    list_levels();
}

void Library::remember_opening(const Request& request, const Collection& collection) {
    for (const std::string& warning : collection.warnings) {
        workspace_.notices.warn(name_of_origin(request.origin) + ": " + printable(warning));
    }
    if (collection.is_adapted) {
        workspace_.adapted_source = {request.origin, request.text};
    }
    if (!request.text) {
        recent_.add(request.origin, workspace_.notices);
        return;
    }
    pasted_text_ = *request.text;
    // The next start may not know the legend.
    if (collection.is_adapted) {
        Collection playable = collection;
        std::erase_if(playable.entries, [](const Entry& entry) { return !entry.valid(); });
        pasted_text_ = write_collection(playable, Format::json);
    }
    if (pasted_text_.size() > most_pasted_bytes_kept) {
        pasted_text_.clear();
    }
}

// New shelves replace those of the same origin, or else lead the user's. Returns the first.
std::size_t Library::shelve(const std::string& origin, std::vector<Collection> collections) {
    const auto has_origin = [&](const Shelf& shelf) { return shelf.origin == origin; };
    auto place = std::ranges::find_if(shelves_, has_origin);
    if (place == shelves_.end()) {
        place = std::ranges::lower_bound(shelves_, Shelf::Section::yours, {}, &Shelf::section);
    }
    const std::size_t first = place - shelves_.begin();
    const std::size_t removed = std::erase_if(shelves_, has_origin);
    for (std::size_t index = 0; index < collections.size(); ++index) {
        shelves_.insert(shelves_.begin() + static_cast<std::ptrdiff_t>(first + index),
                        shelf_of(std::make_shared<const Collection>(std::move(collections[index])),
                                 Shelf::Section::yours, origin));
    }
    if (chosen_ >= first) {
        chosen_ = chosen_ >= first + removed ? chosen_ - removed + collections.size() : first;
    }
    return first;
}

void Library::open_first_level(const Shelf& shelf) {
    const std::vector<Entry>& entries = shelf.collection->entries;
    const auto valid = std::ranges::find_if(entries, &Entry::valid);
    if (!open({chosen_,
               valid == entries.end() ? 0 : static_cast<std::size_t>(valid - entries.begin())})) {
        return;
    }
    const auto invalid = entries.size() - std::ranges::count_if(entries, &Entry::valid);
    const std::string opened =
        fmt::format("{}: {}", shelf.name, counted(entries.size(), "level", "levels"));
    if (invalid > 0) {
        workspace_.notices.warn(fmt::format("{}, {} of them invalid. The library says why.", opened,
                                            with_commas(invalid)));
    } else {
        workspace_.notices.tell(opened);
    }
    workspace_.library_open = workspace_.library_open && entries.size() > 1;
}

void Library::prepare_to_show() {
    if (!std::exchange(filled_, true)) {
        std::vector<Shelf> built_in;
        for (Collection& collection : built_in_collections()) {
            built_in.push_back(shelf_of(std::make_shared<const Collection>(std::move(collection)),
                                        Shelf::Section::built_in, ""));
        }
        shelves_.insert(shelves_.begin(), built_in.begin(), built_in.end());
        published_.start({published_folder_});
    }
    query_.clear();
    wins_tallied_.reset();
    chosen_ = shelf_for_current_level();
    list_levels();
}

// The current level may come from elsewhere: from the editor, or from the last run.
std::size_t Library::shelf_for_current_level() {
    const std::shared_ptr<const Collection>& current = workspace_.collection();
    auto shelf = std::ranges::find(shelves_, current, &Shelf::collection);
    if (shelf != shelves_.end()) {
        return shelf - shelves_.begin();
    }
    shelf = std::ranges::find_if(shelves_, [&](const Shelf& other) {
        return (other.collection ? other.collection->file : other.origin) == current->file;
    });
    if (shelf == shelves_.end()) {
        shelf = std::ranges::lower_bound(shelves_, Shelf::Section::yours, {}, &Shelf::section);
        shelf = shelves_.insert(shelf, {.origin = current->file});
    }
    if (shelf->section == Shelf::Section::yours) {
        *shelf = shelf_of(current, shelf->section, shelf->origin);
    }
    return shelf - shelves_.begin();
}

void Library::choose_shelf(std::size_t index) {
    chosen_ = index;
    query_.clear();
    Shelf& shelf = shelves_[index];
    if (!shelf.collection && std::ranges::count(requests_, shelf.origin, &Request::origin) == 0) {
        shelf.trouble.clear();
        ask({.origin = shelf.origin, .opens = false});
    }
    list_levels();
}

void Library::search(std::string query) {
    query_ = std::move(query);
    list_levels();
}

void Library::list_levels() {
    ++list_version_;
    listed_.clear();
    if (trimmed(query_).empty()) {
        for (std::size_t level = 0; level < shelves_[chosen_].size(); ++level) {
            listed_.push_back({chosen_, level});
        }
        return;
    }
    for (std::size_t turn = 0; turn < shelves_.size(); ++turn) {
        const std::size_t shelf = turn == 0 ? chosen_ : turn <= chosen_ ? turn - 1 : turn;
        for (const std::size_t level : levels_matching(shelves_[shelf], query_)) {
            listed_.push_back({shelf, level});
        }
    }
}

bool Library::is_current(Listed item) const {
    return item.level == workspace_.index() &&
           shelves_[item.shelf].collection->file == workspace_.collection()->file;
}

bool Library::open(Listed item) {
    if (!workspace_.open(shelves_[item.shelf].collection, item.level)) {
        return false;
    }
    // A lesson shows its own levels.
    workspace_.mode = workspace_.mode == Mode::lessons ? Mode::watch : workspace_.mode;
    return true;
}

bool Library::count_solved(const PlayRecords& records, const Tick& tick) {
    const std::size_t wins = records.best.size() + records.helped.size();
    const bool stale = std::exchange(wins_tallied_, wins) != wins;
    bool done = true;
    for (Shelf& shelf : shelves_) {
        shelf.tally = stale ? SolvedCount() : shelf.tally;
        if (wins > 0 && shelf.collection) {
            done = shelf.tally.count_on(*shelf.collection, records, tick) && done;
        }
    }
    return done;
}

void Library::export_shelf(const PlayRecords& records, std::filesystem::path file) {
    if (const auto& collection = shelves_[chosen_].collection) {
        export_.start(collection, {.best = records.best, .helped = records.helped}, std::move(file),
                      workspace_.notices);
    }
}

}  // namespace sokoscope
