#include "deadlock/rule.h"

#include <algorithm>

namespace sokoscope {

std::string_view name_of(Rule rule) {
    constexpr std::array<std::string_view, all_rules.size()> names{"corners", "squares", "freeze",
                                                                   "matching", "corral"};
    return names[index_of(rule)];
}

std::string_view title_of(Rule rule) {
    constexpr std::array<std::string_view, all_rules.size()> titles{
        "Dead corner", "Dead square", "Frozen boxes", "No matching", "Closed corral"};
    return titles[index_of(rule)];
}

std::string name_of(RuleSet rules) {
    if (rules == RuleSet::all()) {
        return "all";
    }
    std::string list;
    for (const Rule rule : all_rules) {
        if (rules.contains(rule)) {
            list += list.empty() ? "" : ",";
            list += name_of(rule);
        }
    }
    return list.empty() ? "none" : list;
}

std::optional<RuleSet> parse_rules(std::string_view text) {
    if (text == "none" || text == "all") {
        return text == "all" ? RuleSet::all() : RuleSet::none();
    }
    RuleSet rules;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const auto rule = std::ranges::find(all_rules, text.substr(start, end - start),
                                            [](Rule each) { return name_of(each); });
        if (rule == all_rules.end()) {
            return std::nullopt;
        }
        rules.set(*rule, true);
        start = end + 1;
    }
    return rules;
}

RuleSet sound_rules(const Board& board, RuleSet wanted) {
    if (board.has_spare_goals()) {
        wanted.set(Rule::corral, false);
    }
    return board.has_spare_boxes() ? RuleSet::none() : wanted;
}

std::vector<Cell> walls_beside(const Board& board, const std::vector<Cell>& boxes) {
    std::vector<Cell> walls;
    for (const Cell box : boxes) {
        for (const Direction side : all_directions) {
            const Cell cell = board.neighbour(box, side);
            const int x = board.x_of(cell);
            const int y = board.y_of(cell);
            if (board.is_wall(cell) && x >= 0 && y >= 0 && x < board.width() &&
                y < board.height()) {
                walls.push_back(cell);
            }
        }
    }
    std::ranges::sort(walls);
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    return walls;
}

}  // namespace sokoscope
