#pragma once

#include <optional>
#include <vector>

#include "model/map/visited_array.h"
#include "model/watch/watch.h"
#include "render/geometry.h"
#include "render/theme.h"
#include "ui/kit/texture.h"

namespace sokoscope::ui {

// Every state of a level with one box: the big cell is where the box is, the small cell where the
// player is, and its number the depth.
class BoardOfBoards {
public:
    void update(const Record& search, Clock::time_point deadline);
    void draw(const Watch& watch, Rect area);
    void take_input(Watch& watch);  // After whatever lies over it has had the pointer.
    bool is_settled(const Record& search) const;

    void zoom_by(float factor, std::optional<Point> anchor = {});
    bool is_zoomed() const { return zoom_ > 1; }

private:
    // A row or column of the picture: that of the box, and that of the player or -1 in a margin.
    struct Band {
        int box = -1;
        int player = -1;

        bool operator==(const Band&) const = default;
    };

    float cell_side() const;
    Point origin() const;
    Band line_at(float offset, int first, int count) const;
    Rect rect_of(Point box, Point player) const;
    void paint_row(const Record& search, int y);
    void draw_big_cell(const Watch& watch, Point box) const;
    void keep_in_area();

    VisitedArray array_;
    bool is_read_ = false;
    Rect floor_;  // The squares that hold all floor.
    std::vector<bool> is_dead_;

    Rect area_;
    float zoom_ = 1;
    Point centre_;  // In small cells.

    struct Sight {
        Rect area;
        float zoom;
        Point centre;
        std::uint64_t serial;
        std::uint64_t now;
        const Theme* theme;

        bool operator==(const Sight&) const = default;
    };
    Sight sight_of(const Record& search) const;

    Sight painted_{};
    int next_row_ = 0;
    int rows_owed_ = 0;
    std::vector<Band> columns_;
    Image image_;
    std::optional<Texture> texture_;
};

}  // namespace sokoscope::ui
