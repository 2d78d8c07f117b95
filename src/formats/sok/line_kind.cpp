#include <algorithm>
#include <array>
#include <utility>

#include "formats/limits.h"
#include "formats/lines.h"
#include "formats/run_length.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

// Tells the fields, comments and moves of SOK from other lines. The boards are found in grids/.
namespace sokoscope::formats {
namespace {

constexpr auto field_names = std::to_array<std::pair<LineKind, std::string_view>>({
    {LineKind::title, ":title:标题:タイトル:"},
    {LineKind::author, ":author:作者:"},
    {LineKind::collection, ":collection:"},
    {LineKind::weights, ":weights:"},
    {LineKind::comment_start, ":comment:"},
    {LineKind::comment_end, ":comment-end:comment_end:"},
    {LineKind::other_field,
     ":boxorder:copyright:date:date created:date of last change:description:difficulty:e-mail:"
     "email:game:goalorder:homepage:id:optimality:solver:time:url:view:web site:website:"},
});

// Moves are wrapped at any column, so a line of them may hold no step: only "*", "))" or a count.
void mark_lines_without_steps(std::vector<Line>& lines) {
    for (std::size_t at = 1; at < lines.size(); ++at) {
        const std::string_view text = lines[at].text;
        if (!has_only(text, "0123456789()[]{}* \t") || count_of(text, "*") > 1) {
            continue;
        }
        const Line above = touches_previous(lines, at) ? lines[at - 1] : Line();
        const Line below = touches_previous(lines, at + 1) ? lines[at + 1] : Line();
        const auto [moves, other] =
            above.kind == LineKind::moves ? std::pair(above, below) : std::pair(below, above);
        if (moves.kind == LineKind::moves &&
            (other.kind == LineKind::moves ||
             (has_any_of(text, "()[]{}*") && !has_any_of(other.text, "#")))) {
            lines[at].kind = LineKind::moves;
        }
    }
}

// A "Comment:" that is never ended is an ordinary field.
void mark_comment_blocks(std::vector<Line>& lines) {
    Line* opening = nullptr;
    for (Line& line : lines) {
        if (line.kind == LineKind::comment_start) {
            opening = &line;
        } else if (line.kind == LineKind::comment_end && opening != nullptr) {
            std::for_each(std::exchange(opening, nullptr) + 1, &line,
                          [](Line& inside) { inside.kind = LineKind::comment; });
        }
    }
}

}  // namespace

LineKind kind_of(std::string_view text) {
    Line line{text};
    if (const std::string_view label = line.label(); !label.empty()) {
        const std::string name = ':' + lower_case(label) + ':';
        for (const auto& [kind, names] : field_names) {
            if (names.find(name) != names.npos) {
                return kind;
            }
        }
        text = is_moves_heading(line) && !trimmed(text).starts_with(';') ? line.value() : text;
    }
    const std::string moves = as_typed(text);
    return has_only(trimmed(moves), "lurdLURD0123456789()[]{}* \t") && has_any_of(moves, "lurdLURD")
               ? LineKind::moves
               : LineKind::text;
}

std::vector<Line> classify(std::vector<Line> lines) {
    std::uint64_t unpacked = 0;
    for (Line& line : lines) {
        line.kind = kind_of(line.text);
        // This is counted before any board is built, so that a refusal takes little memory.
        if (std::ranges::any_of(line.text, is_digit) && has_any_of(line.text, "#")) {
            const std::uint64_t symbols = measure_runs(line.text).symbols;
            unpacked += symbols <= max_board_symbols ? symbols : 0;
        }
        if (unpacked > max_file_bytes) {
            throw file_too_large("the unpacked boards are");
        }
    }
    mark_lines_without_steps(lines);
    mark_comment_blocks(lines);
    std::erase_if(lines, [](const Line& line) {
        return line.kind != LineKind::comment && trimmed(line.text).starts_with("::");
    });
    return lines;
}

bool is_moves_heading(const Line& line) {
    return std::ranges::any_of(
        std::array{"solution", "best solution", "savegame", "snapshot", "moves", "lurd:"},
        [&](std::string_view start) { return starts_with_any_case(line.remark(), start); });
}

}  // namespace sokoscope::formats
