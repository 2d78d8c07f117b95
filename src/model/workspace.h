#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/level.h"
#include "formats/collection.h"
#include "formats/read_options.h"
#include "model/arrival.h"
#include "model/notices.h"
#include "model/settings.h"
#include "model/trace_source.h"

namespace sokoscope {

enum class Mode : std::uint8_t { watch, play, edit, compare, lessons };

// The names of the modes on the command line, in the order of Mode.
inline constexpr std::array<std::string_view, 5> mode_names{"watch", "play", "edit", "compare",
                                                            "lessons"};

// Like display_title(). But if a file has only one level, and that has no title, it gets the name
// of the file.
std::string title_of_level(const Collection& collection, std::size_t index);

// Makes a collection for one level that is not in the library.
std::shared_ptr<const Collection> level_by_itself(Entry entry, std::string file = "Shared level");

// What all modes share. There is always a current level, and it is always valid.
class Workspace {
public:
    // Starts on the seven-box example.
    Workspace();

    // For an invalid entry these post a notice, keep the current level and return false.
    bool open(std::shared_ptr<const Collection> collection, std::size_t index);
    bool open(Collection collection);  // At its first valid level.

    // Call this when the current level has moved to another place, which must be valid. If its
    // board is the same, the modes do not start again.
    void follow(std::shared_ptr<const Collection> collection, std::size_t index);

    // Goes to the nearest valid level after this one (step 1) or before it (step -1). From the end
    // of one built-in collection, it goes on to the next.
    bool can_step_level(int step) const;
    void step_level(int step);

    const std::shared_ptr<const Collection>& collection() const { return collection_; }
    std::size_t index() const { return index_; }
    const Entry& entry() const { return collection_->entries[index_]; }
    const Level& level() const { return *level_; }
    std::string title() const { return title_of_level(*collection_, index_); }

    // This grows each time a level is opened, so that a mode can tell that its work is out of date.
    // It is never 0.
    std::uint64_t level_version() const { return level_version_; }

    // Switches to a mode and hands it a position: the one that the route reaches from the start
    // of the current level. The mode collects it with take_route().
    void send(Mode target, Route route);
    std::optional<Route> take_route(Mode taker);

    // Switches to Watch mode, which collects the trace and plays it on the current level.
    void send(TraceSource trace);
    std::optional<TraceSource> take_trace() { return std::exchange(sent_trace_, std::nullopt); }

    // Every trace that was sent in this run, the oldest first.
    const std::vector<TraceSource>& traces() const { return traces_; }

    // Every file or text that is dropped, pasted or picked joins `arrivals`, and session/intake.h
    // finds out what it is.
    void bring_file(std::string path) { arrivals.push_back({std::move(path)}); }
    // Those that were dropped together. A .sol file goes with the file of its name, if that is
    // there.
    void bring_files(const std::vector<std::string>& paths);
    void bring_paste(std::string bytes) { arrivals.push_back({Arrival::pasted, std::move(bytes)}); }
    // Brings the library's copy of the file up to date, if the file is still there.
    void read_again(const std::string& path);
    // What is being read for the user, or nothing.
    std::string name_being_read() const;
    std::deque<Arrival> arrivals;  // The first is being read.

    // The settings of a command line or a link hold for one run, and are not saved. If the user
    // then changes one, that change is saved.
    void borrow_settings(const Settings& borrowed);
    Settings lasting_settings() const;

    Mode mode = Mode::watch;
    Settings settings;
    Notices notices;
    ReadOptions reading;          // From the command line, for all that is opened or pasted.
    bool is_first_start = false;  // Until the newcomer has chosen where to begin.
    bool presenting = false;
    bool embedded = false;     // Whether the top bar is hidden.
    bool is_in_frame = false;  // Whether the page is inside another web page.
    // Inside a slide or a course page, the program does not change what it will open next time.
    bool is_guest() const { return embedded || is_in_frame; }
    bool library_open = false;
    // Items of the user's library that Edit mode and Lessons mode should open next.
    std::optional<std::string> level_to_edit;
    std::optional<std::string> lesson_to_open;
    bool choosing_screenshot = false;
    std::optional<Arrival> adapted_source;  // The last text that was read with a legend.

private:
    std::optional<std::size_t> neighbouring_level(int step) const;
    const std::string* neighbouring_collection(int step) const;
    std::shared_ptr<const Collection> collection_;
    std::size_t index_ = 0;
    std::optional<Level> level_;
    std::uint64_t level_version_ = 0;
    Settings own_settings_;
    Settings borrowed_settings_;
    std::optional<Route> sent_route_;
    std::optional<TraceSource> sent_trace_;
    std::vector<TraceSource> traces_;
    Mode sent_to_ = Mode::watch;
};

}  // namespace sokoscope
