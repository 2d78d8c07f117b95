#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

struct RuleSwitch {
    std::string_view label;
    std::string_view help;
};

constexpr std::array<RuleSwitch, all_rules.size()> rule_switches{{
    {"Dead corners", "A box is stuck in a corner that is not a goal"},
    {"Dead squares", "From its cell, a box can never reach a goal"},
    {"Frozen boxes", "Boxes block each other for ever, off their goals"},
    {"No matching", "The boxes cannot each get a goal of their own"},
    {"Closed corrals", "Boxes shut off an area that is still needed"},
}};

struct OverlaySwitch {
    std::string_view label;
    Key key;
    bool Overlays::* shown;
    std::string_view help;
};

constexpr std::array<OverlaySwitch, 4> overlay_switches{{
    {"Dead cells, pushes refused", SDLK_d, &Overlays::dead_cells,
     "Dead cells, each with the pushes refused there"},
    {"Where boxes have been", SDLK_b, &Overlays::box_heat,
     "Blue heat: how often a box was pushed to each cell"},
    {"Where the frontier is", SDLK_f, &Overlays::frontier_heat,
     "Amber heat: the frontier's players, or by pushes its boxes"},
    {"Path to this state", SDLK_t, &Overlays::path, "The player's trail from the start"},
}};

void draw_order_menu(Rect area, DirectionOrder& order) {
    if (Menu menu{area,
                  "Order",
                  px(230),
                  {.help = "The order in which successors are made", .look = Look::quiet}}) {
        paragraph(fmt::format("Now: {}, {}, {}, {}", name_of(order[0]), name_of(order[1]),
                              name_of(order[2]), name_of(order[3])),
                  note_style());
        for (const Direction direction : all_directions) {
            if (menu.item(fmt::format("Try {} first", name_of(direction)))) {
                const auto place = std::find(order.begin(), order.end(), direction);
                std::rotate(order.begin(), place, place + 1);
            }
        }
    }
}

// Cut from the left of the row.
void choose_h_weight(Rect& row, SearchOptions& options) {
    if (double weight = options.h_weight;
        number_field(row.cut_left(px(54), px(4)), "Weight of h", weight, {0, 100, 2})) {
        options.h_weight = weight;
    }
    draw_text(row.cut_left(px(14), px(4)), "×", muted_style(Align::centre));
}

// True if the user asks to open a trace.
bool draw_search_choices(Watch& watch, SearchOptions& options, Settings& settings, float gap) {
    const bool has_trace = watch.trace() != nullptr;
    Rect top = next_row(touchable(22), px(3));
    bool wants_trace = false;
    if (button(top.cut_right(px(50)), shows_more() ? "Less" : "More",
               {.help = "More searches, views, overlays and figures",
                .look = shows_more() ? Look::quiet : Look::plain})) {
        settings.shows_more = !settings.shows_more;
        keep_drawing();
    }
    if (!has_trace && shows_more()) {
        draw_order_menu(top.cut_right(px(52)), options.order);
        wants_trace = button(
            top.cut_right(px(52)), "Trace",
            {.help = "Play your own search, and find its bug. Have it print the moves to each "
                     "state that it expands, a line each; then open, drop or paste that",
             .look = Look::quiet});
    }
    draw_heading(top, has_trace ? "Judge it as" : "Search");
    std::optional algorithm(options.algorithm);
    choose_search(algorithm, gap, !has_trace);
    if (!algorithm) {
        watch.start_solver();
    }
    options.algorithm = algorithm.value_or(options.algorithm);
    if (!has_trace) {
        add_space(uses_heuristic(options.algorithm) ? px(4) - gap : 0);
        choose_heuristic(options, touchable(28), gap);
    } else if (options.algorithm == Algorithm::astar) {
        Rect row = next_row(touchable(28), gap);
        choose_h_weight(row, options);
        draw_text(row, "the trace's h");
    }
    heading("One edge is");
    choose_metric(next_row(touchable(32), gap), watch.search().level(), options.metric);
    if (ignores_weights(watch.search())) {
        paragraph(fmt::format("By {}, the weights are ignored.", name_of(watch.options().metric)),
                  {Font::small, theme().frontier});
    }
    return wants_trace;
}

// A menu, if there are several.
void draw_trace_name(const TraceSource& shown, Workspace& workspace) {
    if (workspace.traces().size() < 2) {
        draw_text(next_row(line_height(), px(2)), shown.name);
        return;
    }
    const Rect row = next_row(touchable(28), px(4));
    draw_box(row, theme().well, px(7));
    draw_choice_face(row, shown.name);
    if (Menu menu{row, "Traces", px(300), {.help = "Choose another trace", .look = Look::bare}}) {
        for (std::size_t index = 0; index < workspace.traces().size(); ++index) {
            if (menu.item(workspace.traces()[index].name)) {
                workspace.send(TraceSource(workspace.traces()[index]));
            }
        }
    }
}

void draw_trace_section(Watch& watch, Workspace& workspace) {
    const TraceRun& trace = *watch.trace();
    const TraceGrade& grade = trace.review()->grade;
    Rect top = next_row(touchable(22), px(3));
    const bool closes =
        button(top.cut_right(px(56)), "Close",
               {.help = "Close the trace, and watch our search", .look = Look::quiet});
    draw_heading(top, "Trace");
    draw_trace_name(trace.source(), workspace);
    paragraph(verdict_of(trace), {Font::strong, grade.fault   ? theme().bad
                                                : grade.match ? theme().good
                                                              : theme().frontier});
    if (grade.fault &&
        button(next_row(control_height()), "Go to the fault", {.help = "Go to the fault  (J)"})) {
        watch.go_to_fault();
    } else if (grade.match) {
        paragraph(grade.message, note_style());
    }
    if (closes) {
        watch.close_trace();
    }
}

// `explains` puts a line under each rule that says what it finds.
void draw_rule_switches(const Record& search, SearchOptions& options, float row_height,
                        bool explains) {
    const Counters counters = search.counters();
    heading(shows_more() ? "Throw away" : "Throw away lost positions");
    // With rounds, this switch chooses between a visited set and flat memory.
    if (shows_more() || options.keep_duplicates || has_rounds(options.algorithm)) {
        bool drop_duplicates = !options.keep_duplicates;
        toggle(next_row(row_height, 0), "Duplicates", drop_duplicates,
               {.help = "States that were seen before. Turn this off to watch the search blow up"},
               drop_duplicates ? with_commas(counters.duplicates) : "");
        options.keep_duplicates = !drop_duplicates;
    }

    for (const Rule rule : all_rules) {
        const RuleSwitch& words = rule_switches[index_of(rule)];
        const bool sound = sound_rules(search.level().board).contains(rule);
        bool on = options.rules.contains(rule) && sound;
        if (toggle(
                next_row(row_height, 0), words.label, on,
                {.help = sound
                             ? words.help
                             : "This rule does not hold when the numbers of boxes and goals differ",
                 .enabled = sound},
                on ? with_commas(counters.pruned_by(rule)) : "")) {
            options.rules.set(rule, on);
        }
        if (explains) {
            Rect row = next_row(2 * line_height(Font::small), px(5));
            row.cut_left(px(28));
            draw_paragraph(row, words.help, note_style());
        }
    }
}

void draw_pace(Watch& watch) {
    Pace& pace = watch.pace;
    heading(shows_more() ? "Expansions per frame" : "Speed");
    draw_pace_slider(pace, next_row(touchable(20), px(2)));
    const Rect ends = next_row(px(16));
    draw_text(ends, "1 a second", note_style());
    draw_text(ends, "flat out", note_style(Align::right));
    if (!shows_more()) {
        return;
    }
    Rect row = next_row(touchable(32));
    if (double bound = pace.per_frame();
        number_field(row.cut_left(px(92), px(10)), "Expansions per frame", bound,
                     {0.01, Pace::flat_out, 3})) {
        pace.set_per_frame(bound);
    }
    const auto a_second =
        static_cast<std::uint64_t>(std::llround(pace.per_frame() * Pace::frames_a_second));
    draw_text(row.row(0, 2),
              pace.per_frame() < 1 ? fmt::format("that is {} a second", a_second)
              : pace.is_flat_out() ? "as many as fit"
                                   : "at most",
              note_style());
    const std::uint64_t made = watch.running() ? watch.made_last_frame() : 0;
    draw_text(row.row(1, 2), fmt::format("last frame: {}", with_commas(made)), note_style());
}

// Switching only the rules keeps the moment, so that before and after can be compared.
void change_search(Watch& watch, const SearchOptions& options) {
    SearchOptions with_old_rules = options;
    with_old_rules.rules = watch.options().rules;
    if (with_old_rules != watch.options()) {
        watch.set_options(options);
    } else if (options != watch.options() && watch.trace() == nullptr) {
        watch.switch_rules(options.rules);
    }
}

}  // namespace

void choose_metric(Rect area, const Level& level, Metric& metric) {
    if (level.start.weights.empty() && metric != Metric::cost) {
        segmented(area, {"a move", "a push"}, metric);
    } else {
        segmented(area, {"a move", "a push", "by cost"}, metric);
    }
}

void choose_heuristic(SearchOptions& options, float height, float gap) {
    if (!uses_heuristic(options.algorithm)) {
        return;
    }
    Rect row = next_row(height, gap);
    if (options.algorithm == Algorithm::astar) {
        choose_h_weight(row, options);
    }
    if (button(row, fmt::format("h: {}", name_of(options.heuristic)),
               {.help = "The next heuristic: " + heuristic_names(", ")})) {
        options.heuristic = next_after(options.heuristic);
    }
}

bool draw_setup_panel(Watch& watch, Workspace& workspace, bool has_summary, Rect area) {
    Overlays& overlays = workspace.settings.overlays;
    const Panel panel("setup", area);
    // The row for h takes its room from the switches.
    const float least_height =
        (shows_more() ? 606.0F : 380.0F) + (uses_heuristic(watch.options().algorithm) ? 34.0F : 0);
    float spare = (area.height - px(least_height)) / px(1);
    constexpr float room_to_explain = 200;
    const bool explains = !shows_more() && !compact() && spare >= room_to_explain;
    spare -= explains ? room_to_explain : 0;
    const float roominess = std::clamp(spare / 160, 0.0F, 1.0F);
    const float row_height =
        touchable(spare < 0 ? std::max(22.0F, 25 + spare / 10) : 25 + 4 * roominess);
    const float gap = std::floor(px(8) + px(8) * roominess);

    SearchOptions options = watch.options();
    const bool wants_trace = draw_search_choices(watch, options, workspace.settings, gap);
    if (watch.trace() != nullptr) {
        draw_trace_section(watch, workspace);
    } else {
        draw_rule_switches(watch.search(), options, row_height, explains);
    }
    change_search(watch, options);
    if (shows_more()) {
        add_space(gap - px(3));
        heading("On the board");
        for (const OverlaySwitch& overlay : overlay_switches) {
            toggle(next_row(row_height, 0), overlay.label, overlays.*overlay.shown,
                   {.help = fmt::format("{}  ({})", overlay.help, key_name(overlay.key))});
        }
    }
    add_space(gap - px(3));
    draw_pace(watch);

    const std::string summary = summary_of(watch.search());
    Rect rest = remaining_area();
    if (const float height = paragraph_height(summary, rest.width, Font::small);
        has_summary && height <= rest.height && watch.trace() == nullptr) {
        draw_paragraph(rest.cut_bottom(height), summary, note_style());
    }
    return wants_trace;
}

void draw_pace_slider(Pace& pace, Rect area) {
    if (double share = pace.share(); slider(area, "Pace", share)) {
        pace.set_share(share);
    }
}

void read_pace_keys(Pace& pace) {
    constexpr double pace_step = 0.06;
    if (shortcut({SDLK_PERIOD, SDLK_RIGHTBRACKET}, "Faster")) {
        pace.set_share(pace.share() + pace_step);
    }
    if (shortcut({SDLK_COMMA, SDLK_LEFTBRACKET}, "Slower")) {
        pace.set_share(pace.share() - pace_step);
    }
}

void read_setup_keys(Watch& watch, Overlays& overlays) {
    for (const OverlaySwitch& overlay : overlay_switches) {
        overlays.*overlay.shown = overlays.*overlay.shown != shortcut({overlay.key}, overlay.label);
    }
    read_pace_keys(watch.pace);
    if (watch.trace() == nullptr && shortcut({SDLK_s}, "Watch the strong solver")) {
        watch.start_solver();
    }
    if (watch.trace() != nullptr && shortcut({SDLK_j}, "Jump to the trace's fault")) {
        watch.go_to_fault();
    }
    SearchOptions options = watch.options();
    if (uses_heuristic(options.algorithm) && shortcut({SDLK_h}, "Next heuristic")) {
        options.heuristic = next_after(options.heuristic);
    }
    if (shortcut({SDLK_a}, "Next algorithm")) {
        options.algorithm = next_after(options.algorithm);
    }
    if (shortcut({SDLK_m}, "Moves or pushes; or cost, if boxes have weights")) {
        const bool has_weights = !watch.search().level().start.weights.empty();
        options.metric = options.metric == Metric::moves                   ? Metric::pushes
                         : options.metric == Metric::pushes && has_weights ? Metric::cost
                                                                           : Metric::moves;
    }
    for (const Rule rule : all_rules) {
        if (shortcut({SDLK_1 + index_of(rule)},
                     rule == Rule::corners ? "Switch the first rule; 2 to 5, the others" : "")) {
            options.rules.set(rule, !options.rules.contains(rule));
        }
    }
    change_search(watch, options);
}

}  // namespace sokoscope::ui
