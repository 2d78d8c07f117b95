#include "ui/map/board_of_boards.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/pan_zoom.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {
namespace {

// A big cell is this many small ones wider than the board in it.
constexpr float big_cell_margin = 0.7F;

Rect squares_with_floor(const Board& board) {
    Point low = square_of(board, board.floor_cells().front());
    Point high = low;
    for (const Cell cell : board.floor_cells()) {
        const Point square = square_of(board, cell);
        low = {std::min(low.x, square.x), std::min(low.y, square.y)};
        high = {std::max(high.x, square.x), std::max(high.y, square.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

Point small_cells_in(Rect floor) {
    return {floor.width * (floor.width + big_cell_margin),
            floor.height * (floor.height + big_cell_margin)};
}

Cell cell_on(const Board& board, Point square) {
    return board.cell_at(static_cast<int>(square.x), static_cast<int>(square.y));
}

}  // namespace

float BoardOfBoards::cell_side() const {
    const Point size = small_cells_in(floor_);
    return std::min({area_.width / size.x, area_.height / size.y, px(40)}) * zoom_;
}

Point BoardOfBoards::origin() const {
    return area_.centre() - centre_ * cell_side();
}

BoardOfBoards::Band BoardOfBoards::line_at(float offset, int first, int count) const {
    const float pitch = static_cast<float>(count) + big_cell_margin;
    const float cells = offset / cell_side();
    const auto big = static_cast<int>(std::floor(cells / pitch));
    const float within = cells - static_cast<float>(big) * pitch - big_cell_margin / 2;
    const float from_edge = std::min(within, static_cast<float>(count) - within);
    if (big < 0 || big >= count || from_edge < -big_cell_margin * 0.3F) {
        return {};
    }
    const bool is_seam = cell_side() > 7 && (within - std::floor(within)) * cell_side() < 1;
    return {first + big, from_edge <= 0 || is_seam ? -1 : first + static_cast<int>(within)};
}

Rect BoardOfBoards::rect_of(Point box, Point player) const {
    const Point big = box - floor_.corner();
    const Point cells =
        Point{big.x * (floor_.width + big_cell_margin), big.y * (floor_.height + big_cell_margin)} +
        player - floor_.corner() + Point{big_cell_margin / 2, big_cell_margin / 2};
    const Point corner = origin() + cells * cell_side();
    return {corner.x, corner.y, cell_side(), cell_side()};
}

BoardOfBoards::Sight BoardOfBoards::sight_of(const Record& search) const {
    return {area_, zoom_, centre_, search.serial(), search.now(), &theme()};
}

void BoardOfBoards::update(const Record& search, Clock::time_point deadline) {
    const Board& board = search.level().board;
    if (!array_.is_of(search)) {
        zoom_ = std::exchange(floor_, squares_with_floor(board)) == floor_ ? zoom_ : 1;
        is_dead_.assign(board.cell_count(), false);
        for (const Cell cell : search.dead_cells()) {
            is_dead_[cell] = true;
        }
    }
    const bool was_read = std::exchange(is_read_, array_.follow(search, deadline));
    const int width = static_cast<int>(area_.width);
    const int height = static_cast<int>(area_.height);
    if (width * height == 0) {
        return;
    }
    keep_in_area();
    if (image_.width != width || image_.height != height) {
        image_ = {width, height,
                  std::vector(static_cast<std::size_t>(width) * height, black.faded(0))};
        texture_.emplace(image_);
    }
    if (std::exchange(painted_, sight_of(search)) != painted_ || !was_read) {
        rows_owed_ = height;
        columns_.resize(width);
        for (int x = 0; x < width; ++x) {
            columns_[x] = line_at(area_.x + static_cast<float>(x) + 0.5F - origin().x,
                                  static_cast<int>(floor_.x), static_cast<int>(floor_.width));
        }
    }
    if (rows_owed_ > 0 && texture_) {
        do {
            paint_row(search, next_row_++ % height);
            --rows_owed_;
        } while (rows_owed_ > 0 && (rows_owed_ % 16 != 0 || Clock::now() < deadline));
        next_row_ %= height;
        texture_->update(image_);
    }
}

void BoardOfBoards::paint_row(const Record& search, int y) {
    const Board& board = search.level().board;
    const Counters counters = search.counters();
    const Band row = line_at(area_.y + static_cast<float>(y) + 0.5F - origin().y,
                             static_cast<int>(floor_.y), static_cast<int>(floor_.height));
    const auto colour_at = [&](Band column) {
        if (row.box < 0 || column.box < 0) {
            return theme().background.faded(0);
        }
        const Cell box = board.cell_at(column.box, row.box);
        const Colour ground = is_dead_[box] ? theme().dead_floor : theme().panel;
        if (!board.is_floor(box) || row.player < 0 || column.player < 0) {
            return board.is_floor(box) ? ground : theme().wall_gap;
        }
        const Cell player = board.cell_at(column.player, row.player);
        const std::optional<StateId> state = array_.at(box, player);
        if (!state || *state >= counters.visited) {
            return board.is_floor(player) ? ground.mixed(theme().text, 0.06F) : theme().wall;
        }
        if (!search.expansion_of(*state)) {
            return theme().box;
        }
        // The older, the darker, so that the wave shows where there is no room for numbers.
        const float age = 1 - static_cast<float>(*state) / static_cast<float>(counters.visited);
        return theme().visited.mixed(theme().panel, (cell_side() < px(15) ? 0.6F : 0.15F) * age);
    };
    Colour* const pixels = &image_.pixels[static_cast<std::size_t>(y) * image_.width];
    for (int x = 0; x < image_.width; ++x) {
        pixels[x] =
            x > 0 && columns_[x] == columns_[x - 1] ? pixels[x - 1] : colour_at(columns_[x]);
    }
}

void BoardOfBoards::draw(const Watch& watch, Rect area) {
    area_ = {std::round(area.x), std::round(area.y), std::floor(area.width),
             std::floor(area.height)};
    if (!texture_ || !array_.is_of(watch.search())) {
        return;
    }
    if (texture_->is_lost()) {
        texture_.emplace(image_);
    }
    const Clip inside(area_);
    texture_->draw({0, 0, static_cast<float>(image_.width), static_cast<float>(image_.height)},
                   area_);
    for (const Cell box : watch.board().floor_cells()) {
        draw_big_cell(watch, square_of(watch.board(), box));
    }
    const Position& shown = watch.spotlight().expansion.position;
    const Rect lit = rect_of(square_of(watch.board(), shown.boxes.front()),
                             square_of(watch.board(), shown.player));
    draw_outline(lit.centred(std::max(lit.width, px(8)), std::max(lit.height, px(8))), theme().text,
                 px(2), px(2));
}

void BoardOfBoards::draw_big_cell(const Watch& watch, Point box) const {
    const Record& search = watch.search();
    const Board& board = watch.board();
    const float side = cell_side();
    const Point corner = rect_of(box, floor_.corner()).corner();
    const Rect whole = Rect{corner.x, corner.y, side * floor_.width, side * floor_.height}.inset(
        -side * big_cell_margin * 0.3F);
    if (const Rect seen = clipped(whole); seen.width * seen.height == 0) {
        return;
    }
    if (board.is_goal(cell_on(board, box))) {
        draw_outline(whole, theme().good, 0, px(2));
    }
    if (side >= px(5)) {
        draw_outline(rect_of(box, box).inset(side / 5), theme().text, 0, px(1.5F));
    }
    if (side < px(15)) {
        return;
    }
    const std::uint64_t visited = search.counters().visited;
    for (const Cell player : board.floor_cells()) {
        const std::optional<StateId> state = array_.at(cell_on(board, box), player);
        const Rect cell = rect_of(box, square_of(board, player));
        if (!state || *state >= visited || !area_.inset(-side).contains(cell.centre())) {
            continue;
        }
        const std::string depth = std::to_string(search.depth(*state));
        const Font font = side < px(24) ? Font::caption : Font::label;
        if (text_width(depth, font) <= side) {
            draw_text(
                cell.inset(-1), depth,
                {font, search.expansion_of(*state) ? theme().on_accent : black, Align::centre});
        }
    }
}

void BoardOfBoards::take_input(Watch& watch) {
    const PanZoom input = pan_zoom(area_, "Board of boards");
    if (!array_.is_of(watch.search())) {
        return;
    }
    if (input.moved()) {
        centre_ = centre_ - input.pan * (1 / cell_side());
        zoom_by(input.zoom, input.anchor);
    }
    const Point offset = input.touch.pointer - origin();
    const Band column =
        line_at(offset.x, static_cast<int>(floor_.x), static_cast<int>(floor_.width));
    const Band row = line_at(offset.y, static_cast<int>(floor_.y), static_cast<int>(floor_.height));
    if (input.touch.clicked && column.player >= 0 && row.player >= 0) {
        const Board& board = watch.board();
        const auto state =
            array_.at(board.cell_at(column.box, row.box), board.cell_at(column.player, row.player));
        watch.inspect(state < watch.search().counters().visited ? state : std::nullopt);
    }
}

void BoardOfBoards::zoom_by(float factor, std::optional<Point> anchor) {
    const Point offset = anchor.value_or(area_.centre()) - area_.centre();
    const Point held = centre_ + offset * (1 / cell_side());
    zoom_ = std::max(1.0F, zoom_ * std::min(factor, px(40) / cell_side()));
    centre_ = held - offset * (1 / cell_side());
    keep_in_area();
}

void BoardOfBoards::keep_in_area() {
    const auto confine = [&](float centre, float cells, float pixels) {
        const float half = std::min(pixels / cell_side(), cells) / 2;
        return std::clamp(centre, half, cells - half);
    };
    const Point size = small_cells_in(floor_);
    centre_ = {confine(centre_.x, size.x, area_.width), confine(centre_.y, size.y, area_.height)};
}

bool BoardOfBoards::is_settled(const Record& search) const {
    return is_read_ && rows_owed_ == 0 && painted_ == sight_of(search);
}

}  // namespace sokoscope::ui
