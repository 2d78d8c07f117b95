#pragma once

#include <cstdint>
#include <optional>

#include "model/edit/draft.h"

namespace sokoscope {

enum class EditTool : std::uint8_t { pen, rectangle, fill, select };

inline constexpr int edit_tool_count = 4;

// Both corners are inside it.
struct GridArea {
    GridPoint first;
    GridPoint last;

    static GridArea between(GridPoint one, GridPoint other);
    int width() const { return last.x - first.x + 1; }
    int height() const { return last.y - first.y + 1; }
    bool contains(GridPoint point) const {
        return point.x >= first.x && point.x <= last.x && point.y >= first.y && point.y <= last.y;
    }

    bool operator==(const GridArea&) const = default;
};

// Turns the strokes of a pointer, or of a cursor, into changes to a draft. Each stroke is one step
// of undo, and shows in the draft as it goes.
class Toolbox {
public:
    explicit Toolbox(Draft& draft) : draft_(draft) {}

    EditTool tool() const { return tool_; }
    void choose(EditTool tool);

    // With the select tool, a stroke marks an area. A stroke that starts inside the selection moves
    // it, or moves a copy of it if `copies` is set.
    void begin(GridPoint point, Brush brush, bool copies = false);
    void go_on(GridPoint point);
    void end();
    // A stroke also ends when something else changes the draft, such as undo.
    bool in_stroke() const { return stroke_ && stroke_->left == draft_.grid(); }

    // There is no selection after something else has changed the draft.
    std::optional<GridArea> selection() const;
    void deselect() { selection_.reset(); }
    // The selection cannot leave the sheet. The squares that it covers come back when it moves on.
    void move_selection(GridPoint step);
    void clear_selection();

private:
    struct Stroke {
        Brush brush;
        GridPoint start;
        GridPoint last;
        Grid left;                              // The draft, as the stroke left it.
        std::optional<GridPoint> carried_from;  // The selection's first corner.
    };
    struct Selection {
        GridArea area;
        Grid piece;
        Grid beneath;  // The sheet without the selection.
        Grid shown;    // The sheet with the selection on it.
    };

    GridPoint on_sheet(GridPoint point) const;
    void select(GridArea area);
    void carry_to(GridPoint corner);

    Draft& draft_;
    EditTool tool_ = EditTool::pen;
    std::optional<Stroke> stroke_;
    std::optional<Selection> selection_;
};

}  // namespace sokoscope
