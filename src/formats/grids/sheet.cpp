#include "formats/grids/sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/json/json.h"
#include "formats/limits.h"
#include "formats/slc.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// Some programs keep the walls and goals in one grid, and draw the pieces over a copy of it. The
// copy hides the goals under pieces, so those squares get a symbol of their own, such as "5on2".
bool merge_layers(SymbolGrid& ground, SymbolGrid& top, Legend& key) {
    if (!std::ranges::equal(ground.rows, top.rows, {}, &Row::width, &Row::width) ||
        ground.likeness() != Likeness::empty_room || top.likeness() != Likeness::walled_board) {
        return false;
    }
    const std::string below = joined(ground.rows);
    const auto census = census_of(below);
    const auto agree = [&](char under, char over) {
        const char same = ground.byte_for(top.spelling_of(over));
        return under == same || (under != below.front() && !census.contains(same));
    };
    if (census.size() != 3 || !std::ranges::equal(below, joined(top.rows), agree)) {
        return false;
    }
    const char goal = std::ranges::min(below, {}, [&](char symbol) { return census.at(symbol); });
    const std::string name = key.emplace_back(ground.spelling_of(goal), Role::goal).first;
    for (auto under = below.begin(); Row & row : top.rows) {
        for (char& square : row.symbols) {
            if (*under++ == goal && top.spelling_of(square) != name) {
                square = top.byte_for(top.spelling_of(square) + "on" + name);
            }
        }
    }
    ground.rows.clear();
    return true;
}

void merge_layers(Sheet& sheet) {
    SymbolGrid* previous = nullptr;
    for (SymbolGrid& grid : sheet.grids) {
        if (grid.rows.size() >= 3 && has_only(grid.rows.front().symbols, "0123456789")) {
            const bool merged = previous != nullptr && (merge_layers(*previous, grid, sheet.key) ||
                                                        merge_layers(grid, *previous, sheet.key));
            previous = merged ? nullptr : &grid;
        }
    }
    std::erase_if(sheet.grids, [](const SymbolGrid& grid) { return grid.rows.empty(); });
}

}  // namespace

Sheet sheet_of(std::string_view text) try {
    std::optional<Sheet> sheet = json_start(text) != text.npos ? find_json_levels(text)
                                 : is_xml(text)                ? find_slc_levels(text)
                                                               : find_coordinates(text);
    return sheet ? std::move(*sheet) : find_grids(text);
} catch (const SyntaxError&) {
    // Text that starts as JSON or XML does may be a program, unless it names a format of ours.
    const std::string_view start = text.substr(0, 1000);
    if (start.find(json_format_name) != start.npos || start.find("<Sokoban") != start.npos) {
        throw;
    }
    Sheet sheet = find_grids(text);
    sheet.hindrance = std::current_exception();
    return sheet;
}

Sheet find_grids(std::string_view text) {
    Sheet sheet{.lines = classify(content_lines(text)), .key = stated_key(text)};
    if (text.size() > max_searched_bytes) {
        sheet.hindrance = std::make_exception_ptr(NoLevelError(fmt::format(
            "no level found, and programs are searched for boards only up to the limit of {} MiB",
            max_searched_bytes >> 20)));
    } else if (has_any_of(text, "\"'`([{")) {
        sheet.grids = grids_in_code(sheet.lines);
    }
    // Lines of code look like a grid too, of quotes and commas.
    std::vector<bool> is_code(sheet.lines.size());
    for (const SymbolGrid& grid : sheet.grids) {
        std::fill_n(is_code.begin() + std::ptrdiff_t(grid.place.begin), grid.place.size(), true);
    }
    const auto in_code = std::ssize(sheet.grids);
    for (SymbolGrid& grid : grids_in_lines(sheet.lines)) {
        if (!is_code[grid.place.begin] && !is_code[grid.place.end - 1]) {
            sheet.grids.push_back(std::move(grid));
        }
    }
    std::ranges::inplace_merge(sheet.grids, sheet.grids.begin() + in_code, {},
                               [](const SymbolGrid& grid) { return grid.place.begin; });
    merge_layers(sheet);
    return sheet;
}

}  // namespace sokoscope::formats
