#pragma once

#include <string_view>

#include "ui/kit/widgets.h"

namespace sokoscope::ui {

// A window over the rest, which takes all input. Rows are taken from it as from a panel:
//     if (Dialog dialog{"Keys", is_open, {px(600), px(400)}}) { ... }
// Escape and its Close button set `open` to false. Construct it on every frame, open or not.
class Dialog {
public:
    // The title is the program's own words. The size shrinks to fit the window.
    Dialog(const char* title, bool& open, Point size);
    ~Dialog();
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;

    explicit operator bool() const { return showing_; }

private:
    bool& open_;
    bool showing_ = false;
};

// A button that drops a list:
//     if (Menu menu{area, "View", px(240)}) { if (menu.item("Full screen")) { ... } }
class Menu {
public:
    Menu(Rect button_area, const char* label, float width, Action action = {.look = Look::quiet});
    ~Menu();
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;

    explicit operator bool() const { return showing_; }

    // Choosing an item closes the menu. The note, such as a key's name, stands at its right edge.
    bool item(std::string_view label, bool enabled = true, std::string_view note = {});
    void close() { chosen_ = true; }

private:
    bool showing_ = false;
    bool chosen_ = false;
};

}  // namespace sokoscope::ui
