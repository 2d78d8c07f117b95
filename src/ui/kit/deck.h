#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "render/geometry.h"

namespace sokoscope::ui {

// A panel, as a compact window shows it. Within these bounds it takes the height that a square
// board leaves.
struct Sheet {
    std::string_view title;
    float least_height;
    float most_height;
    std::function<void(Rect)> draw;
};

// The layout of a compact window. The board comes first. Below it, or beside it on a phone that is
// held sideways, are one sheet, tabs for the others, and the bottom bar. A tap on the sheet's own
// tab folds it away.
class Deck {
public:
    // Returns the board's area.
    Rect draw(Rect area, const std::vector<Sheet>& sheets, float bar_height = 0,
              const std::function<void(Rect)>& draw_bar = {});

    void show(std::size_t sheet) {
        shown_ = sheet;
        folded_ = false;
    }

private:
    void draw_tabs(Rect row, const std::vector<Sheet>& sheets);

    std::size_t shown_ = 0;
    bool folded_ = false;
};

}  // namespace sokoscope::ui
