#include "ui/parts.h"

#include "model/model.h"
#include "ui/compare/compare_screen.h"
#include "ui/edit/edit_screen.h"
#include "ui/export/export_tool.h"
#include "ui/import/import_tool.h"
#include "ui/lessons/lessons_screen.h"
#include "ui/library/library_tool.h"
#include "ui/play/play_screen.h"
#include "ui/play/record_tool.h"
#include "ui/saving.h"
#include "ui/watch/watch_screen.h"

namespace sokoscope::ui {
namespace {

std::optional<ExportSource> export_source_of(Model& model) {
    const Workspace& workspace = model.workspace;
    switch (workspace.mode) {
        case Mode::watch: return {{model.watch.search().level(), workspace.title(), &model.watch}};
        case Mode::play: {
            const Game& game = model.play.game();
            return {{game.level(), workspace.title(), nullptr, game.position(),
                     route_of(game.is_won() ? game.played() : "")}};
        }
        case Mode::edit: {
            const Entry draft = model.editor.entry();
            return draft.valid() ? std::optional(ExportSource{Level(draft.grid), draft.title})
                                 : std::nullopt;
        }
        case Mode::lessons: {
            const LessonScene& scene = model.lessons.scene();
            return {{scene.level, scene.level_title, &model.lessons.watch()}};
        }
        default: return {{workspace.level(), workspace.title()}};
    }
}

}  // namespace

void set_search_screens(Parts& parts, Model& model, const Launch& launch) {
    parts.screens[Mode::watch] = make_watch_screen(model.watch, model.workspace, launch);
    parts.screens[Mode::compare] =
        make_compare_screen(model.race, model.watch, model.workspace, launch);
}

Parts make_parts(Model& model, const Launch& launch) {
    Parts parts;
    set_search_screens(parts, model, launch);
    parts.screens[Mode::play] = make_play_screen(model.play, model.workspace);
    parts.tools.push_back(make_record_tool(model.play, model.workspace));
    add_edit_mode(parts, model.editor, model.workspace);
    parts.screens[Mode::lessons] = make_lessons_screen(model.lessons, model.workspace.notices);
    parts.tools.push_back(make_import_tool(model.importer, model.workspace));
    if (model.autosave) {
        parts.tools.push_back(make_saving_tool(*model.autosave));
    }

    parts.tools.push_back(make_export_tool(model, [&model] { return export_source_of(model); }));
    parts.tools.push_back(
        make_library_tool(model.library, model.workspace, model.play.logbook().records()));
    return parts;
}

}  // namespace sokoscope::ui
