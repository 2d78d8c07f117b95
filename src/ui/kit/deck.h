#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "ui/kit/style.h"

namespace sokoscope::ui {

// A panel, as a phone shows it. Its main action stays in sight if it is given a MainAction.
struct Sheet {
    std::string_view title;
    std::function<void(Rect)> draw;
    float height = px(sizes::sheet);
    bool grows = true;  // Into the height that a square board has no use for.
    // The sheet is made lower, and scrolls, to leave this height to the stage.
    float least_stage = px(sizes::least_board) + px(sizes::tabs) + px(sizes::gap);
};

struct DeckBar {
    std::function<void(Rect)> draw;  // As a BottomBar.
    bool has_timeline = false;
};

// A screen on a phone. The stage, where the board is, comes first. Below it, or beside it if the
// phone is held sideways, are one sheet, tabs for the others, and the bottom bar. A tap on the
// sheet's own tab folds it away.
class Deck {
public:
    // Returns the stage.
    Rect draw(Rect area, const std::vector<Sheet>& sheets, const DeckBar& bar = {});

    // The width of the sheets and of the bar's buttons, in a deck of this width.
    static float column_width(float width);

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
