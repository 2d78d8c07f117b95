#include "ui/parts.h"

#include "model/model.h"
#include "ui/compare/compare_screen.h"
#include "ui/edit/edit_screen.h"
#include "ui/import/import_tool.h"
#include "ui/library/library_tool.h"
#include "ui/play/play_screen.h"
#include "ui/saving.h"
#include "ui/watch/watch_screen.h"

namespace sokoscope::ui {

Parts make_parts(Model& model, const Launch& launch) {
    Parts parts;
    parts.screens[Mode::watch] = make_watch_screen(model.watch, model.workspace, launch);
    parts.screens[Mode::compare] =
        make_compare_screen(model.race, model.watch, model.workspace, launch);

    parts.screens[Mode::play] = make_play_screen(model.play, model.workspace);
    add_edit_mode(parts, model.editor, model.workspace);
    parts.tools.push_back(make_import_tool(model.screenshot_import, model.workspace));
    if (model.autosave) {
        parts.tools.push_back(make_saving_tool(*model.autosave));
    }

    parts.tools.push_back(make_library_tool(model.library, model.workspace, parts));
    return parts;
}

}  // namespace sokoscope::ui
