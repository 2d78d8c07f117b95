#include "model/lessons/read_lesson.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "formats/moves.h"
#include "model/built_in.h"
#include "model/lessons/facts.h"
#include "model/lessons/read_question.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

constexpr std::uint64_t lesson_format_version = 1;

LessonJson parse_lesson_file(std::string_view text, const std::string& file) {
    LessonJson root = LessonJson::parse(text, file);
    root.at("format").one_of({"sokoscope-lesson"});
    if (const LessonJson version = root.at("version"); version.number() != lesson_format_version) {
        version.fail(fmt::format("this Sokoscope reads version {}", lesson_format_version));
    }
    root.allow_only({"format", "version", "title", "steps"});
    return root;
}

std::vector<BoxWeight> read_lesson_weights(const LessonJson& row) {
    const std::string text = row.text();
    std::vector<BoxWeight> weights;
    for (const std::string_view word : split(text, ' ')) {
        const std::optional<std::uint64_t> weight = whole_number_in(word);
        if (!weight || *weight > max_weight) {
            row.fail(fmt::format("expected weights up to {}, separated by spaces", max_weight));
        }
        weights.push_back(static_cast<BoxWeight>(*weight));
    }
    return weights;
}

// The title of a level in levels/, or a list of rows, perhaps under one of weights.
Entry read_lesson_level(const LessonJson& level) {
    if (level.is_list()) {
        std::string rows;
        std::vector<BoxWeight> weights;
        for (const LessonJson& row : level.items()) {
            if (rows.empty() && weights.empty() && has_any_of(row.text(), "0123456789")) {
                weights = read_lesson_weights(row);
                continue;
            }
            row.blamed_for([&] { return Grid::from_symbols(row.text()); });
            rows += row.text() + "\n";
        }
        Grid grid = Grid::from_symbols(rows);
        if (!weights.empty() && std::ssize(weights) != grid.count(&Tile::box)) {
            level.fail("the first row must have one weight for each box");
        }
        grid.set_weights(weights);
        return entry_of(grid);
    }
    for (const std::string& name : built_in_names()) {
        for (const Entry& entry : built_in_collection(name).entries) {
            if (entry.title == level.text()) {
                return entry;
            }
        }
    }
    level.fail(fmt::format("no built-in level has the title \"{}\"", level.text()));
}

Position position_after_lesson_moves(const LessonJson& moves, const Level& level) {
    const std::string text = moves.text();
    Route route;
    try {
        route = read_moves(text);
    } catch (const FormatError& error) {
        moves.fail(error.cause());
    }
    const Replay played = replay(level, route);
    if (!played.legal()) {
        moves.fail(fmt::format("move {} is blocked", *played.first_bad_move));
    }
    return played.end;
}

LessonViews read_lesson_views(const LessonJson& names) {
    using Views = LessonViews;
    constexpr std::array switches{
        &Views::dead,      &Views::region, &Views::expansion, &Views::queue,      &Views::tree,
        &Views::counters,  &Views::growth, &Views::layers,    &Views::duplicates, &Views::map,
        &Views::heuristic, &Views::fault,  &Views::code};
    Views views;
    for (const LessonJson& name : names.items()) {
        const std::size_t index = name.one_of(
            {"dead",     "region",     "expansion", "queue",     "tree",      "counters", "growth",
             "layers",   "duplicates", "map",       "heuristic", "fault",     "code",     "plan",
             "features", "ends",       "patches",   "insertion", "deadlocks", "result"});
        if (index < switches.size()) {
            views.*switches[index] = true;
        } else if (names.items().size() > 1) {
            name.fail("a view of the solver must be the only view");
        } else {
            views.solver = SolverView(index - switches.size());
        }
    }
    views.counters = views.counters || views.duplicates;
    return views;
}

class LessonStepReader {
public:
    explicit LessonStepReader(const std::stop_token& stop) : stop_(stop), searches_(stop) {}

    LessonStep read(const LessonJson& step) {
        step.allow_only(
            {"level", "moves", "trace", "search", "after", "show", "say", "ask", "then"});
        if (!carried_ || step.find("level")) {
            carry_level(step.at("level"));
        }
        LessonScene scene = *carried_;
        if (const std::optional<LessonJson> moves = step.find("moves")) {
            scene.level.start = position_after_lesson_moves(*moves, scene.level);
        }
        if (const std::optional<LessonJson> trace = step.find("trace")) {
            for (const LessonJson& line : trace->items()) {
                scene.trace += line.text() + "\n";
            }
        }
        read_scene(step, scene);
        carried_->search = scene.search;

        LessonStep result{
            .scene = scene, .text = read_text(step.at("say"), scene), .answered_scene = scene};
        result.text_has_facts = !facts_in(step.at("say").text(), scene, searches_).empty();
        if (const std::optional<LessonJson> ask = step.find("ask")) {
            if (scene.views.solver) {
                ask->at("kind").one_of({"choice", "number", "text"});
            }
            result.question = read_question(*ask, scene, searches_, result.answered_scene.after);
            if (auto* number = std::get_if<NumberQuestion>(&result.question->task)) {
                number->baselines =
                    facts_in(step.at("say").text() + ask->at("prompt").text(), scene, searches_);
            }
        }
        if (const std::optional<LessonJson> then = step.find("then")) {
            if (!result.question) {
                then->fail("only a step with an \"ask\" can have this");
            }
            then->allow_only({"search", "after", "show", "say"});
            read_scene(*then, result.answered_scene);
            if (const std::optional<LessonJson> say = then->find("say")) {
                result.explanation = read_text(*say, result.answered_scene);
            }
        }
        return result;
    }

private:
    void carry_level(const LessonJson& level) {
        const Entry entry = read_lesson_level(level);
        carried_ = {level.blamed_for([&] { return Level(entry.grid); }), entry.title,
                    carried_ ? carried_->search : SearchOptions{}};
    }

    void read_scene(const LessonJson& part, LessonScene& scene) {
        const auto apply = [&](const LessonJson& parent, const std::string& key) {
            if (const std::optional<LessonJson> value = parent.find(key)) {
                value->blamed_for([&] { change_setting(scene, key, value->spelling()); });
            }
        };
        if (const std::optional<LessonJson> search = part.find("search")) {
            const std::initializer_list<std::string_view> keys{
                "algorithm", "metric", "heuristic",      "h_weight",
                "prune",     "order",  "keep_duplicates"};
            search->allow_only(keys);
            for (const std::string_view key : keys) {
                apply(*search, std::string(key));
            }
        }
        apply(part, "after");
        if (const std::optional<LessonJson> show = part.find("show")) {
            scene.views = read_lesson_views(*show);
        }
        if (!scene.trace.empty()) {
            review_scene(part, scene);
        } else if (!scene.views.solver) {
            scene.after = part.find("after").value_or(part).blamed_for(
                [&] { return searches_.search(scene).counters().expanded; });
        }
        if (scene.views.fault && !(scene.review && scene.review->grade.fault)) {
            part.fail("the view \"fault\" needs a trace with a fault");
        }
    }

    void review_scene(const LessonJson& part, LessonScene& scene) const {
        scene.review = std::make_shared<const TraceReview>(
            review_trace(scene.trace, scene.level, scene.search, stop_));
        if (!scene.review->trouble.empty()) {
            part.find("trace").value_or(part).fail(scene.review->trouble);
        }
        scene.after = std::min<std::uint64_t>(scene.views.fault && scene.review->grade.fault
                                                  ? scene.review->grade.fault->states
                                                  : scene.after,
                                              scene.review->script.expansions.size());
    }

    std::string read_text(const LessonJson& text, const LessonScene& scene) {
        return text.blamed_for([&] { return with_facts(text.lines(), scene, searches_); });
    }

    std::stop_token stop_;
    SceneSearches searches_;
    std::optional<LessonScene> carried_;  // The level and the search last from step to step.
};

}  // namespace

Lesson read_lesson(std::string_view text, const std::string& file, const std::stop_token& stop) {
    const LessonJson root = parse_lesson_file(text, file);
    Lesson lesson{root.at("title").text(), root.compact_json()};
    const LessonJson steps = root.at("steps");
    LessonStepReader reader(stop);
    for (const LessonJson& step : steps.items()) {
        lesson.steps.push_back(reader.read(step));
    }
    if (lesson.steps.empty()) {
        steps.fail("a lesson needs at least one step");
    }
    return lesson;
}

std::string read_lesson_title(std::string_view text, const std::string& file) {
    return parse_lesson_file(text, file).at("title").text();
}

}  // namespace sokoscope
