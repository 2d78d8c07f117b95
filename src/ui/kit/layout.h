#pragma once

#include <cstdint>

#include "render/geometry.h"

// The window has one of five layouts, which is chosen once for each frame. A panel does not measure
// the window. It asks for the layout, or takes a length from the table below.

namespace sokoscope::ui {

enum class Layout : std::uint8_t {
    large_window,
    small_window,    // Such as a projector's 1280 x 720.
    tall_phone,      // Also an upright tablet.
    short_phone,     // What a browser's bars leave of most phones.
    sideways_phone,  // Also a small frame in a page.
};

struct Fit {
    Layout layout = Layout::large_window;
    float scale = 1;  // Pixels for each unit of the design.
};

// `zoom` is the size that the user wants things to have. It applies as far as there is room.
Fit fit_to_window(Point pixels, float density, float zoom, bool is_presenting);

Layout layout();

// True in the three layouts of a phone, where a screen is a Deck.
bool compact();

// A length of the design, for each layout.
struct Size {
    float large_window;
    float small_window;
    float tall_phone;
    float short_phone;
    float sideways_phone;
};

// That length in the present layout, in whole pixels.
float px(const Size& size);

// A zero means that the layout does not have the thing.
namespace sizes {

// clang-format off
//                                       window        phone
//                                       large  small  tall  short  sideways
inline constexpr Size top_bar           {52,    52,    52,   48,    48};
inline constexpr Size bottom_bar        {68,    56,    60,   54,    52};
inline constexpr Size timeline          {0,     0,     36,   32,    0};    // As a row of its own.
inline constexpr Size tabs              {32,    32,    44,   40,    40};
inline constexpr Size least_control     {0,     0,     44,   44,    44};   // A finger's size.
inline constexpr Size button_side       {14,    14,    10,   10,    10};   // Beside a label.
inline constexpr Size scroll_bar        {7,     7,     5,    5,     5};

inline constexpr Size gap               {12,    12,    8,    6,     6};    // Between panels.
inline constexpr Size panel_side        {16,    16,    10,   10,    10};   // Inside a panel.
inline constexpr Size panel_top         {12,    12,    10,   8,     8};
inline constexpr Size card_margin       {14,    14,    10,   8,     8};    // Around words.
inline constexpr Size picture_margin    {12,    12,    6,    6,     6};    // Around a small board.
inline constexpr Size around_dialog     {16,    16,    4,    4,     4};
inline constexpr Size dialog_side       {20,    20,    12,   12,    12};
inline constexpr Size dialog_top        {16,    16,    8,    8,     6};

inline constexpr Size sheet             {0,     0,     190,  164,   0};
inline constexpr Size long_sheet        {0,     0,     340,  290,   0};
inline constexpr Size least_board       {0,     0,     200,  156,   156};  // No sheet takes this.
inline constexpr Size least_small_board {0,     0,     140,  112,   112};  // As lessons have them.
inline constexpr Size least_figure      {0,     0,     340,  310,   310};  // In less, it scrolls.

inline constexpr Size board_bar         {42,    42,    38,   36,    36};   // Zoom, tools, caption.
inline constexpr Size board_title       {28,    28,    24,   22,    22};
inline constexpr Size list_line         {28,    28,    24,   22,    22};
inline constexpr Size lamp              {30,    30,    26,   24,    24};
inline constexpr Size counters          {158,   136,   54,   46,    46};
inline constexpr Size successors        {146,   108,   100,  84,    84};
inline constexpr Size queue             {108,   84,    84,   72,    72};
inline constexpr Size state_card        {128,   128,   120,  104,   104};
inline constexpr Size plan_part         {34,    34,    26,   26,    26};
inline constexpr Size plan_step         {72,    72,    56,   56,    52};
inline constexpr Size tile_kinds        {104,   104,   76,   68,    68};
inline constexpr Size import_caption    {34,    34,    24,   22,    22};
// clang-format on

}  // namespace sizes

}  // namespace sokoscope::ui
