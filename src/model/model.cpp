#include "model/model.h"

#include <utility>

namespace sokoscope {

void Model::catch_up() {
    editor.follow_workspace();
    library.update();
    lessons.follow(library.mine);
    if (const auto id = std::exchange(workspace.lesson_to_open, std::nullopt)) {
        lessons.open({*id});
        workspace.mode = Mode::lessons;
    }
    switch (workspace.mode) {
        case Mode::watch: watch_mode.follow_workspace(); break;
        case Mode::play: play.follow_workspace(); break;
        case Mode::compare: compare_mode.follow_workspace(); break;
        default: break;
    }
}

}  // namespace sokoscope
