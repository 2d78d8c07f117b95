#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "ui/kit/touch.h"

namespace sokoscope::ui {

// A scrolling list or grid of equal items, one of them selected. Only the items in sight cost
// anything, so there may be a million.
class ItemGrid {
public:
    struct Shape {
        float least_width;  // Of an item; as many columns as fit share the width. 0 for a list.
        float height;
        float gap = 0;
    };

    // Calls draw_item(index, area) for each item in sight. The name is the program's own word.
    void draw(Rect area, std::string_view name, std::size_t count, Shape shape,
              const std::function<void(std::size_t, Rect)>& draw_item);

    // For draw_item: makes the part of the item that is in sight clickable.
    Touch touch_item(Rect item, std::string_view name);

    // The arrows, PageUp, PageDown, Home and End move the selection; while a text field is typed
    // in, only those that it has no use for. Call it after draw(). True if one was pressed.
    bool follow_keys();

    std::size_t selected() const { return selected_; }

    // Also brings the item into sight.
    void select(std::size_t index);

private:
    void draw_scroll_bar(Rect track, double content_height);

    std::size_t selected_ = 0;
    bool reveal_ = false;
    double scroll_ = 0;  // A float would jitter at the end of a long list.
    float wheel_ = 0;
    std::size_t count_ = 0;
    std::size_t columns_ = 1;
    std::size_t rows_in_sight_ = 1;
};

}  // namespace sokoscope::ui
