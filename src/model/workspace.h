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

// As on the command line, in the order of Mode.
inline constexpr std::array<std::string_view, 5> mode_names{"watch", "play", "edit", "compare",
                                                            "lessons"};

// As display_title(), but the only level of a file is called after the file if it has no title.
std::string title_of_level(const Collection& collection, std::size_t index);

// For a level that is on no shelf of the library.
std::shared_ptr<const Collection> level_by_itself(Entry entry, std::string file = "Shared level");

// What all modes share. There is always a current level, and it is always valid.
class Workspace {
public:
    // Starts on the seven-box example.
    Workspace();

    // For an invalid entry these post a notice, keep the current level and return false.
    bool open(std::shared_ptr<const Collection> collection, std::size_t index);
    bool open(Collection collection);  // At its first valid level.

    // The current level has moved to this place, which must be valid. If its board is the same, the
    // modes go on undisturbed.
    void follow(std::shared_ptr<const Collection> collection, std::size_t index);

    // To the nearest valid level after this one (step 1) or before it (step -1). The built-in
    // collections run on into each other.
    bool can_step_level(int step) const;
    void step_level(int step);

    const std::shared_ptr<const Collection>& collection() const { return collection_; }
    std::size_t index() const { return index_; }
    const Entry& entry() const { return collection_->entries[index_]; }
    const Level& level() const { return *level_; }
    std::string title() const { return title_of_level(*collection_, index_); }

    // Grows with each opening, so that a mode can tell that its work is out of date. Never 0.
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

    // The one way in. Whatever is dropped, pasted or picked joins `arrivals`, and session/intake.h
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

    // For a command line or a link, whose choices hold for one run. What the user then changes does
    // last.
    void borrow_settings(const Settings& borrowed);
    Settings lasting_settings() const;

    Mode mode = Mode::watch;
    Settings settings;
    Notices notices;
    ReadOptions reading;          // From the command line, for all that is opened or pasted.
    bool is_first_start = false;  // Until the newcomer has chosen where to begin.
    bool presenting = false;
    bool embedded = false;     // With no top bar.
    bool is_in_frame = false;  // Of another web page.
    // A guest in a slide or a course page does not move the place that the user comes back to.
    bool is_guest() const { return embedded || is_in_frame; }
    bool library_open = false;
    // Ids of the user's library, which Edit mode and Lessons mode take up.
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
