#include "formats/alphabet.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace sokoscope::formats {

std::optional<Tile> Alphabet::tile_for(char symbol) const {
    if (is_one_of(symbol, wall)) {
        return Tile{.wall = true};
    }
    if (is_one_of(symbol, floor)) {
        return Tile{};
    }
    const bool has_box = is_one_of(symbol, box) || is_one_of(symbol, box_on_goal);
    const bool has_player = is_one_of(symbol, player) || is_one_of(symbol, player_on_goal);
    if (!has_box && !has_player && !is_one_of(symbol, goal)) {
        return std::nullopt;
    }
    return Tile{.goal = !is_one_of(symbol, box) && !is_one_of(symbol, player),
                .box = has_box,
                .player = has_player};
}

Legend Alphabet::as_legend() const {
    const std::array by_role{wall, floor, box, goal, player, box_on_goal, player_on_goal};
    Legend pairs;
    for (const Role role : all_roles) {
        for (const char symbol : by_role[static_cast<std::size_t>(role)]) {
            pairs.emplace_back(std::string(1, symbol), role);
        }
    }
    return pairs;
}

std::vector<std::string> Alphabet::rows_of(const Grid& grid) const {
    const auto symbols_for = [this](Tile tile) {
        if (tile.box) {
            return tile.goal ? box_on_goal : box;
        }
        if (tile.player) {
            return tile.goal ? player_on_goal : player;
        }
        return tile.wall ? wall : tile.goal ? goal : floor;
    };
    std::vector<std::string> rows(grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            rows[y] += symbols_for(grid.at(x, y)).at(0);
        }
    }
    return rows;
}

std::string Alphabet::text_of(const Grid& grid) const {
    std::string text;
    for (const std::string& row : rows_of(grid)) {
        text += row + '\n';
    }
    return text;
}

Entry invalid_entry(std::string problem, int line) {
    return {.line = line, .problem = std::move(problem)};
}

Entry oversized_entry(std::size_t width, std::size_t height, int line) {
    return invalid_entry(fmt::format("the board is {} x {}, past the limit of {} x {}", width,
                                     height, max_board_side, max_board_side),
                         line);
}

Entry entry_from_xsb(const std::vector<Row>& rows) {
    const int line = rows.empty() ? 0 : rows.front().line;
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, row.symbols.size());
    }
    // A ring of wall may stand outside the limit; why_invalid() looks at that.
    if (std::max(width, rows.size()) > max_grid_side) {
        return oversized_entry(width, rows.size(), line);
    }
    Grid grid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y].symbols); ++x) {
            const auto tile = xsb_alphabet.tile_for(rows[y].symbols[x]);
            if (!tile) {
                return invalid_entry(
                    fmt::format("{} in the board ({})",
                                unknown_character(rows[y].symbols.substr(x)), xsb_alphabet.legend),
                    rows[y].line);
            }
            grid.at(x, y) = *tile;
        }
    }
    Entry entry = entry_of(std::move(grid));
    entry.line = line;
    return entry;
}

}  // namespace sokoscope::formats
