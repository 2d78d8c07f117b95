#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>

#include "ui/kit/text.h"

namespace sokoscope::ui {

// While a panel lives, rows are taken from it, top to bottom. It scrolls if they do not fit.
class Panel {
public:
    enum class Look { card, bare };

    // The ID is the program's own word, never text from a file.
    Panel(const char* id, Rect area, Look look = Look::card);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    // The height in which all the rows so far would be in sight, with the main action.
    float height_needed() const;

private:
    friend class MainAction;

    void begin_rows() const;

    const char* id_;
    Look look_;
    Rect inside_;
    float margins_;
    float action_height_ = 0;
    Point outer_cursor_;
    Panel* outer_;
};

// The place of a panel's main action, or of its choices. In a large window these are simply the
// next rows. On a phone they stay at the foot of the panel while the rest scrolls above them.
// A panel has at most one. While it lives, draw only into its rows.
class MainAction {
public:
    explicit MainAction(int rows = 1);
    ~MainAction();
    MainAction(const MainAction&) = delete;
    MainAction& operator=(const MainAction&) = delete;

    Rect row(int index = 0) const;

private:
    Panel* pinned_to_;
    int rows_;
    Rect area_;
    std::size_t first_control_;
};

// These act on the innermost panel, dialog or menu.

// The next row at full width, with a gap below it.
Rect next_row(float height, float gap = px(6));
void add_space(float height);

// From the next row to the bottom edge, without taking it.
Rect remaining_area();

// False for a row that is scrolled out of sight, so long lists can skip it.
bool is_visible(Rect area);
// Whether there is more than can be shown at once.
bool can_scroll();
void scroll_to(Rect area);

// Goes back to the top whenever the subject differs from that of the last frame.
void scroll_to_top_for(std::string_view subject);

// Panels, dialogs and menus call the first as they begin, and the second as they end.
void let_finger_scroll();
void draw_sign_of_more(Colour background);

// Small capitals that open a section.
void heading(std::string_view words);
void draw_heading(Rect area, std::string_view words);
void paragraph(std::string_view text, TextStyle style = {});

// A name on the left and its value on the right.
void fact_row(std::string_view name, std::string_view value);

// Key caps on the left and what they do on the right.
void key_row(std::initializer_list<std::string_view> keys, std::string_view meaning);

}  // namespace sokoscope::ui
