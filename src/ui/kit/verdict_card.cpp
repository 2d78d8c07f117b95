#include "ui/kit/verdict_card.h"

#include <array>
#include <string>

#include "ui/kit/draw.h"
#include "ui/kit/panel.h"

namespace sokoscope::ui {
namespace {

void draw_lamp(Rect area, Lamp lamp, Colour colour) {
    draw_disc(area.centre(), area.width / 2, colour);
    const Rect sign = area.inset(area.width * 0.32F);
    if (lamp == Lamp::good) {
        draw_tick(area.inset(px(4)), theme().panel);
    } else if (lamp == Lamp::bad) {
        draw_line(sign.corner(), sign.far_corner(), theme().panel, px(3));
        draw_line({sign.right(), sign.y}, {sign.x, sign.bottom()}, theme().panel, px(3));
    } else if (lamp == Lamp::unsure) {
        draw_text(area, "?", {Font::title, theme().panel, Align::centre});
    }
}

}  // namespace

void verdict_card(Lamp lamp, std::string_view verdict, std::string_view detail) {
    announce(std::string(verdict) + ". " + std::string(detail));
    const std::array colours{theme().good, theme().bad, theme().frontier, theme().faint};
    const Colour colour = colours[static_cast<int>(lamp)];
    const float margin = px(sizes::card_margin);
    const float lamp_size = px(sizes::lamp);
    const float gap = margin - px(6);
    // Room for two lines at least, so that what follows stays put as the verdict changes.
    const float detail_height =
        std::max((compact() ? 1.0F : 2.0F) * line_height(),
                 paragraph_height(detail, remaining_area().width - 2 * margin));
    const Rect card = next_row(lamp_size + gap + detail_height + 2 * margin, px(sizes::gap));
    draw_box(card, theme().well.mixed(colour, 0.12F), px(9));

    Rect inside = card.inset(margin);
    Rect head = inside.cut_top(lamp_size, gap);
    draw_lamp(head.cut_left(lamp_size, px(10)), lamp, colour);
    draw_text(head, verdict, {Font::title, lamp == Lamp::off ? theme().muted : colour});
    draw_paragraph(inside, detail);
}

}  // namespace sokoscope::ui
