#include "session/intake.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "classroom/trace/trace.h"
#include "core/words.h"
#include "formats/link.h"
#include "formats/own_files.h"
#include "formats/read.h"
#include "formats/solution_file.h"
#include "host/storage.h"
#include "session/my_data.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// File managers copy a file as its path, perhaps in quotes, or as an address with %20 for a space.
std::optional<std::string> path_in_pasted_text(std::string_view text) {
    constexpr std::string_view scheme = "file://";
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    const bool is_address = text.starts_with(scheme);
    if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) {
        text = text.substr(1, text.size() - 2);
    }
    if (text.find('\n') != text.npos ||
        !(is_address || std::filesystem::path(text).has_root_directory())) {
        return std::nullopt;
    }
    return is_address ? loosely_percent_decoded(text.substr(scheme.size())) : std::string(text);
}

// So that a file is the same item of the library by whatever name it comes.
void resolve_path(Arrival& arrival) {
    if (arrival.origin == Arrival::pasted && arrival.bytes) {
        if (auto path = path_in_pasted_text(*arrival.bytes)) {
            arrival = {std::move(*path)};
        }
    }
    if (std::error_code error; !arrival.bytes) {
        const std::filesystem::path whole = std::filesystem::canonical(arrival.origin, error);
        arrival.origin = error ? arrival.origin : whole.string();
    }
}

// The path that the library's copy is to follow, if any. A page opens no path again, except those
// that version 1.0 kept for it. JSON cannot hold a name that is not UTF-8.
std::string file_to_follow(const Arrival& arrival, const std::string& file) {
    const bool can = !arrival.bytes && (paths_last() || !arrival.opens) && printable(file) == file;
    return can ? file : "";
}

// A pipe or standard input can be read only once.
Arrival arrival_from_command(const std::string& path, std::size_t limit) {
    std::error_code error;
    if (path == "-" || std::filesystem::is_other(path, error)) {
        return {path == "-" ? "standard input" : path, read_bytes(path, limit)};
    }
    Arrival arrival{path};
    resolve_path(arrival);
    return arrival;
}

TraceSource trace_of(const Arrival& arrival) {
    return arrival.bytes ? TraceSource{.text = *arrival.bytes, .name = arrival.name()}
                         : TraceSource::of_file(arrival.origin);
}

}  // namespace

void Intake::update() {
    std::deque<Arrival>& arrivals = model_.workspace.arrivals;
    try {
        if (auto contents = reading_.take()) {
            hand_over(Arrival(arrivals.front()), std::move(*contents));
            arrivals.pop_front();
        }
    } catch (const JobFailure& failure) {
        take(arrivals.front(), contents::Trouble{arrivals.front().origin + ": " + failure.what()});
        arrivals.pop_front();
    }
    if (arrivals.empty() || reading_.pending() || link_) {
        return;
    }
    Arrival& next = arrivals.front();
    if (next.bytes && is_link(*next.bytes)) {
        link_ = std::move(next.bytes);
        arrivals.pop_front();
    } else if (model_.importer.stage == Importer::Stage::closed || !next.opens) {
        // The import dialog is for one board at a time, so the rest wait for it.
        resolve_path(next);
        reading_.start(request_for(next));
    }
}

std::optional<std::string> Intake::take_link() {
    return std::exchange(link_, std::nullopt);
}

void Intake::open_now(const std::string& path, bool may_ask) {
    const Arrival arrival = arrival_from_command(path, max_file_bytes);
    contents::Any found = request_for(arrival).run({});
    if (const auto* trouble = std::get_if<contents::Trouble>(&found)) {
        throw std::runtime_error(trouble->words);
    }
    if (const auto* board = std::get_if<contents::UnknownBoard>(&found);
        board != nullptr && !may_ask && !board->why.empty()) {
        throw std::runtime_error(board->why);
    }
    if (const auto* all = std::get_if<std::vector<contents::Levels>>(&found)) {
        const Collection& first = all->front().collection;
        if (std::ranges::none_of(first.entries, &Entry::valid)) {
            throw std::runtime_error(message_about(first, 0, *first.entries.front().problem));
        }
    }
    hand_over(arrival, std::move(found));
}

void Intake::open_trace_now(const std::string& path, Metric metric) {
    TraceSource trace = trace_of(arrival_from_command(path, max_trace_bytes));
    const std::string text = trace.read();
    if (const OwnFile kind = own_file_in(text); kind != OwnFile::none) {
        throw FormatError(std::string(what_it_is(kind)), 0, path);
    }
    try {
        read_trace(text, model_.workspace.level(), metric);
    } catch (const TraceError& error) {
        throw FormatError(error.what(), error.line, path);
    }
    model_.workspace.send(std::move(trace));
}

contents::Read Intake::request_for(const Arrival& arrival) const {
    ReadOptions options = model_.workspace.reading;
    options.legend = arrival.legend.empty() ? options.legend : arrival.legend;
    if (!arrival.opens) {
        options = {.known_legends =
                       options.known_legends};  // The command line was for another file.
    } else if (arrival.origin == Arrival::pasted) {
        options.encoding.clear();  // The clipboard gives UTF-8.
    }
    return {arrival.origin, arrival.bytes, std::move(options), model_.workspace.level(),
            arrival.bytes               ? ""
            : arrival.solutions.empty() ? solution_file_beside(arrival.origin)
                                        : arrival.solutions};
}

void Intake::hand_over(const Arrival& arrival, contents::Any contents) {
    const bool is_for_the_library = std::holds_alternative<contents::LessonFile>(contents) ||
                                    std::holds_alternative<std::vector<contents::Levels>>(contents);
    if (arrival.opens || is_for_the_library) {
        std::visit([&](auto& found) { take(arrival, std::move(found)); }, contents);
    }
}

void Intake::take(const Arrival& arrival, const contents::Trouble& trouble) {
    if (arrival.opens) {
        model_.workspace.notices.fail(printable(trouble.words));
    }
}

void Intake::take(const Arrival& arrival, std::vector<contents::Levels> all) {
    Workspace& workspace = model_.workspace;
    const Collection& first = all.front().collection;
    for (const std::string& warning : arrival.opens ? first.warnings : std::vector<std::string>()) {
        workspace.notices.warn(arrival.name() + ": " + printable(warning));
    }
    const bool is_paste = arrival.origin == Arrival::pasted;
    if (is_paste && first.entries.size() == 1) {
        take_pasted_level(first);
        return;
    }
    if (first.is_adapted && arrival.opens) {
        workspace.adapted_source = {arrival.origin, arrival.bytes};
    }
    const std::size_t count = first.entries.size();
    const std::size_t invalid = count - std::ranges::count_if(first.entries, &Entry::valid);
    // The library puts the latest on top, and the first should be there.
    std::string id;
    std::ranges::reverse(all);
    for (auto& [collection, copy] : all) {
        if (collection.title.empty()) {
            collection.title = is_paste ? "Pasted levels" : arrival.name();
        }
        const std::string file = file_to_follow(arrival, collection.file);
        id = model_.library.keep(std::move(collection), std::move(copy), file);
    }
    // Version 1.0 knew a folder only by its path. Its collections now stand for it.
    const std::string folder = id_of_file(arrival.origin);
    if (const LibraryItem* item = model_.library.mine.find(folder);
        item != nullptr && item->copy.name.empty()) {
        model_.library.mine.erase(folder);
    }
    if (!arrival.opens || !model_.library.open_item(id)) {
        return;
    }
    const std::string opened = fmt::format("{}: {}", printable(model_.library.mine.find(id)->title),
                                           counted(count, "level", "levels"));
    if (invalid > 0) {
        workspace.notices.warn(fmt::format("{}, {} of them invalid. The library says why.", opened,
                                           with_commas(invalid)));
    } else if (!workspace.arrivals.empty()) {  // A PATH needs no such news.
        workspace.notices.tell(opened);
    }
    workspace.library_open = workspace.library_open && count > 1;
}

// An unfinished board is kept too, and opens in the editor.
void Intake::take_pasted_level(const Collection& pasted) {
    Workspace& workspace = model_.workspace;
    Entry level = pasted.entries.front();
    // The editor must not be handed what the reader could make only a part of.
    const bool is_whole = level.grid != Grid() && !exceeds_size_limit(level.grid) &&
                          level.valid() == entry_of(level.grid).valid();
    if (!is_whole) {
        workspace.notices.fail(printable(message_about(pasted, 0, level.problem.value_or(""))));
        return;
    }
    level.title = level.title.empty() ? pasted.title : level.title;
    const std::string id = model_.library.mine.keep_level(level, "Pasted level");
    model_.library.open_item(id);
    workspace.library_open = false;
    if (!level.valid()) {
        workspace.notices.warn(printable(message_about(pasted, 0, *level.problem)) +
                               ". You can finish it here.");
    } else {
        workspace.notices.tell(
            fmt::format("“{}” is in My levels", printable(model_.library.mine.find(id)->title)));
    }
}

void Intake::take(const Arrival& arrival, const contents::UnknownBoard& /*board*/) {
    model_.importer.open(arrival);
}

void Intake::take(const Arrival& arrival, contents::Trace /*trace*/) {
    model_.workspace.send(trace_of(arrival));
    if (!arrival.bytes) {
        model_.marking.note_trace(arrival.origin);
    }
}

void Intake::take(const Arrival& arrival, contents::ClassWork /*work*/) {
    model_.marking.open({arrival.origin});
}

void Intake::take(const Arrival& /*arrival*/, const contents::Moves& moves) {
    model_.play.follow_workspace();
    if (model_.play.replay_moves(moves.route)) {
        model_.workspace.mode = Mode::play;
        model_.workspace.library_open = false;
    }
}

void Intake::take(const Arrival& /*arrival*/, const contents::ReverseMoves& moves) {
    model_.play.follow_workspace();
    if (model_.play.replay_pulls(moves.lurd)) {
        model_.workspace.mode = Mode::play;
        model_.workspace.library_open = false;
    }
}

void Intake::take(const Arrival& arrival, contents::LessonFile file) {
    MyLibrary& mine = model_.library.mine;
    const std::string id =
        mine.keep_copy(LibraryItem::Kind::lesson, file.lesson->title, std::move(file.copy),
                       file_to_follow(arrival, arrival.origin));
    if (arrival.opens) {
        mine.set_deleted(id, false);
        model_.lessons.follow(mine);
        model_.lessons.open({id, arrival.lesson_step}, std::move(file.lesson));
        model_.workspace.mode = Mode::lessons;
        model_.workspace.library_open = false;
    }
}

void Intake::take(const Arrival& /*arrival*/, const contents::MyData& data) {
    model_.workspace.notices.tell("Merged " + import_my_data(model_, data.state) + " with yours");
}

void Intake::take(const Arrival& /*arrival*/, contents::Link link) {
    link_ = std::move(link.text);
}

}  // namespace sokoscope
