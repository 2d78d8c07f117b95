#include "ui/shell/notice_list.h"

#include <imgui_internal.h>

#include <cmath>

#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"

namespace sokoscope::ui {
namespace {

// Each notice is an ImGui window of its own, so that it shows over dialogs too. True if clicked.
bool draw_notice(const Notice& notice, std::size_t index, Rect& area) {
    const bool is_news = notice.kind == Notice::Kind::news;
    const bool is_error = notice.kind == Notice::Kind::error;
    const Colour colour = is_news ? theme().good : is_error ? theme().bad : theme().frontier;
    const float text_room = std::min({text_width(notice.text), px(560), area.width - px(100)});
    const float height =
        std::min(paragraph_height(notice.text, text_room), 8 * line_height()) + px(22);
    const Rect card =
        area.cut_top(height, px(8)).centred(text_room + px(is_news ? 56 : 84), height);

    ImGui::SetNextWindowPos(im(card.corner()));
    ImGui::SetNextWindowSize({card.width, card.height});
    ImGui::Begin(("notice " + std::to_string(index)).c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing |
                     (is_news ? ImGuiWindowFlags_NoInputs : 0));
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    const bool clicked = !is_news && touch(card, "Dismiss", Control::Kind::area).clicked;
    draw_box(card.inset(px(1)), theme().panel.mixed(colour, 0.14F), px(9));
    draw_outline(card.inset(px(1)), colour, px(9));
    Rect inside = card.inset(px(14), px(11));
    const Rect badge =
        inside.cut_left(px(18), px(10)).cut_top(line_height()).centred(px(18), px(18));
    draw_disc(badge.centre(), badge.width / 2, colour);
    if (is_news) {
        draw_tick(badge.inset(px(2)), theme().panel);
    } else {
        draw_text(badge, "!", {Font::caption, theme().panel, Align::centre});
        draw_text(inside.cut_right(px(28)).cut_top(line_height()), "×", muted_style(Align::right));
    }
    draw_paragraph({inside.x, inside.y, text_room, inside.height}, notice.text);
    ImGui::End();
    return clicked;
}

}  // namespace

void draw_notices(Notices& notices, Rect area) {
    area = area.inset(px(12));
    std::optional<std::size_t> dismissed;
    for (std::size_t index = 0; index < notices.showing().size(); ++index) {
        const Notice& notice = notices.showing()[index];
        if (draw_notice(notice, index, area) || shortcut({SDLK_ESCAPE}, "")) {
            dismissed = index;
        }
        if (std::isfinite(notice.seconds_left)) {
            redraw_in(0.2);
        }
    }
    if (dismissed) {
        notices.dismiss(*dismissed);
    }
}

}  // namespace sokoscope::ui
