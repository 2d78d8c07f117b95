// The forward wave spreads from the left and the backward wave from the right. Each arc is a layer,
// and each line joins a state to its parent. A large layer is drawn by a sample of its states.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/map/map_view.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// The states of a layer have consecutive numbers.
struct WaveLayer {
    StateId first = 0;
    StateId size = 0;
    float room = 0;  // In states. It is more than the size while the layer is being filled.
};
using WaveLayers = std::array<std::vector<WaveLayer>, 2>;  // Forward and backward, by depth.

WaveLayers layers_of_waves(const Record& search) {
    WaveLayers layers{{{{0, 1, 1}}, {}}};
    const std::span<const Round> rounds = search.rounds();
    const auto visited = static_cast<StateId>(search.counters().visited);
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        const StateId first = rounds[index].first_state;
        const StateId end = index + 1 < rounds.size() ? rounds[index + 1].first_state : visited;
        std::vector<WaveLayer>& wave = layers[rounds[index].is_backward ? 1 : 0];
        // The last layer keeps room for the children of the parents that are still waiting.
        const bool is_filling = index > 0 && index + 1 == rounds.size();
        const float share_done = is_filling
                                     ? static_cast<float>(search.now() - rounds[index].began_at) /
                                           static_cast<float>(wave.back().size)
                                     : 1;
        if (end > first) {
            wave.push_back({first, end - first, static_cast<float>(end - first) / share_done});
        }
    }
    return layers;
}

Colour colour_of_wave(int wave) {
    return wave == 0 ? theme().visited : theme().good;
}

class WavePainter {
public:
    WavePainter(const Record& search, const WaveLayers& layers, Rect area)
        : search_(search), layers_(layers), area_(area.inset(px(14), px(8))) {
        constexpr float fewest_steps = 8;
        // Until the waves meet, nobody knows how far apart they are, so a gap is left.
        const auto depths = static_cast<float>(layers[0].size() + layers[1].size());
        step_ = area_.width / (search.goal() ? static_cast<float>(search.rounds().back().bound)
                                             : std::max(1.1F * depths, fewest_steps));
        for (const std::vector<WaveLayer>& wave : layers) {
            for (const WaveLayer layer : wave) {
                largest_ = std::max(largest_, static_cast<float>(layer.size));
            }
        }
    }

    // Returns the drawn state that is nearest to the pointer, if one is near.
    std::optional<StateId> draw_waves(Point pointer) const {
        constexpr std::size_t most_lines = 5000;
        const std::size_t most_of_a_layer =
            1 + most_lines / (layers_[0].size() + layers_[1].size());
        std::optional<StateId> nearest;
        float least_distance = px(12);
        for (const int wave : {0, 1}) {
            for (const WaveLayer layer : layers_[wave]) {
                const float height = height_of(layer) * static_cast<float>(layer.size) / layer.room;
                const std::uint64_t drawn = std::min<std::uint64_t>(
                    {layer.size, most_of_a_layer, 1 + static_cast<std::uint64_t>(height / px(2))});
                const float radius = std::clamp(
                    std::min(height / static_cast<float>(drawn), step_) * 0.3F, px(1.3F), px(4.5F));
                for (std::uint64_t index = 0; index < drawn; ++index) {
                    const auto state = static_cast<StateId>(
                        layer.first + (2 * index + 1) * layer.size / drawn / 2);
                    const Point away = draw_state(state, colour_of_wave(wave), radius) - pointer;
                    if (const float distance = std::hypot(away.x, away.y);
                        distance < least_distance) {
                        least_distance = distance;
                        nearest = state;
                    }
                }
            }
        }
        return nearest;
    }

    void draw_path(StateId state) const {
        const std::vector<StateId> path = search_.path(state);
        std::vector<Point> points(path.size());
        std::ranges::transform(path, points.begin(), [&](StateId step) { return point_of(step); });
        draw_curve(points, theme().background.faded(0.7F), px(5));
        draw_curve(points, theme().text, px(2.5F));
        draw_spot(points.front(), theme().text);
        draw_spot(points.back(), theme().text);
        // A low picture has no room for the label.
        if (state == search_.goal() && area_.height >= px(90)) {
            const auto met =
                std::ranges::find_if(path, [&](StateId step) { return search_.is_backward(step); });
            draw_label(point_of(*met), "They meet");
        }
    }

private:
    static void draw_spot(Point centre, Colour colour) {
        draw_disc(centre, px(7), theme().background);
        draw_disc(centre, px(5), colour);
    }

    void draw_label(Point point, std::string_view words) const {
        draw_spot(point, theme().text);
        const float width = text_width(words, Font::label) + px(14);
        const Rect plate{std::clamp(point.x - width / 2, area_.x, area_.right() - width),
                         point.y + px(point.y < area_.centre().y ? -34 : 12), width, px(22)};
        draw_box(plate, theme().raised, px(6));
        draw_text(plate, words, {Font::label, theme().text, Align::centre});
    }

    Point draw_state(StateId state, Colour colour, float radius) const {
        const Point point = point_of(state);
        if (const std::optional<StateId> parent = search_.parent(state)) {
            draw_line(point_of(*parent), point, colour.faded(0.5F));
        }
        if (!search_.expansion_of(state)) {
            // A state of the frontier is square, so that colour is not its only sign.
            const float half = radius + px(0.5F);
            draw_box({point.x - half, point.y - half, 2 * half, 2 * half}, theme().frontier);
        } else if (radius > px(1.5F)) {
            draw_disc(point, radius, colour);
        }
        return point;
    }

    // With the square root, small layers stay visible beside large ones.
    float height_of(WaveLayer layer) const {
        return std::min(layer.room * px(26),
                        area_.height * std::sqrt(std::min(layer.room / largest_, 1.0F)));
    }

    Point point_of(StateId state) const {
        constexpr float bend = 0.22F;
        const bool is_backward = search_.is_backward(state);
        const int depth = search_.depth(state);
        const WaveLayer layer = layers_[is_backward ? 1 : 0][depth];
        const float share = (static_cast<float>(state - layer.first) + 0.5F) / layer.room;
        const float down = (share - 0.5F) * height_of(layer);
        const float outward = 2 * down / std::max(area_.height, 1.0F);
        const float reach = static_cast<float>(depth) * step_ * (1 - bend * outward * outward);
        return {is_backward ? area_.right() - reach : area_.x + reach, area_.centre().y + down};
    }

    const Record& search_;
    const WaveLayers& layers_;
    Rect area_;
    float step_;
    float largest_ = 1;
};

void draw_wave_titles(const WaveLayers& layers, Rect area) {
    for (const int wave : {0, 1}) {
        std::uint64_t states = 0;
        for (const WaveLayer layer : layers[wave]) {
            states += layer.size;
        }
        const Rect half = area.column(wave, 2, px(8));
        const Align align = wave == 0 ? Align::left : Align::right;
        draw_text(half.row(0, 2), wave == 0 ? "Push from the start" : "Pull from the goal",
                  {Font::strong, colour_of_wave(wave), align});
        draw_text(half.row(1, 2),
                  fmt::format("{}, depth {}", counted(states, "state", "states"),
                              std::max<std::size_t>(layers[wave].size(), 1) - 1),
                  {Font::small, theme().muted, align});
    }
}

// The live board and the words go beside the picture if the area is low, and otherwise below it.
void draw_wave_notes(const Watch& watch, const Overlays& overlays, Rect& area) {
    const std::string words = account_of_rounds(watch.search());
    announce(words);
    const bool is_low = area.width > 2.2F * area.height;
    Rect notes = is_low ? area.cut_left(std::min(area.height, px(200)), px(12))
                        : area.cut_bottom(std::clamp(area.height * 0.3F, px(80), px(190)), px(8));
    const Rect board = is_low ? notes : notes.cut_left(notes.height, px(sizes::panel_side));
    draw_live_board(watch, overlays, draw_plate(board).inset(px(sizes::picture_margin) / 2));
    if (!is_low) {
        const Font font = sentence_font(words, notes);
        const float height = std::min(paragraph_height(words, notes.width, font), notes.height);
        draw_paragraph(notes.centred(notes.width, height), words, {font});
    }
}

}  // namespace

void draw_wave_view(Watch& watch, const Overlays& overlays, Rect area) {
    const Record& search = watch.search();
    const WaveLayers layers = layers_of_waves(search);
    draw_wave_notes(watch, overlays, area);
    draw_wave_titles(layers, area.cut_top(px(38), px(2)));
    const Touch pointer = touch(area, "The two waves", Control::Kind::area);
    const WavePainter painter(search, layers, area);
    const std::optional<StateId> pointed_at = painter.draw_waves(pointer.pointer);
    painter.draw_path(watch.picked_out());
    if (pointer.hovered && pointed_at) {
        tooltip(state_in_brief(search, *pointed_at));
    }
    if (pointer.clicked && (pointed_at || watch.inspected())) {
        watch.inspect(pointed_at);
    }
}

}  // namespace sokoscope::ui
