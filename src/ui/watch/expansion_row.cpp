#include <fmt/format.h>

#include <numeric>

#include "core/words.h"
#include "model/watch/narration.h"
#include "model/watch/pseudocode.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// A sign beside each colour, for those who cannot tell them apart.
std::string signed_verdict(const Successor& successor, float width) {
    constexpr std::array<std::string_view, 6> signs{"", "+ ", "= ", "× ", "", "> "};
    const std::string sign(signs[static_cast<int>(successor.fate)]);
    std::vector<std::string> longest_first{verdict_of(successor)};
    if (successor.state) {
        const std::string number = with_commas(*successor.state);
        longest_first.push_back((successor.fate == Fate::duplicate ? "Same as " : "New: ") +
                                number);
        longest_first.push_back(number);
    } else if (successor.fate == Fate::cut_off) {
        longest_first.emplace_back("Cut");
    } else if (successor.evidence) {
        longest_first.emplace_back(name_of(successor.evidence->rule));
    }
    return sign + *std::find_if(longest_first.begin(), longest_first.end() - 1,
                                [&](const std::string& words) {
                                    return text_width(sign + words, Font::label) <= width;
                                });
}

// The direction, and the scores that the algorithm goes by.
std::string step_label(const Watch& watch, const Successor& successor, std::string_view separator) {
    const Record& search = watch.search();
    const std::optional<int> rated = successor.state ? search.h(*successor.state) : successor.h;
    const std::optional<int> h = rated == infinite_h ? std::nullopt : rated;
    const Explanation& expansion = watch.spotlight().expansion;
    std::string label(name_of(successor.direction));
    label += expansion.is_backward && successor.box ? std::string(separator) + "pull" : "";
    if (h) {
        label += fmt::format("{}h {}", separator, *h);
    }
    if (h && goes_by_f(search)) {
        const double weight = deepens(search.options().algorithm) ? 1 : search.options().h_weight;
        const int g = search.g(expansion.state) + 1 +
                      (successor.box ? expansion.position.weight_at(*successor.box) : 0);
        label += fmt::format("{}f {:.10g}", separator, g + weight * *h);
    }
    return label;
}

void draw_successor_card(Watch& watch, const Overlays& overlays, std::size_t index, Rect card) {
    const Successor successor = watch.spotlight().expansion.successors[index];
    const Touch state = touch(card, fmt::format("Successor {}", index + 1));
    const bool generated = successor.fate != Fate::blocked && successor.fate != Fate::not_generated;
    const bool lit = successor_in_turn(watch) == index;
    const Colour colour = colour_of(successor.fate);
    draw_box(card, theme().panel.mixed(colour, lit ? 0.2F : state.hovered ? 0.08F : 0), px(10));
    if (generated || lit) {
        draw_outline(card, colour, px(10), px(lit ? 2.5F : 1));
    }

    Rect inside = card.width < px(100) ? card.inset(px(4), px(6)) : card.inset(px(10), px(9));
    const auto draw_verdict = [&](Rect row) {
        draw_text(row, signed_verdict(successor, row.width),
                  {Font::label, colour, card.width < px(100) ? Align::centre : Align::left});
    };
    const TextStyle quiet = muted_style();
    if (card.width > 2 * card.height) {
        const Rect words = inside.cut_right(inside.width - inside.height - px(12), px(8))
                               .inset(0, inside.height / 2 - px(22));
        draw_text(words.row(0, 2), step_label(watch, successor, " · "), quiet);
        draw_verdict(words.row(1, 2));
    } else {
        draw_verdict(inside.cut_bottom(px(18), px(6)));
        if (card.width >= px(116)) {
            const Rect words =
                inside.cut_right(std::max(px(44), inside.width - inside.height * 1.15F));
            const std::string label = step_label(watch, successor, "\n");
            draw_paragraph(words.centred(words.width, paragraph_height(label, words.width)), label,
                           {quiet.font, quiet.colour, Align::centre});
        }
    }

    BoardScene scene = successor_scene(watch, overlays, successor);
    scene.opacity = generated ? 1 : 0.35F;
    draw_board(std::move(scene), inside);
    if (state.double_clicked && successor.state) {
        watch.inspect(successor.state);
    } else if (state.clicked) {
        watch.choose_successor(watch.chosen() == index ? std::nullopt : std::optional(index));
    }
}

// By pushes there can be dozens. The page is the one with the chosen successor, and blocked ones
// make way for the others.
std::vector<std::size_t> cards_on_page(Watch& watch, Rect& area, std::size_t fit) {
    const auto& successors = watch.spotlight().expansion.successors;
    std::vector<std::size_t> all(successors.size());
    std::iota(all.begin(), all.end(), 0);
    if (all.size() <= fit) {
        return all;
    }
    const std::size_t current = successor_in_turn(watch).value_or(0);
    const auto blocked = std::erase_if(all, [&](std::size_t index) {
        return successors[index].fate == Fate::blocked && watch.chosen() != index;
    });
    const std::size_t place = std::lower_bound(all.begin(), all.end(), current) - all.begin();
    const std::size_t first = std::min(place, all.empty() ? 0 : all.size() - 1) / fit * fit;
    const std::size_t end = std::min(first + fit, all.size());

    const bool upright = area.height > area.width;
    Rect pager =
        upright ? area.cut_bottom(px(54), px(6)) : area.cut_right(2 * touchable(36), px(8));
    const Rect arrows = upright ? pager.cut_right(px(110)) : pager.cut_top(touchable(32));
    draw_paragraph(
        pager.inset(-px(6), 0),
        fmt::format("{}–{} of {}\n{} blocked", std::min(first + 1, end), end, all.size(), blocked),
        note_style(Align::centre));
    if (button(arrows.column(0, 2), "←",
               {.help = "Earlier successors", .enabled = first > 0, .look = Look::quiet})) {
        watch.choose_successor(all[first - 1]);
    }
    if (button(arrows.column(1, 2), "→",
               {.help = "Later successors", .enabled = end < all.size(), .look = Look::quiet})) {
        watch.choose_successor(all[end]);
    }
    return {all.begin() + static_cast<std::ptrdiff_t>(first),
            all.begin() + static_cast<std::ptrdiff_t>(end)};
}

}  // namespace

void draw_expansion_row(Watch& watch, const Overlays& overlays, Rect area) {
    const Spotlight& spotlight = watch.spotlight();
    if (spotlight.expansion.successors.empty()) {
        draw_plate(area);
        const char* why = spotlight.expanded ? "This state has no successors."
                          : watch.inspected()
                              ? "This state is still on the frontier: it has not been expanded."
                              : "Step expands the first state and shows its successors here.";
        const float width = area.inset(px(12)).width;
        draw_paragraph(area.centred(width, paragraph_height(why, width)), why,
                       muted_style(Align::centre));
        return;
    }
    const bool upright = area.height > area.width;
    // A phone has room for four cards, or for three and a pager.
    const int fewest = compact() && spotlight.expansion.successors.size() > 4 ? 3 : 4;
    const int fit = std::max(fewest, static_cast<int>((area.width - px(80)) / px(150)));
    const std::vector<std::size_t> cards = cards_on_page(watch, area, fit);
    const int columns = std::max(fewest, cards.size() < spotlight.expansion.successors.size()
                                             ? fit
                                             : static_cast<int>(cards.size()));
    const StateId shown = spotlight.expansion.state;
    // A click can move the spotlight to another state, with other successors.
    for (int column = 0; column < std::ssize(cards) && spotlight.expansion.state == shown;
         ++column) {
        draw_successor_card(
            watch, overlays, cards[column],
            upright ? area.row(column, columns, px(8)) : area.column(column, columns, px(8)));
    }
}

}  // namespace sokoscope::ui
