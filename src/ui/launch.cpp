#include "ui/launch.h"

#include "host/atomic_file.h"
#include "model/model.h"
#include "ui/app.h"
#include "ui/start.h"

namespace sokoscope::ui {

void run_window(const Launch& launch) {
    Model model;
    prepare_model(model, launch);
    App app(model, launch);
    if (launch.screenshot) {
        write_file_atomically(*launch.screenshot, encode_png(app.settled_picture()));
    } else {
        app.run();
    }
}

}  // namespace sokoscope::ui
