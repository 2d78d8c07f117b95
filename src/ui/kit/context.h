#pragma once

#include <array>
#include <deque>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "render/board_scene.h"
#include "render/stamps.h"
#include "ui/kit/fonts.h"
#include "ui/kit/keys.h"
#include "ui/kit/layout.h"
#include "ui/kit/line_editor.h"

namespace sokoscope::ui {

class Panel;

// Something that can be clicked, or reached with Tab.
struct Control {
    enum class Kind { button, slider, field, area };

    std::string name;
    int twin = 0;  // How many controls of the frame had this name before it.
    Kind kind = Kind::button;
    Rect area;
    int layer = 0;
    bool enabled = true;
    bool visible = true;
    Rect part_in_sight;
    bool scrolls = false;  // It is in a panel that has more than it can show.
    bool is_main = false;  // It is the thing to do next, or one of the choices.
};

struct ListedShortcut {
    std::vector<Key> keys;
    std::string help;
    bool everywhere = false;
};

struct QueuedBoard {
    BoardScene scene;
    Placement placement;
};

struct LineOfText {
    std::string words;
    Rect area;
    int layer = 0;
    bool is_cut_off = false;  // Part of it is out of sight, and no scrolling brings it back.
};

// A text field, while it has the keyboard.
struct OpenField {
    LineEditor editor;
    float scroll = 0;
};

// As it was when the last event happened, so that a quick click lands where it was made.
struct Pointer {
    static constexpr Point nowhere{-1e6F, -1e6F};

    Point place = nowhere;
    std::array<bool, 3> buttons{};  // Left, right, middle.
    bool ctrl = false;
    bool finger = false;
    bool travelling = false;  // The finger pressed by moving off, not by a tap.
    bool resting = false;     // The finger has stayed where it came down for a good while.
};

// Where a finger that moves up or down scrolls, or where it never does.
struct DragZone {
    Rect area;
    int layer = 0;
    bool scrolls = false;
};

// What two fingers did in one frame.
struct Pinch {
    Point centre;
    Point pan;
    float zoom = 1;
};

// What one frame was given, and what it drew.
struct FrameRecord {
    std::optional<Key> key;
    std::string typed;  // Before that key.
    float wheel = 0;
    std::optional<DragZone> dragged_zone;  // The next two are meant for it.
    float finger_scroll = 0;
    std::optional<Pinch> pinch;
    std::vector<std::string> dropped_files;
    std::optional<std::string> dropped_text;
    std::optional<Key> key_for_focus;
    bool focus_moved = false;

    std::vector<Control> controls;
    std::vector<ListedShortcut> shortcuts;
    std::vector<Key> awaited_keys;
    std::vector<DragZone> drag_zones;  // An inner one after the outer.
    std::vector<std::string> texts;
    std::vector<std::string> announced;
    std::string complaint;  // About what the user typed. It becomes a notice.
    std::vector<LineOfText> lines_of_text;
    std::map<std::string, OpenField> open_fields;
    std::optional<Rect> caret;
    std::deque<QueuedBoard> boards;
    int top_layer = 0;
    bool typing = false;
    bool has_tooltip = false;
    double redraw_in = std::numeric_limits<double>::infinity();
};

// The state that the widgets share. Like ImGui's own, there is one and it is reached globally.
// Panels use the functions of this folder instead.
struct Context {
    explicit Context(SDL_Renderer* sdl_renderer);
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    // Files the finished frame as `last`, and keeps for the focus the keys that are meant for it.
    void begin_frame(FrameRecord input);
    void move_focus(int step);
    // Whether that would go round from the last control to the first, or the other way.
    bool focus_is_at_end(int step) const;

    // The graphics card was reset, and took every texture with it.
    void forget_textures();

    SDL_Renderer* renderer;
    Stamps stamps;
    Fonts fonts;
    int graphics_resets = 0;
    const Theme* theme = &dark_theme();
    float scale = 1;
    bool reduced_motion = false;
    bool rulers = false;
    bool presenting = false;
    bool shows_more = false;
    Layout layout = Layout::large_window;

    int layer = 0;              // How many dialogs and menus enclose what is being drawn.
    bool in_shell = false;      // What is being drawn belongs to no one mode.
    bool in_long_list = false;  // An ItemGrid that has more than it can show.
    Panel* panel = nullptr;     // The innermost one.
    std::optional<Control> focus;
    Pointer pointer;
    std::string composing;  // What an input method has yet to turn into text.
    FrameRecord now;
    FrameRecord last;
};

Context& context();

}  // namespace sokoscope::ui
