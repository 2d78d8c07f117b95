#include "model/map/map_caption.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "core/words.h"
#include "model/watch/narration.h"

namespace sokoscope {
namespace {

// The expansions at which the caption moves on. At the pace that a search has by default, each
// caption then stays for about seven seconds.
constexpr std::uint64_t frontier_caption_from = 2'500;
constexpr std::uint64_t prune_caption_from = 11'000;
constexpr std::uint64_t progress_caption_from = 19'000;

constexpr double seconds_to_read_of_a_switch = 9;

// The second rule refuses every push that the first one does.
constexpr std::array<std::pair<Rule, Rule>, 4> covered_rules{{{Rule::corners, Rule::squares},
                                                              {Rule::corners, Rule::freeze},
                                                              {Rule::corners, Rule::matching},
                                                              {Rule::squares, Rule::matching}}};

std::string counted_positions(std::uint64_t count) {
    return counted(count, "position", "positions");
}

std::string what_a_point_is(const Colouring& colouring) {
    return fmt::format(
        "Each point is one position of the whole board, like the small one here. The search begins "
        "in the middle and looks for {}, where every box is in its place.",
        colouring.map().goal ? "the green goal" : "a solved position");
}

std::string what_the_frontier_is(const Record& search) {
    return fmt::format(
        "Blue positions have been expanded: all their {} were tried. The amber edge is the "
        "frontier, which waits for its turn. {}",
        search.options().metric == Metric::pushes ? "pushes" : "moves",
        traits_of(search.options().algorithm).summary);
}

bool searches_ring_by_ring(const Record& search) {
    return search.options().algorithm == Algorithm::bfs && finds_shortest(search.options());
}

std::string what_is_known_so_far(const Record& search) {
    if (searches_ring_by_ring(search)) {
        return "BFS finishes each ring before it begins the next, and no ring so far holds a win. "
               "So the first win that it finds will be a shortest one.";
    }
    return fmt::format("{} The white line is its path to the position that it is expanding now. {}",
                       traits_of(search.options().algorithm).summary,
                       finds_shortest(search.options())
                           ? "The win that it ends with will be a shortest one."
                           : "The first win that it finds may be far from the shortest.");
}

std::string how_it_ended(const Record& search, const Colouring& colouring) {
    if (search.status() != Status::solved) {
        return search.status() == Status::unsolvable
                   ? "No amber is left. Every position that could lead to a win was expanded."
                   : "The search stopped with positions still waiting on its frontier.";
    }
    if (searches_ring_by_ring(search)) {
        return "The green line is the solution. Every ring inside its end was searched first and "
               "holds no win. That is why the first win is a shortest one.";
    }
    const bool has_rings = colouring.map().is_space();
    return finds_shortest(search.options())
               ? "The green line is the solution. The search ruled out every shorter one before it "
                 "stopped."
           : has_rings ? "The green line is the solution. The search did not go ring by ring, so "
                         "its path may wander."
                       : "The green line is the solution.";
}

MapCaption what_a_prune_saves(const Colouring& colouring, MapId state, std::string_view opening) {
    const MapId behind = colouring.map().tree.count_behind(state);
    return {behind == 0
                ? fmt::format("{} The push is refused, so nothing after it is stored.", opening)
                : fmt::format("{} Refusing this one push cuts off the bright red wedge: "
                              "{} of this map.",
                              opening, counted_positions(behind)),
            state};
}

std::optional<MapCaption> about_first_prune(const Colouring& colouring) {
    const std::span<const Standing> standings = colouring.standings();
    const auto first = std::ranges::find(standings, Standing::pruned_here);
    const auto state = static_cast<MapId>(first - standings.begin());
    if (first == standings.end() || !colouring.refusal(state)) {
        return std::nullopt;
    }
    return what_a_prune_saves(colouring, state,
                              "A red point is a push after which the level can never be won.");
}

MapCaption about_chosen_prune(const Successor& successor, const Colouring* colouring) {
    const std::string opening =
        fmt::format("{}. {}", title_of(successor.evidence->rule), successor.evidence->sentence);
    const std::optional<MapId> state = colouring != nullptr && colouring->map().is_space()
                                           ? colouring->map().find(successor.position)
                                           : std::nullopt;
    return state ? what_a_prune_saves(*colouring, *state, opening)
                 : MapCaption{opening + " The push is refused, so nothing after it is stored."};
}

// What switching the rules did to the map.
std::string effect_on_map(RuleSet before, RuleSet after, const Colouring* colouring) {
    std::vector<Rule> switched;
    std::ranges::copy_if(all_rules, std::back_inserter(switched),
                         [&](Rule rule) { return before.contains(rule) != after.contains(rule); });
    const Rule rule = switched.front();
    const std::string subject =
        switched.size() > 1
            ? "The rules have changed"
            : fmt::format("The {} rule is {}", name_of(rule), after.contains(rule) ? "on" : "off");
    for (const auto& [covered, cover] : covered_rules) {
        if (switched.size() == 1 && covered == rule && after.contains(cover)) {
            return fmt::format(
                "{}, but nothing changes. The {} rule already refuses every push that it would.",
                subject, name_of(cover));
        }
    }
    if (colouring == nullptr || !colouring->rule_change()) {
        return subject + ".";
    }
    const auto [cut_off, allowed] = *colouring->rule_change();
    if (cut_off > 0) {
        return fmt::format("{}. That cuts off {} more, lit in bright red.", subject,
                           counted_positions(cut_off));
    }
    if (allowed > 0) {
        return fmt::format("{}. That lets {} back in, which are lit on the map.", subject,
                           counted_positions(allowed));
    }
    return subject + (colouring->has_all_shadows()
                          ? ", but nothing changes on this map. It refuses no push here that the "
                            "other rules would allow."
                          : ".");
}

// What switching the rules did to the search. The two searches are compared after the same number
// of expansions, or else when both have ended.
std::string effect_on_search(const Counters& before, bool had_verdict, const Record& search) {
    const Counters now = search.counters();
    if (is_verdict(search.status()) && had_verdict && now.visited != before.visited) {
        const auto [fewer, more] = std::minmax(now.visited, before.visited);
        return fmt::format(" The search stores {} {} than before.", with_commas(more - fewer),
                           now.visited == fewer ? "fewer" : "more");
    }
    if (is_verdict(search.status())) {
        return !had_verdict && now.expanded <= before.expanded
                   ? " With the same work, the search has now come to its end."
                   : "";
    }
    return searches_ring_by_ring(search) && now.expanded == before.expanded &&
                   now.depth != before.depth
               ? fmt::format(" Before, the same work reached depth {}.", before.depth)
               : "";
}

}  // namespace

void MapCaptioner::update(const Watch& watch, Colouring* colouring, const Tick& tick) {
    const Record& search = watch.search();
    if (search.serial() != last_.serial) {
        SearchOptions with_old_rules = search.options();
        with_old_rules.rules = last_.options.rules;
        switch_.reset();
        if (with_old_rules == last_.options && search.options() != last_.options &&
            search.level().start == last_.start) {
            switch_ = RuleSwitch{last_};
        }
    }
    last_ = {search.serial(), search.options(), search.level().start, search.counters(),
             is_verdict(search.status())};

    // The caption is about the switch until the user moves on, or has had time to read it.
    if (switch_ && !watch.heading_for_breakpoint()) {
        const std::optional<std::uint64_t> earlier =
            std::exchange(switch_->arrived_at, search.now());
        switch_->seconds_running += watch.running() ? tick.seconds : 0;
        const bool has_stepped =
            switch_->seconds_running == 0 && earlier && earlier != search.now();
        const bool has_stopped = switch_->seconds_running > 0 && !watch.running();
        if (has_stepped || has_stopped || watch.chosen() ||
            switch_->seconds_running > seconds_to_read_of_a_switch) {
            switch_.reset();
        }
    }
    if (colouring != nullptr && !switch_) {
        colouring->light_behind(caption(watch, colouring).prune);
    }
}

MapCaption MapCaptioner::caption(const Watch& watch, const Colouring* colouring) const {
    const Record& search = watch.search();
    if (const Successor* chosen = watch.chosen_successor(); chosen != nullptr && chosen->evidence) {
        return about_chosen_prune(*chosen, colouring);
    }
    if (switch_ && search.serial() == last_.serial) {
        const Standpoint& before = switch_->before;
        return {effect_on_map(before.options.rules, search.options().rules, colouring) +
                effect_on_search(before.counters, before.has_verdict, search)};
    }
    if (colouring == nullptr) {
        return {};
    }
    if (colouring->shows_winnable()) {
        return {
            "Each point is one position of the board. Green ones can still be won. Red ones "
            "cannot, and a rule catches only the faint ones among them."};
    }
    const std::uint64_t expanded = search.now();
    if (!search.rounds().empty() && !watch.ended()) {
        return {account_of_rounds(search)};
    }
    if (watch.ended()) {
        return {how_it_ended(search, *colouring)};
    }
    if (expanded < frontier_caption_from) {
        return {what_a_point_is(*colouring)};
    }
    if (expanded < prune_caption_from) {
        return {what_the_frontier_is(search)};
    }
    const std::optional<MapCaption> prune =
        expanded < progress_caption_from ? about_first_prune(*colouring) : std::nullopt;
    return prune.value_or(MapCaption{what_is_known_so_far(search)});
}

}  // namespace sokoscope
