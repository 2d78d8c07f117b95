#include "ui/kit/rulers.h"

#include <algorithm>
#include <string>
#include <utility>

#include "ui/kit/context.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {
namespace {

float ruler_width() {
    return text_width("128", Font::small) + px(4);
}

// Small squares get a number only every so often.
int ruler_stride(float tile, float room) {
    for (const int stride : {1, 2, 5, 10}) {
        if (tile * static_cast<float>(stride) >= room) {
            return stride;
        }
    }
    return 20;
}

}  // namespace

Rect inside_rulers(Rect area) {
    if (context().rulers) {
        area.cut_left(ruler_width());
        area.cut_top(line_height(Font::small));
    }
    return area;
}

void draw_rulers(Placement placement, int columns, int rows, Rect inside) {
    if (!context().rulers) {
        return;
    }
    const float width = ruler_width();
    const float height = line_height(Font::small);
    const float left = std::max(placement.origin.x, inside.x);
    const float top = std::max(placement.origin.y, inside.y);
    const auto middle_of = [&](int number) {
        const auto place = static_cast<float>(number - 1);
        return placement.rect_of(Point{place, place}).centre();
    };
    const int across =
        ruler_stride(placement.tile, text_width(std::to_string(columns), Font::small) + px(4));
    for (int column = across; column <= columns; column += across) {
        if (const float x = middle_of(column).x; inside.contains({x, inside.y})) {
            draw_text({x - width / 2, top - height, width, height}, std::to_string(column),
                      note_style(Align::centre));
        }
    }
    const int down = ruler_stride(placement.tile, height);
    for (int row = down; row <= rows; row += down) {
        if (const float y = middle_of(row).y; inside.contains({inside.x, y})) {
            draw_text({left - width, y - height / 2, width - px(4), height}, std::to_string(row),
                      note_style(Align::right));
        }
    }
}

Placement draw_board_with_rulers(BoardScene scene, Rect area) {
    const int columns = scene.width;
    const int rows = scene.height;
    const Placement placement = draw_board(std::move(scene), inside_rulers(area));
    draw_rulers(placement, columns, rows, inside_rulers(area));
    return placement;
}

}  // namespace sokoscope::ui
