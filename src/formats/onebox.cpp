#include "formats/onebox.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.h"
#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

std::optional<Entry> fault_of_size(std::span<const Line> rows, const Line& header,
                                   std::span<const std::uint64_t> size) {
    if (std::max(size[0], size[1]) > max_grid_side) {
        return invalid_entry(fmt::format("the header's size is past the limit of {} x {}",
                                         max_board_side, max_board_side),
                             header.number);
    }
    if (rows.size() != size[0]) {
        return invalid_entry(fmt::format("the header says {}, but the case has {}",
                                         counted(size[0], "row", "rows"), rows.size()),
                             header.number);
    }
    for (const Line& row : rows) {
        if (const std::size_t width = count_of_symbols(as_typed(row.text)); width != size[1]) {
            return invalid_entry(fmt::format("the header says {}, but this row has {}",
                                             counted(size[1], "column", "columns"), width),
                                 row.number);
        }
    }
    return rows.empty() ? std::optional(invalid_entry("the case has no rows", header.number))
                        : std::nullopt;
}

}  // namespace

std::vector<Entry> checked_cases(std::span<const Line> lines, FoundBoards boards) {
    std::vector<Entry> cases;
    std::size_t next = 0;
    const auto is_next_at = [&](std::size_t at) {
        return next < boards.places.size() && boards.places[next].begin == at;
    };
    for (std::size_t at = 0; at < lines.size();) {
        if (is_next_at(at)) {
            add_entry(cases,
                      invalid_entry("the case has no header \"rows columns\"", lines[at].number));
            at = boards.places[next++].end;
            continue;
        }
        const Line& header = lines[at++];
        const std::vector<std::uint64_t> size = size_in(header.text);
        const LineRange rows = is_next_at(at) ? boards.places[next] : LineRange{at, at};
        // Many contests end their input with "0 0".
        if (size.size() < 2 || (size[0] == 0 && size[1] == 0 && rows.empty())) {
            continue;
        }
        Entry entry = rows.empty() ? Entry() : std::move(boards.entries[next++]);
        entry.line = entry.grid.height() > 0 ? header.number : entry.line;
        entry = fault_of_size(rows.of(lines), header, size).value_or(std::move(entry));
        entry.source = {header.number, lines[rows.end - 1].number};
        add_entry(cases, std::move(entry));
        at = rows.end;
    }
    return cases;
}

std::optional<std::string> why_not_onebox(const Grid& grid) {
    for (const auto& [piece, name] : {std::pair(&Tile::box, "box"), {&Tile::goal, "goal"}}) {
        if (grid.count(piece) != 1) {
            return fmt::format("the one-box format holds one {}, not {}", name, grid.count(piece));
        }
    }
    if (has_any_of(grid.to_symbols(), "*+")) {
        return "the one-box format has no symbol for a box or the player on the goal";
    }
    return std::nullopt;
}

std::string onebox_text(const Grid& grid) {
    return fmt::format("{} {}\n{}", grid.height(), grid.width(), onebox_alphabet.text_of(grid));
}

}  // namespace sokoscope::formats
