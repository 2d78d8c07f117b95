#include <utility>

#include "model/library/library.h"
#include "ui/kit/exchange.h"
#include "ui/kit/widgets.h"
#include "ui/library/library_dialog.h"
#include "ui/parts.h"

namespace sokoscope::ui {
namespace {

class LibraryTool : public Tool {
public:
    LibraryTool(Library& library, Workspace& workspace, const PlayRecords& records)
        : workspace_(workspace), dialog_(library, workspace, records) {}

    void draw(Rect& bar) override {
        const bool reading = !workspace_.name_being_read().empty() && !workspace_.library_open;
        if (button_from_right(bar, reading ? "Reading…" : "Open",
                              {ctrl(SDLK_o), "Choose a level or open a file", true, Look::quiet})) {
            workspace_.library_open = true;
        }
        if (shortcut({ctrl(SDLK_v)}, "Paste levels, moves, a picture, a trace or a link")) {
            workspace_.bring_paste(clipboard_text_or_picture());
        }
        workspace_.bring_files(std::exchange(dropped_files(), {}));
        if (auto text = std::exchange(dropped_text(), std::nullopt)) {
            dropped_lines_ += *text + '\n';
            keep_drawing();
        } else if (!dropped_lines_.empty()) {
            workspace_.bring_paste(std::exchange(dropped_lines_, {}));
        }
        dialog_.draw();
    }

private:
    Workspace& workspace_;
    LibraryDialog dialog_;
    std::string dropped_lines_;  // SDL hands dropped text over a line at a time.
};

}  // namespace

std::unique_ptr<Tool> make_library_tool(Library& library, Workspace& workspace,
                                        const PlayRecords& records) {
    return std::make_unique<LibraryTool>(library, workspace, records);
}

}  // namespace sokoscope::ui
