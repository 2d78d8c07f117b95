#include "ui/parts.h"

#include "model/model.h"
#include "ui/watch/watch_screen.h"

namespace sokoscope::ui {

Parts make_parts(Model& model, const Launch& launch) {
    Parts parts;
    parts.screens[Mode::watch] = make_watch_screen(model.watch, model.workspace, launch);

    return parts;
}

}  // namespace sokoscope::ui
