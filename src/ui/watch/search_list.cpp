#include <algorithm>
#include <array>
#include <vector>

#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// A row of segments. No algorithm stands for the strong solver, if that is among the choices.
bool choose_in_row(std::span<const std::optional<Algorithm>> choices,
                   std::optional<Algorithm>& chosen, Rect row) {
    std::vector<std::string_view> titles;
    for (const std::optional<Algorithm> choice : choices) {
        titles.push_back(choice ? title_of(*choice) : "Solver");
    }
    int index = static_cast<int>(std::ranges::find(choices, chosen) - choices.begin());
    const bool has_changed = segmented(row, titles, index);
    chosen = has_changed ? choices[index] : chosen;
    return has_changed;
}

bool choose_in_two_rows(std::optional<Algorithm>& chosen, float gap, bool with_solver) {
    constexpr std::size_t in_first_row = 5;
    std::vector<std::optional<Algorithm>> choices(all_algorithms.begin(), all_algorithms.end());
    choices.resize(choices.size() + (with_solver ? 1 : 0));
    const bool in_first = choose_in_row(std::span(choices).first(in_first_row), chosen,
                                        next_row(touchable(28), px(2)));
    return choose_in_row(std::span(choices).subspan(in_first_row), chosen,
                         next_row(touchable(28), gap)) ||
           in_first;
}

}  // namespace

bool choose_algorithm(std::optional<Algorithm>& algorithm, float gap) {
    return choose_in_two_rows(algorithm, gap, false);
}

void choose_algorithm(Algorithm& algorithm, float gap) {
    if (std::optional chosen(algorithm); choose_algorithm(chosen, gap)) {
        algorithm = *chosen;
    }
}

// The four that a course begins with, or all of them.
void choose_search(std::optional<Algorithm>& algorithm, float gap, bool with_solver) {
    constexpr std::array<std::optional<Algorithm>, 5> first{
        Algorithm::bfs, Algorithm::dfs, Algorithm::greedy, Algorithm::astar, std::nullopt};
    if (shows_more() || std::ranges::find(first, algorithm) == first.end()) {
        choose_in_two_rows(algorithm, gap, with_solver);
    } else {
        choose_in_row(std::span(first).first(with_solver ? 5 : 4), algorithm,
                      next_row(touchable(32), gap));
    }
}

}  // namespace sokoscope::ui
