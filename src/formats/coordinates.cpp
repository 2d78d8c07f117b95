#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/words.h"
#include "formats/grids/sheet.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using Numbers = std::vector<std::uint64_t>;

Entry entry_of_lists(const std::array<Numbers, 5>& lists, const std::vector<Line>& lines,
                     std::uint64_t width, std::uint64_t height) {
    if (std::max(width, height) > max_grid_side) {
        return oversized_entry(width, height, lines[0].number);
    }
    Grid grid(static_cast<int>(width), static_cast<int>(height));
    constexpr std::array features{&Tile::wall, &Tile::box, &Tile::goal, &Tile::player};
    for (std::size_t list = 1; list < lists.size(); ++list) {
        const Numbers& numbers = lists[list];
        if (numbers.size() % 2 == 1 && numbers[0] != numbers.size() / 2) {
            return invalid_entry(fmt::format("the count says {}, but the line has {}", numbers[0],
                                             counted(numbers.size() / 2, "square", "squares")),
                                 lines[list].number);
        }
        for (std::size_t at = numbers.size() % 2; at < numbers.size(); at += 2) {
            const std::uint64_t y = numbers[at] - 1;
            const std::uint64_t x = numbers[at + 1] - 1;
            Tile* tile = y < height && x < width
                             ? &grid.at(static_cast<int>(x), static_cast<int>(y))
                             : nullptr;
            if (tile == nullptr || (list > 1 && tile->wall) || (list == 4 && tile->box)) {
                return invalid_entry(
                    fmt::format("row {}, column {} is {}", numbers[at], numbers[at + 1],
                                tile == nullptr ? "off the board" : "already taken"),
                    lines[list].number);
            }
            tile->*features[list - 1] = true;
        }
    }
    Entry entry = entry_of(std::move(grid));
    entry.line = lines[0].number;
    return entry;
}

}  // namespace

std::optional<Sheet> find_coordinates(std::string_view text) {
    constexpr std::size_t longest_text = 1 << 18;
    if (text.size() > longest_text || !has_only(text, "0123456789 \t\n")) {
        return std::nullopt;
    }
    const std::vector<Line> lines = content_lines(text);
    std::array<Numbers, 5> lists;
    for (std::size_t list = 0; list < lists.size() && lines.size() == lists.size(); ++list) {
        for (const std::string_view word : words_of(lines[list].text, " \t")) {
            lists[list].push_back(whole_number_in(word).value_or(UINT64_MAX));
        }
    }
    const auto is_counted = [](const Numbers& numbers) { return numbers.size() % 2 == 1; };
    const auto is_right = [](const Numbers& numbers) { return numbers[0] == numbers.size() / 2; };
    const auto counted_lists = std::span(lists).subspan(1, 3);
    if (lists[0].size() != 2 || lists[4].size() != 2 ||
        !std::ranges::all_of(counted_lists, is_counted) ||
        std::ranges::count_if(counted_lists, is_right) < 2) {
        return std::nullopt;
    }
    // Files give the size in either order. The right one gets further before any fault.
    const Entry entry = std::ranges::max(
        {entry_of_lists(lists, lines, lists[0][0], lists[0][1]),
         entry_of_lists(lists, lines, lists[0][1], lists[0][0])},
        {}, [](const Entry& one) { return std::pair(one.grid.width() > 0, one.line); });
    return Sheet{.is_in_xsb = true, .listed = Collection{.entries = {entry}, .is_adapted = true}};
}

}  // namespace sokoscope::formats
