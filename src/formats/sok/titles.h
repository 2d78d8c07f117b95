#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/sok/line_kind.h"

// The last step of reading a text: which level each line between the boards belongs to.
namespace sokoscope::formats {

struct MovesText {
    std::optional<std::size_t> title;
    LineRange moves;
    LineRange notes;
};

// All that is said about one level.
struct LevelText {
    std::optional<std::size_t> title;  // A line that is the title and nothing else.
    LineRange above;
    LineRange below;
    std::vector<MovesText> move_lists;
};

struct FileText {
    LineRange header;
    std::vector<LevelText> levels;
};

FileText share_out_text(std::span<const Line> lines, std::span<const LineRange> boards);

}  // namespace sokoscope::formats
