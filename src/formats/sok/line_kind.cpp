#include "formats/sok/line_kind.h"

#include <algorithm>
#include <array>

#include "formats/limits.h"
#include "formats/run_length.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

std::optional<FieldName> field_named(std::string_view name) {
    using enum FieldName;
    static constexpr auto names = std::to_array<std::pair<std::string_view, FieldName>>({
        {"title", title},
        {"标题", title},
        {"タイトル", title},
        {"author", author},
        {"作者", author},
        {"collection", collection},
        {"comment", comment},
        {"comment-end", comment_end},
        {"comment_end", comment_end},
        {"weights", weights},
    });
    static constexpr auto other_names = std::to_array<std::string_view>(
        {"boxorder",    "copyright",  "date",   "date created", "date of last change",
         "description", "difficulty", "e-mail", "email",        "game",
         "goalorder",   "homepage",   "id",     "optimality",   "solver",
         "time",        "url",        "view",   "web site",     "website"});
    const std::string lower = lower_case(name);
    for (const auto& [known, field] : names) {
        if (lower == known) {
            return field;
        }
    }
    return std::ranges::count(other_names, lower) > 0 ? std::optional(other) : std::nullopt;
}

bool is_move_list(std::string_view text) {
    return has_only(text, "lurdLURD0123456789()[]{}* \t") && has_any_of(text, "lurdLURD");
}

// Moves are wrapped at any column, so a line of them may hold no step: only "*", "))" or a count.
void mark_lines_without_steps(std::vector<Line>& lines) {
    const auto follows = [&](std::size_t at) {
        return at > 0 && at < lines.size() && lines[at].number == lines[at - 1].number + 1;
    };
    for (std::size_t at = 1; at < lines.size(); ++at) {
        const std::string_view text = lines[at].text;
        if (!has_only(text, "0123456789()[]{}* \t") || count_of(text, "*") > 1) {
            continue;
        }
        const Line above = follows(at) ? lines[at - 1] : Line();
        const Line below = follows(at + 1) ? lines[at + 1] : Line();
        const auto has_wall = [](const Line& line) { return has_any_of(line.text, "#"); };
        const bool is_number = !has_any_of(text, "()[]{}*");
        if (above.kind == LineKind::moves
                ? below.kind == LineKind::moves || (!is_number && !has_wall(below))
                : below.kind == LineKind::moves && !is_number && !has_wall(above)) {
            lines[at].kind = LineKind::moves;
        }
    }
}

// A "Comment:" that is never ended is an ordinary field.
void mark_comment_blocks(std::vector<Line>& lines) {
    std::optional<std::size_t> opening;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].kind != LineKind::field) {
            continue;
        }
        const FieldName name = field_in(lines[at].text)->name;
        if (name == FieldName::comment) {
            opening = at;
        } else if (name == FieldName::comment_end && opening) {
            for (std::size_t inside = *opening + 1; inside < at; ++inside) {
                lines[inside].kind = LineKind::comment;
            }
            opening.reset();
        }
    }
}

}  // namespace

std::optional<Field> field_in(std::string_view line) {
    constexpr std::string_view wide_colon = "：";
    constexpr std::size_t longest_name = 24;
    line = remark_in(line);
    const std::string_view start = line.substr(0, longest_name);
    const std::size_t colon = std::min(start.find(':'), start.find(wide_colon));
    if (colon == line.npos) {
        return std::nullopt;
    }
    const auto name = field_named(trimmed(line.substr(0, colon)));
    if (!name) {
        return std::nullopt;
    }
    return Field{*name, trimmed(line.substr(colon + (line[colon] == ':' ? 1 : wide_colon.size())))};
}

LineKind kind_of(std::string_view line) {
    if (field_in(line)) {
        return LineKind::field;
    }
    const std::string text = as_typed(trimmed(line));
    const bool is_moves =
        !text.starts_with(';') && (is_move_list(text) || moves_after_heading(text));
    return is_moves ? LineKind::moves : LineKind::text;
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

bool is_moves_heading(std::string_view line) {
    line = remark_in(line);
    return std::ranges::any_of(
        std::array{"solution", "best solution", "savegame", "snapshot", "moves", "lurd:"},
        [&](std::string_view start) { return starts_with_any_case(line, start); });
}

std::optional<std::string_view> moves_after_heading(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == line.npos || !is_moves_heading(line) || !is_move_list(line.substr(colon + 1))) {
        return std::nullopt;
    }
    return line.substr(colon + 1);
}

}  // namespace sokoscope::formats
