#include "model/workspace.h"

#include <algorithm>
#include <functional>
#include <utility>

#include <map>
#include <set>

#include "core/words.h"
#include "formats/solution_file.h"
#include "model/built_in.h"

namespace sokoscope {

std::string title_of_level(const Collection& collection, std::size_t index) {
    const bool has_only_a_file =
        collection.entries.size() == 1 && collection.entries[0].title.empty();
    const std::string file = std::filesystem::path(collection.file).stem().string();
    return has_only_a_file && !file.empty() ? file : display_title(collection, index);
}

std::shared_ptr<const Collection> level_by_itself(Entry entry, std::string file) {
    return std::make_shared<const Collection>(
        Collection{.file = std::move(file), .entries = {std::move(entry)}});
}

Workspace::Workspace() {
    open(built_in_collection(built_in_names().front()));
}

bool Workspace::open(std::shared_ptr<const Collection> collection, std::size_t index) {
    const Entry& chosen = collection->entries.at(index);
    if (!chosen.valid()) {
        notices.fail(message_about(*collection, index, *chosen.problem));
        return false;
    }
    for (const std::string& warning : chosen.warnings) {
        notices.warn(message_about(*collection, index, warning));
    }
    level_.emplace(chosen.grid);
    collection_ = std::move(collection);
    index_ = index;
    ++level_version_;
    sent_route_.reset();
    return true;
}

bool Workspace::open(Collection collection) {
    const auto& entries = collection.entries;
    const auto valid = std::find_if(entries.begin(), entries.end(), std::mem_fn(&Entry::valid));
    const std::size_t index = valid == entries.end() ? 0 : valid - entries.begin();
    return open(std::make_shared<const Collection>(std::move(collection)), index);
}

void Workspace::follow(std::shared_ptr<const Collection> collection, std::size_t index) {
    if (collection->entries[index].grid != entry().grid) {
        level_.emplace(collection->entries[index].grid);
        ++level_version_;
        sent_route_.reset();
    }
    collection_ = std::move(collection);
    index_ = index;
}

std::string Workspace::name_being_read() const {
    return arrivals.empty() || !arrivals.front().opens ? "" : arrivals.front().name();
}

void Workspace::bring_files(const std::vector<std::string>& paths) {
    std::map<std::string, std::string>
        solutions;  // By the name that a level file shares with them.
    std::set<std::string> level_names;
    for (const std::string& path : paths) {
        if (is_solution_file(path)) {
            solutions[shared_name(path)] = path;
        } else {
            level_names.insert(shared_name(path));
        }
    }
    for (const std::string& path : paths) {
        if (!is_solution_file(path)) {
            arrivals.push_back({.origin = path, .solutions = solutions[shared_name(path)]});
        } else if (!level_names.contains(shared_name(path))) {
            bring_file(path);
        }
    }
}

void Workspace::read_again(const std::string& path) {
    if (std::error_code error; std::filesystem::exists(path, error)) {
        arrivals.push_back({.origin = path, .opens = false});
    }
}

std::optional<std::size_t> Workspace::neighbouring_level(int step) const {
    const auto& entries = collection_->entries;
    for (auto index = static_cast<std::ptrdiff_t>(index_) + step;
         index >= 0 && index < std::ssize(entries); index += step) {
        if (entries[index].valid()) {
            return index;
        }
    }
    return std::nullopt;
}

const std::string* Workspace::neighbouring_collection(int step) const {
    const std::vector<std::string>& names = built_in_names();
    const auto place = std::ranges::find(names, collection_->file) - names.begin();
    const bool has_neighbour =
        place < std::ssize(names) && place + step >= 0 && place + step < std::ssize(names);
    return has_neighbour ? &names[place + step] : nullptr;
}

bool Workspace::can_step_level(int step) const {
    return neighbouring_level(step) || neighbouring_collection(step) != nullptr;
}

void Workspace::step_level(int step) {
    if (const auto index = neighbouring_level(step)) {
        open(collection_, *index);
    } else if (const std::string* name = neighbouring_collection(step)) {
        const auto next = std::make_shared<const Collection>(built_in_collection(*name));
        open(next, step > 0 ? 0 : next->entries.size() - 1);
        notices.tell(next->title + ": " + counted(next->entries.size(), "level", "levels"));
    }
}

void Workspace::borrow_settings(const Settings& borrowed) {
    own_settings_ = lasting_settings();
    settings = borrowed_settings_ = borrowed;
}

Settings Workspace::lasting_settings() const {
    const auto give_back = [](auto& value, auto borrowed, auto own) {
        value = value == borrowed ? own : value;
    };
    Settings lasting = settings;
    give_back(lasting.light_theme, borrowed_settings_.light_theme, own_settings_.light_theme);
    give_back(lasting.own_theme, borrowed_settings_.own_theme, own_settings_.own_theme);
    give_back(lasting.ui_scale, borrowed_settings_.ui_scale, own_settings_.ui_scale);
    for (const auto& [name, shown] : overlay_names) {
        give_back(lasting.overlays.*shown, borrowed_settings_.overlays.*shown,
                  own_settings_.overlays.*shown);
    }
    return lasting.as_chosen();
}

void Workspace::send(Mode target, Route route) {
    mode = target;
    sent_to_ = target;
    sent_route_ = std::move(route);
}

void Workspace::send(TraceSource trace) {
    mode = Mode::watch;
    library_open = false;
    const auto known = std::ranges::find_if(traces_, [&](const TraceSource& other) {
        return other.file == trace.file && other.text == trace.text;
    });
    if (known != traces_.end()) {
        trace = *known;
    } else {
        const std::string name = trace.name;
        for (int number = 2; std::ranges::count(traces_, trace.name, &TraceSource::name) > 0;
             ++number) {
            trace.name = name + " (" + std::to_string(number) + ")";
        }
        traces_.push_back(trace);
    }
    sent_trace_ = std::move(trace);
}

std::optional<Route> Workspace::take_route(Mode taker) {
    return taker == sent_to_ ? std::exchange(sent_route_, std::nullopt) : std::nullopt;
}

}  // namespace sokoscope
