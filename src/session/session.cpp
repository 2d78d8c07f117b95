#include "session/session.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "options/link.h"
#include "session/scenes.h"
#include "session/snapshot.h"
#include "text/printable.h"

namespace sokoscope {
namespace {

// A message names an option as the command line does; a link's keys have no dashes.
std::string without_dashes(const std::string& message) {
    std::string text = " " + message;
    for (std::size_t at = text.find(" --"); at != text.npos; at = text.find(" --", at + 1)) {
        text.erase(at + 1, 2);
    }
    return text.substr(1);
}

}  // namespace

Session::Session(const Scene& launch, const std::optional<UserFolders>& folders)
    : is_in_page_(launch.page.has_value()) {
    Workspace& workspace = model.workspace;
    workspace.reading = launch.reading;
    workspace.is_in_frame = launch.page && launch.page->is_in_frame;
    std::optional<SavedPlace> last;
    if (folders) {
        last = autosave.emplace(model, *folders).last_place();
        if (last && launch.is_bare) {
            return_to(model, *last, last->scene);
        } else if (last) {
            return_to_level(model, *last);
        }
        workspace.is_first_start = !last && launch.is_bare && !workspace.is_guest() &&
                                   (!launch.page || launch.page->link.empty());
        autosave->begin();
    }
    if (!last || !launch.is_bare) {
        show_launch(launch);
    }
    if (launch.page && !launch.page->link.empty()) {
        follow_address(launch.page->link, launch.page->place);
    }
    if (!workspace.is_guest()) {
        read_files_of_older_version();
        if (!launch.path) {
            model.library.follow_file(model.library.current_shelf());
            model.library.follow_file(model.lessons.place().lesson);
        }
    }
}

void Session::show_launch(const Scene& launch) {
    Scene scene = launch;
    if (launch.path) {
        model.watch.set_options(launch.search);
        intake.open_now(*launch.path, !launch.screenshot && !launch.level && !launch.moves);
        if (const auto link = intake.take_link()) {
            scene = read_link(*link);
            scene.screenshot = launch.screenshot;
        } else if (launch.mode == Mode::edit || model.workspace.mode == Mode::edit) {
            scene.level = launch.level.value_or(static_cast<int>(model.workspace.index()) + 1);
        }
    }
    if (launch.trace) {
        // The trace is of the scene's level, and the scene's moment is a moment of the trace.
        show_scene(model, {.board = scene.board, .level = scene.level});
        intake.open_trace_now(*launch.trace, scene.search.metric);
    }
    show_scene(model, scene);
    if (model.marking.is_open()) {
        model.marking.set_showing(true);
    }
}

void Session::read_files_of_older_version() {
    for (const auto& [id, item] : model.library.mine.saved().items) {
        if (item.kind != LibraryItem::Kind::level && item.copy.name.empty()) {
            model.workspace.read_again(item.file);
        }
    }
}

bool Session::migrate_file(const std::string& path) {
    if (model.workspace.is_guest()) {
        return false;
    }
    const bool has_copy =
        std::ranges::any_of(model.library.mine.saved().items, [&](const auto& entry) {
            return entry.second.copy.text && (entry.second.file + "/").starts_with(path + "/");
        });
    if (!has_copy) {
        model.workspace.read_again(path);
    }
    return has_copy;
}

void Session::update() {
    intake.update();
    if (const auto link = intake.take_link()) {
        follow_link(*link);
    }
    model.importer.update();
    model.marking.update();
    model.catch_up();
    model.editor.update();
    if (autosave) {
        if (!std::exchange(was_library_open_, model.workspace.library_open) && was_library_open_) {
            autosave->look_again();
        }
        autosave->update();
    }
}

void Session::follow_link(const std::string& link) {
    try {
        Scene scene = read_link(link);
        // On a desktop, nothing would bring the top bar back.
        scene.embed = scene.embed && is_in_page_;
        show_scene(model, scene);
        model.workspace.library_open = false;
        ++scenes_shown_;
    } catch (const std::runtime_error& error) {
        model.workspace.notices.fail("This link is broken. " +
                                     without_dashes(printable(error.what())));
    }
}

void Session::follow_address(const std::string& link, const std::string& place) {
    if (const std::optional<SavedPlace> own = place_in_address(place)) {
        return_to(model, *own, link);
        model.workspace.library_open = false;
        ++scenes_shown_;
    } else {
        follow_link(link);
    }
    address.stay_on_entry();
}

SavedState Session::everything() {
    model.catch_up();
    return autosave ? autosave->finish() : snapshot_of(model);
}

}  // namespace sokoscope
