#include "ui/parts.h"

#include "session/session.h"

namespace sokoscope::ui {

void set_search_screens(Parts& parts, Session& session, bool is_still) {
    parts.screens[Mode::watch] = make_watch_screen(session.model, is_still);
    parts.screens[Mode::compare] = make_compare_screen(session.model);
}

Parts make_parts(Session& session, const Scene& launch) {
    Model& model = session.model;
    Parts parts;
    set_search_screens(parts, session, launch.screenshot.has_value());
    parts.screens[Mode::play] = make_play_screen(model.play, model.workspace);
    parts.tools.push_back(make_record_tool(model.play, model.workspace));
    parts.screens[Mode::edit] = make_edit_screen(model.editor, model.workspace);
    parts.screens[Mode::lessons] = make_lessons_screen(model.lessons, model.workspace);
    parts.tools.push_back(make_import_tool(model.importer, model.workspace));
    parts.tools.push_back(make_export_tool(session));
    parts.tools.push_back(
        make_library_tool(model.library, model.workspace, model.play.logbook().records()));
    parts.marked_class = make_class_screen(model.marking, model.workspace);
    parts.tools.push_back(make_class_tool(model.marking));
    return parts;
}

}  // namespace sokoscope::ui
