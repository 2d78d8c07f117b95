// A canvas has no elements to look for. So the page and its tests ask what the last frame drew.

#include <emscripten/bind.h>

#include <optional>

#include "limits/limits.h"
#include "ui/kit/context.h"

namespace sokoscope::ui {
namespace {

using emscripten::val;

val area_object(Rect area) {
    val object = val::object();
    object.set("x", area.x);
    object.set("y", area.y);
    object.set("width", area.width);
    object.set("height", area.height);
    return object;
}

val last_frame() {
    const FrameRecord& frame = context().now;
    val controls = val::array();
    for (const Control& control : frame.controls) {
        if (control.visible && control.enabled && control.layer == frame.top_layer) {
            val object = area_object(control.area);
            object.set("name", control.name);
            controls.call<void>("push", object);
        }
    }
    val boards = val::array();
    for (const QueuedBoard& board : frame.boards) {
        val object = area_object(board.placement.rect_of(board.scene));
        object.set("tile", board.placement.tile);
        boards.call<void>("push", object);
    }
    val drawn = val::object();
    drawn.set("controls", controls);
    drawn.set("boards", boards);
    drawn.set("texts", val::array(frame.texts));
    return drawn;
}

val last_caret() {
    const std::optional<Rect>& caret = context().now.caret;
    return caret ? area_object(*caret) : val::null();
}

EMSCRIPTEN_BINDINGS(inspection) {
    emscripten::function("memoryLimit", default_memory_limit);
    emscripten::function("caret", last_caret);
    emscripten::function("lastFrame", last_frame);
}

}  // namespace
}  // namespace sokoscope::ui
