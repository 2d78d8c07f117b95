#include <algorithm>
#include <array>

#include "core/words.h"
#include "model/compare/lineup.h"
#include "ui/compare/race_views.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {
namespace {

struct RaceColumn {
    std::string_view title;
    float width;
};

constexpr std::array<RaceColumn, 6> race_columns{{{"Expanded", 88},
                                                  {"States", 88},
                                                  {"Pruned", 88},
                                                  {"Memory", 76},
                                                  {"Moves", 56},
                                                  {"Pushes", 56}}};

using RaceRow = std::array<std::string, race_columns.size()>;

// Where boxes have weights, the cost takes the place of the pushes.
Metric last_column_of(const Record& search) {
    const bool has_weights = !search.level().start.weights.empty();
    return has_weights ? Metric::cost : Metric::pushes;
}

RaceRow figures_of(const Race& race, std::size_t lane, const Race::Standing& standing) {
    const auto& [status, counters, solution] = standing;
    const bool forgets = lane < race.entrants().size() && deepens(race.entrants()[lane].algorithm);
    const std::string missing = status == Status::unsolvable ? "none"
                                : status == Status::running  ? "…"
                                                             : "?";
    const auto length = [](int steps) {
        return steps < 100'000 ? with_commas(steps) : abbreviated(steps);
    };
    return {with_commas(counters.expanded), with_commas(counters.visited),
            with_commas(counters.total_pruned()),
            // The bytes of a search that deepens are mostly its history, which it does not need.
            forgets                      ? abbreviated(counters.held) + " held"
            : counters.memory_bytes == 0 ? "…"
                                         : byte_size(counters.memory_bytes),
            solution ? length(solution->moves) : missing,
            solution ? length(length_of(*solution, last_column_of(race.lanes().front().search)))
                     : missing};
}

using ColumnWidths = std::array<float, race_columns.size()>;

// Columns are given their width in the order of their worth, for as long as the names keep theirs.
// The expansions decide the places, so they come first.
ColumnWidths race_column_widths(Metric metric, float room) {
    const std::size_t length = metric == Metric::moves ? 4 : 5;
    const std::array<std::size_t, race_columns.size()> by_worth{0, length, 1, 9 - length, 2, 3};
    const float stretch = std::clamp(room / px(650), 0.94F, 1.2F);
    room -= px(100);
    ColumnWidths widths{};
    for (const std::size_t column : by_worth) {
        const float width = px(race_columns[column].width * stretch);
        room -= width;
        widths[column] = room >= 0 ? width : 0;
    }
    return widths;
}

// Fills the columns from the right, and leaves the rest of the row.
void draw_race_row(Rect& row, const RaceRow& texts, const ColumnWidths& widths, TextStyle style) {
    style.align = Align::right;
    for (std::size_t column = texts.size(); column-- > 0;) {
        if (widths[column] > 0) {
            draw_text(row.cut_right(widths[column]), texts[column], style);
        }
    }
}

}  // namespace

void draw_race_table(const Race& race, Rect area) {
    area = draw_plate(area).inset(px(sizes::card_margin), px(sizes::panel_top) - px(2));
    const ColumnWidths widths = race_column_widths(race.entrants().front().metric, area.width);
    RaceRow titles;
    std::ranges::transform(race_columns, titles.begin(), &RaceColumn::title);
    if (last_column_of(race.lanes().front().search) == Metric::cost) {
        titles.back() = "Cost";
    }
    Rect header = area.cut_top(px(sizes::list_line) - px(2));
    draw_race_row(header, titles, widths, note_style());
    draw_text(header, "Configuration", note_style());

    std::uint64_t most_states = 1;
    std::vector<Race::Standing> standings;
    for (std::size_t lane = 0; lane < race.lineup().size(); ++lane) {
        most_states =
            std::max(most_states, standings.emplace_back(race.standing_of(lane)).counters.visited);
    }
    const float height = std::min(area.height / static_cast<float>(standings.size()), px(56));
    for (std::size_t lane = 0; lane < standings.size(); ++lane) {
        const std::uint64_t states = standings[lane].counters.visited;
        Rect row = area.cut_top(height).inset(0, height * 0.08F);

        // Under each row, its states as a share of the most.
        const Rect track = row.cut_bottom(px(height < px(30) ? 2 : 4));
        const float share = static_cast<float>(states) / static_cast<float>(most_states);
        draw_box(track, theme().well, px(2));
        draw_box({track.x, track.y, std::max(track.width * share, px(4)), track.height},
                 lane_colour(lane), px(2));

        announce(race.label_of(lane) + ": " + counted(states, "state", "states"));
        draw_race_row(row, figures_of(race, lane, standings[lane]), widths, {});
        draw_lane_name(race, lane, row, Font::strong);
    }
}

}  // namespace sokoscope::ui
