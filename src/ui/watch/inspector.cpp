#include <fmt/format.h>

#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

std::string path_in_letters(const Record& search, StateId state) {
    constexpr int deepest_spelt = 2000;
    constexpr std::size_t most_letters = 120;
    if (search.depth(state) > deepest_spelt) {
        return "Too long to spell out.";
    }
    const Level first = search.level().starting_at(search.position(search.path(state).front()));
    const std::string lurd = replay(first, search.route(state)).lurd;
    if (lurd.empty()) {
        return search.is_backward(state) ? "This is a goal." : "This is the start.";
    }
    return lurd.size() <= most_letters ? lurd : "…" + lurd.substr(lurd.size() - most_letters);
}

}  // namespace

void draw_inspector(Watch& watch, Workspace& workspace) {
    const Record& search = watch.search();
    const StateId state = watch.spotlight().expansion.state;
    std::optional<StateId> wanted;

    Rect top = next_row(touchable(32));
    draw_text(top.cut_left(px(50)), "State", {Font::strong});
    if (const auto parent = search.parent(state);
        button(top.cut_right(px(76), px(8)), "Parent", {.enabled = parent.has_value()})) {
        wanted = parent;
    }
    const auto last_state = static_cast<double>(search.counters().visited - 1);
    if (double number = state; number_field(top, "State number", number, {0, last_state})) {
        wanted = static_cast<StateId>(number);
    }
    fact_row("Depth", with_commas(search.depth(state)));
    if (const std::string scores = scores_of(search, state); !scores.empty()) {
        fact_row("Scores", scores);
    }
    const auto expansion = search.expansion_of(state);
    fact_row("Expanded",
             expansion ? fmt::format("at expansion {}", with_commas(*expansion)) : "not yet");
    add_space(px(6));
    heading(search.has_path_from_start(state) ? "Path from the start" : "Path to the goal");
    paragraph(path_in_letters(search, state));

    const std::vector<StateId> children = search.children(state);
    heading(children.empty() ? "No children" : "Children");
    if (!children.empty()) {
        const auto child = draw_state_strip(watch, workspace.settings.overlays, children,
                                            children.size(), next_row(px(52), px(8)));
        wanted = child ? child : wanted;
    }
    add_space(px(4));
    if (button(next_row(control_height()), "Play from this state",
               {.key = SDLK_g, .enabled = search.has_path_from_start(state)})) {
        workspace.send(Mode::play, watch.after_opening(search.route(state)));
    }
    if (watch.inspected() && button(next_row(control_height()), "Back to the search")) {
        watch.inspect(std::nullopt);
    }
    if (wanted) {
        watch.inspect(wanted);
    }
}

}  // namespace sokoscope::ui
