#include "render/board_painter.h"

#include <cmath>
#include <set>
#include <string>

namespace sokoscope {
namespace {

// These are sizes of a square, in pixels.
constexpr float smallest_with_shapes = 5;
constexpr float smallest_with_weights = 13;
constexpr float smallest_with_detail = 18;

class BoardPainter {
public:
    BoardPainter(Stamps& stamps, const BoardScene& scene, Placement placement, Rect visible,
                 const Theme& theme)
        : stamps_(stamps),
          scene_(scene),
          placement_(placement),
          theme_(theme),
          first_(placement.square_at(visible.corner())),
          last_(placement.square_at(visible.far_corner())),
          detailed_(placement.tile >= smallest_with_detail),
          hatches_(placement.tile >= 2 * smallest_with_shapes) {}

    void paint() {
        const int last_row = std::min(scene_.height - 1, static_cast<int>(last_.y));
        for (int y = std::max(0, static_cast<int>(first_.y)); y <= last_row; ++y) {
            paint_row(y);
        }
        paint_marks(Mark::Kind::tint, Mark::Kind::tint);
        paint_trail();
        for (const Point goal : scene_.goals) {
            piece(Shape::goal, goal, theme_.good, 0.3F);
        }
        paint_marks(Mark::Kind::dot, Mark::Kind::ghost_player);
        for (const BoardScene::Box& box : scene_.boxes) {
            paint_box(box);
        }
        for (const Point player : scene_.players) {
            paint_player(player);
        }
        paint_marks(Mark::Kind::outline, Mark::Kind::arrow);
    }

private:
    using Ground = BoardScene::Ground;

    Colour shown(Colour colour) const {
        return colour.mixed(theme_.well.faded(static_cast<float>(colour.alpha) / 255),
                            1 - scene_.opacity);
    }

    void fill(Rect area, Colour colour) { stamps_.fill(area, shown(colour)); }

    // If the squares are too small to show shapes, a piece is drawn as a plain square with this
    // margin.
    void piece(Shape shape, Point square, Colour colour, float margin = 0) {
        if (square.x + 1 < first_.x || square.y + 1 < first_.y || square.x - 1 > last_.x ||
            square.y - 1 > last_.y) {
            return;
        }
        const Rect area = placement_.rect_of(square);
        if (placement_.tile >= smallest_with_shapes) {
            stamps_.shape(shape, area, shown(colour));
        } else {
            fill(area.inset(margin * placement_.tile), colour);
        }
    }

    // A run of equal squares is filled with one call, which keeps thumbnails of huge boards cheap.
    void paint_row(int y) {
        const int end = std::min(scene_.width, static_cast<int>(last_.x) + 1);
        for (int x = std::max(0, static_cast<int>(first_.x)); x < end;) {
            const Ground ground = scene_.ground_at(x, y);
            const Point square{static_cast<float>(x), static_cast<float>(y)};
            Rect run = placement_.rect_of(square);
            const bool alone = detailed_ || (hatches_ && ground == Ground::dead_floor);
            for (++x; !alone && x < end && scene_.ground_at(x, y) == ground; ++x) {
                run.width += placement_.tile;
            }
            if (ground == Ground::wall) {
                paint_wall(square, run);
            } else if (ground != Ground::outside) {
                paint_floor(square, run, ground == Ground::dead_floor);
            }
        }
    }

    void paint_wall(Point square, Rect area) {
        fill(area, detailed_ ? theme_.wall_gap : theme_.wall);
        if (detailed_) {
            piece(Shape::wall, square, theme_.wall);
        }
    }

    void paint_floor(Point square, Rect area, bool dead) {
        if (!detailed_) {
            fill(area, dead ? theme_.dead_floor.mixed(theme_.bad, 0.12F) : theme_.floor);
            if (dead && hatches_) {
                piece(Shape::coarse_hatching, square, theme_.bad.faded(0.42F));
            }
            return;
        }
        fill(area, theme_.floor_line);
        fill({area.x, area.y, area.width - 1, area.height - 1},
             dead ? theme_.dead_floor : theme_.floor);
        if (dead) {
            piece(Shape::hatching, square, theme_.bad.faded(0.42F));
        }
    }

    void paint_box(const BoardScene::Box& box) {
        const auto toned = [&](Colour full) {
            return full.mixed(theme_.floor, box.faded ? 0.72F : 0);
        };
        const Colour colour = box.guilty ? theme_.bad : box.on_goal ? theme_.good : theme_.box;
        piece(Shape::box, box.square, toned(colour));
        if (detailed_) {
            piece(Shape::box_lid, box.square, toned(colour.mixed(black, 0.16F)));
        }
        if (box.weight && !box.guilty && placement_.tile >= smallest_with_weights) {
            paint_weight(box);
        } else if ((box.guilty || box.on_goal) && placement_.tile >= 2 * smallest_with_shapes) {
            piece(box.guilty ? Shape::cross : Shape::check, box.square, toned(white));
        }
    }

    // The weight takes the middle, so the tick of a box on its goal moves to a corner.
    void paint_weight(const BoardScene::Box& box) {
        const Rect area = placement_.rect_of(box.square);
        const float tile = placement_.tile;
        stamps_.lettering(std::to_string(*box.weight), area.inset(tile * 0.16F),
                          std::max(tile * 0.42F, 10.0F), shown(white));
        if (box.on_goal && detailed_) {
            stamps_.shape(Shape::check,
                          {area.x + tile * 0.54F, area.y + tile * 0.06F, tile * 0.4F, tile * 0.4F},
                          shown(white));
        }
    }

    void paint_player(Point square) {
        piece(Shape::player, square, theme_.player);
        if (!detailed_) {
            return;
        }
        if (std::find(scene_.goals.begin(), scene_.goals.end(), square) != scene_.goals.end()) {
            stamps_.shape(Shape::outline, placement_.rect_of(square).inset(placement_.tile * 0.04F),
                          shown(theme_.good));
        }
        constexpr std::array<Point, 4> glances{{{0, -0.07F}, {0, 0.11F}, {-0.07F, 0}, {0.07F, 0}}};
        const Point eyes = square + (scene_.gaze ? glances[index_of(*scene_.gaze)] : Point{});
        for (const float side : {-0.125F, 0.125F}) {
            piece(Shape::eye, eyes + Point{side, -0.05F}, black.mixed(theme_.player, 0.12F));
        }
    }

    // Each part of the trail is drawn once, however often the player crosses it.
    void paint_trail() {
        const float half_width = std::max(0.5F, std::round(placement_.tile * 0.04F));
        const Colour colour = scene_.trail_colour.value_or(theme_.player);
        std::set<std::pair<float, float>> drawn;
        for (std::size_t index = 1; index < scene_.trail.size(); ++index) {
            const Point from = placement_.rect_of(scene_.trail[index - 1]).centre();
            const Point to = placement_.rect_of(scene_.trail[index]).centre();
            if (drawn.emplace(from.x + to.x, from.y + to.y).second) {
                const Rect line{std::min(from.x, to.x), std::min(from.y, to.y),
                                std::abs(to.x - from.x), std::abs(to.y - from.y)};
                fill(line.inset(-half_width), colour.mixed(theme_.floor, 0.25F));
            }
        }
        if (scene_.trail.size() > 1) {
            piece(Shape::dot, scene_.trail.front(), colour);
        }
    }

    void paint_marks(Mark::Kind first, Mark::Kind last) {
        for (const Mark& mark : scene_.marks) {
            if (mark.kind >= first && mark.kind <= last) {
                paint_mark(mark);
            }
        }
    }

    void paint_mark(const Mark& mark) {
        constexpr std::array arrows{Shape::arrow_up, Shape::arrow_down, Shape::arrow_left,
                                    Shape::arrow_right};
        const Rect area = placement_.rect_of(mark.square);
        switch (mark.kind) {
            case Mark::Kind::tint: fill(area, mark.colour); break;
            case Mark::Kind::dot: piece(Shape::dot, mark.square, mark.colour, 0.3F); break;
            case Mark::Kind::ghost:
                piece(Shape::box, mark.square, mark.colour.faded(0.3F), 0.15F);
                piece(Shape::outline, mark.square, mark.colour.faded(0.8F), 0.3F);
                break;
            case Mark::Kind::ghost_player:
                piece(Shape::player, mark.square, mark.colour.faded(0.35F), 0.25F);
                break;
            case Mark::Kind::outline: piece(Shape::outline, mark.square, mark.colour); break;
            case Mark::Kind::cross: piece(Shape::cross, mark.square, mark.colour, 0.2F); break;
            case Mark::Kind::arrow:
                piece(arrows[index_of(mark.direction)], mark.square, mark.colour, 0.2F);
                break;
            case Mark::Kind::numeral:
                if (placement_.tile >= smallest_with_weights) {
                    stamps_.lettering(mark.text, area.inset(placement_.tile * 0.09F),
                                      placement_.tile * 0.55F, shown(mark.colour));
                }
                break;
            case Mark::Kind::label:
                if (detailed_) {
                    piece(Shape::pill, mark.square, theme_.well);
                    const float size =
                        std::max(placement_.tile * 0.27F, std::min(11.0F, placement_.tile * 0.4F));
                    stamps_.lettering(mark.text, area.inset(placement_.tile * 0.09F), size,
                                      shown(mark.colour));
                }
                break;
        }
    }

    Stamps& stamps_;
    const BoardScene& scene_;
    Placement placement_;
    const Theme& theme_;
    Point first_;
    Point last_;
    bool detailed_;
    bool hatches_;
};

}  // namespace

void paint_board(Stamps& stamps, const BoardScene& scene, Placement placement, Rect visible,
                 const Theme& theme) {
    BoardPainter(stamps, scene, placement, visible, theme).paint();
}

}  // namespace sokoscope
