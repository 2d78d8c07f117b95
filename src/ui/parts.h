#pragma once

#include <map>
#include <memory>
#include <vector>

#include "ui/launch.h"
#include "ui/screen.h"

namespace sokoscope {
class ClassMarking;
class Editor;
class Importer;
class Lessons;
class Library;
class Play;
class Session;
class Workspace;
struct Model;
struct PlayRecords;
}  // namespace sokoscope

namespace sokoscope::ui {

struct Parts {
    std::map<Mode, std::unique_ptr<Screen>> screens;
    std::unique_ptr<Screen> marked_class;      // It may stand in for the mode's screen.
    std::vector<std::unique_ptr<Tool>> tools;  // Their buttons stand from right to left.
};

// The one place where the window's parts are joined to the model.
Parts make_parts(Session& session, const Scene& launch);

// Makes the screens of Watch and Compare anew, for another scene.
void set_search_screens(Parts& parts, Session& session, bool is_still);

// Each of the rest is in the folder of its mode or tool.

// In a still picture, what would be shown step by step is shown finished.
std::unique_ptr<Screen> make_watch_screen(Model& model, bool is_still);
std::unique_ptr<Screen> make_compare_screen(Model& model);
std::unique_ptr<Screen> make_play_screen(Play& play, Workspace& workspace);
std::unique_ptr<Screen> make_edit_screen(Editor& editor, Workspace& workspace);
std::unique_ptr<Screen> make_lessons_screen(Lessons& lessons, Workspace& workspace);
std::unique_ptr<Screen> make_class_screen(ClassMarking& marking, Workspace& workspace);

// The button that leads back to the class.
std::unique_ptr<Tool> make_class_tool(ClassMarking& marking);
// The Export menu.
std::unique_ptr<Tool> make_export_tool(Session& session);
// The Open button with the library behind it, dropped files and Ctrl+V.
std::unique_ptr<Tool> make_library_tool(Library& library, Workspace& workspace,
                                        const PlayRecords& records);
// The dialog that lists a level's solutions and bookmarks, to load, shorten or forget them.
std::unique_ptr<Tool> make_record_tool(Play& play, Workspace& workspace);
// The dialog that turns a screenshot, or a text in other symbols, into a level.
std::unique_ptr<Tool> make_import_tool(Importer& importer, Workspace& workspace);

}  // namespace sokoscope::ui
