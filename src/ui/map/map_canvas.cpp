#include "ui/map/map_canvas.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "core/words.h"
#include "ui/kit/context.h"
#include "ui/kit/draw.h"
#include "ui/kit/layout.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

// In a window, each entry has its meaning on a second line. On a phone that is its tooltip.
float map_legend_row() {
    return px(compact() ? 25 : 38);
}

int map_legend_columns(float width) {
    return std::max(1, static_cast<int>(width / px(compact() ? 148 : 164)));
}

}  // namespace

bool MapCanvas::Plate::has_layout_of(const StateMap& map) const {
    return &colouring->map() == &map && narrows_dead_leaves == map.narrows_dead_leaves;
}

void MapCanvas::update(const std::shared_ptr<const Colouring>& colouring,
                       Clock::time_point deadline) {
    for (std::optional<Plate>* plate : {&shown_, &coming_}) {
        if (!*plate) {
            continue;
        }
        // Only a search's tree is of use when outgrown.
        const StateMap& its_map = (*plate)->colouring->map();
        if (colouring && &its_map == &colouring->map()) {
            (*plate)->colouring = colouring;
        } else if (!colouring || its_map.is_space() || colouring->map().is_space()) {
            plate->reset();
            camera_.show_all();
        }
    }
    is_settled_ = !colouring;
    if (!colouring || !area_) {
        return;
    }
    const StateMap& map = colouring->map();
    MapCamera wanted = camera_;
    wanted.fit(map.tree, *area_, px(100) / 100);
    const auto is_right = [&] {
        return shown_ && shown_->has_layout_of(map) && shown_->raster.camera() == wanted;
    };
    if (coming_ && !coming_->has_layout_of(coming_->colouring->map())) {
        coming_.reset();
    }
    if (!coming_ && !is_right()) {
        coming_ = {colouring, map.narrows_dead_leaves, MapRaster(wanted)};
    }
    if (coming_) {
        if (!coming_->raster.trace(coming_->colouring->map().tree, deadline) ||
            !coming_->raster.shade(*coming_->colouring, theme(), deadline)) {
            return;
        }
        shown_ = std::exchange(coming_, std::nullopt);
        shown_->raster.take_change();
        texture_.emplace(shown_->raster.image());
    } else if (shown_ && texture_) {
        shown_->raster.shade(*shown_->colouring, theme(), deadline);
        if (shown_->raster.take_change()) {
            texture_->update(shown_->raster.image());
        }
        is_settled_ = true;
    }
}

const Colouring* MapCanvas::draw(Rect area) {
    area = {std::round(area.x), std::round(area.y), std::round(area.width),
            std::round(area.height)};
    is_settled_ = std::exchange(area_, area) == area && is_settled_;
    if (!shown_ || !texture_) {
        return nullptr;
    }
    if (texture_->is_lost()) {
        texture_.emplace(shown_->raster.image());
    }
    camera_.fit(shown_->colouring->map().tree, area, px(100) / 100);
    const MapCamera& traced = shown_->raster.camera();
    is_settled_ =
        is_settled_ && traced == camera_ && shown_->raster.is_up_with(*shown_->colouring, theme());
    const auto stretch = static_cast<float>(camera_.across_rings() / traced.across_rings());
    const Point middle = camera_.pixel_of(traced.focus());
    const Image& image = shown_->raster.image();
    const Clip inside(area);
    texture_->draw({0, 0, static_cast<float>(image.width), static_cast<float>(image.height)},
                   traced == camera_
                       ? area
                       : Rect{middle.x, middle.y}.centred(traced.area().width * stretch,
                                                          traced.area().height * stretch));
    return shown_->colouring.get();
}

std::optional<MapId> MapCanvas::state_at(Point point, float reach) const {
    return shown_ && shown_->raster.camera() == camera_
               ? shown_->raster.state_at(point, reach, *shown_->colouring)
               : std::nullopt;
}

void draw_map_marks(const MapMarks& marks, Rect area) {
    const Clip inside(area);
    for (const MapMarks::Stroke& line : marks.lines) {
        draw_curve(line.points, line.colour, line.width);
    }
    for (const MapMarks::Label& label : marks.labels) {
        const Rect pill = Rect{label.centre.x, label.centre.y}.centred(
            text_width(label.text, Font::small) + px(14), px(20));
        draw_box(pill, theme().background.faded(0.9F), px(10));
        draw_text(pill, label.text, {Font::small, label.colour, Align::centre});
    }
    for (const MapMarks::Disc& disc : marks.discs) {
        draw_disc(disc.centre, disc.radius, disc.colour);
    }
}

void draw_beyond_rim(const Colouring& colouring, const Record& search, const MapCamera& camera,
                     float room) {
    const Counters counters = search.counters();
    const std::uint64_t drawn =
        colouring.count(Standing::expanded) + colouring.count(Standing::frontier);
    if (camera.is_zoomed() || colouring.stored_beyond_rim() == 0 || !search.rounds().empty() ||
        !colouring.is_up_with(search) || counters.visited <= drawn) {
        return;
    }
    const double share = 1 - static_cast<double>(drawn) / static_cast<double>(counters.visited);
    const float width = std::lerp(px(2), room, static_cast<float>(share));
    const float radius = static_cast<float>(camera.along_rings()) + px(2) + width / 2;
    const bool holds_frontier = colouring.count(Standing::frontier) == 0 && counters.frontier > 0;
    constexpr int corners = 96;
    std::vector<Point> ring;
    for (int corner = 0; corner <= corners; ++corner) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(corner) / corners;
        ring.push_back(camera.area().centre() + Point{std::sin(angle), -std::cos(angle)} * radius);
    }
    const Colour colour = holds_frontier ? theme().frontier : theme().visited;
    draw_curve(ring, colour, width);

    const std::string count = "+" + abbreviated(counters.visited - drawn);
    const std::string words = holds_frontier    ? "the frontier is out here"
                              : radius < px(60) ? count
                                                : count + " beyond the rim";
    const Point bottom = ring[corners / 2];
    draw_map_marks({.labels = {{{bottom.x, bottom.y - px(8)}, words, colour}}},
                   camera.area().inset(-room));
}

float map_legend_height(std::size_t entries, float width) {
    const int rows = (static_cast<int>(entries) - 1) / map_legend_columns(width) + 1;
    return static_cast<float>(rows) * map_legend_row();
}

void draw_map_legend(std::span<const LegendEntry> legend, Rect area, bool has_counters) {
    const int count = static_cast<int>(legend.size());
    const int rows = (count - 1) / map_legend_columns(area.width) + 1;
    const int columns = (count - 1) / rows + 1;
    const float height =
        std::clamp(area.height / static_cast<float>(rows), px(15), map_legend_row());
    Rect row;
    for (int index = 0; const LegendEntry& entry : legend) {
        row = index % columns == 0 ? area.cut_top(height) : row;
        if (row.height + 1 < height) {
            return;
        }
        Rect cell = row.column(index++ % columns, columns, px(8));
        if (height >= px(32)) {
            cell.cut_bottom(px(3));
            Rect below = cell.cut_bottom(px(16));
            below.cut_left(px(18));
            draw_text(below, entry.meaning, note_style());
        } else if (compact() ? touch(cell, entry.word, Control::Kind::area).hovered
                             : cell.contains(context().pointer.place)) {
            tooltip(entry.meaning);
        }
        const Font font = cell.width < px(196) ? Font::small : Font::body;
        const Rect swatch = cell.cut_left(px(12), px(6)).centred(px(12), px(12));
        if (entry.standing) {
            draw_box(swatch, colour_of(*entry.standing, theme()), px(3));
        } else {
            draw_outline(swatch, theme().muted, px(3), px(1));
        }
        draw_text(cell.cut_left(text_width(entry.word, font) + 1, px(6)), entry.word,
                  {font, height >= px(32) ? theme().text : theme().muted});
        if (entry.is_counter && !has_counters) {
            continue;
        }
        const std::string digits = with_commas(entry.count);
        const Font bold = font == Font::body ? Font::strong : Font::label;
        draw_text(cell, text_width(digits, bold) <= cell.width ? digits : abbreviated(entry.count),
                  {bold});
    }
}

}  // namespace sokoscope::ui
