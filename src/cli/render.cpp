#include <algorithm>

#include "classroom/dead_grid.h"
#include "cli/attempt.h"
#include "cli/command.h"
#include "host/atomic_file.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "render/export/picture.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

PictureFormat picture_format_of(std::string_view name) {
    const std::string file = lower_case(name);
    if (!file.ends_with(".png") && !file.ends_with(".gif")) {
        throw UsageError("-o: the name must end in .png or .gif, or with --show dead in .txt");
    }
    return file.ends_with(".png") ? PictureFormat::png : PictureFormat::gif;
}

std::optional<Route> solution_to_show(const Pick& pick, const Arguments& arguments,
                                      Console& console) {
    if (arguments.moves) {
        return legal_moves(pick, arguments);
    }
    const Attempt attempt = attempt_level(Level(pick.entry().grid), arguments, console);
    if (!attempt.solution) {
        console.fail(pick.message("no solution to show: " + attempt.message), Exit::fell_short);
        return std::nullopt;
    }
    return route_of(attempt.solution->lurd);
}

void write_dead_grid(const Arguments& arguments, Console& console) {
    if (const auto pick = selected_level(arguments, console)) {
        write_file_atomically(*arguments.out_file,
                              dead_grid_of(Level(pick->entry().grid), arguments.search.rules));
    }
}

void run_render(const Arguments& arguments, Console& console) {
    if (arguments.subject == PictureSubject::dead &&
        lower_case(*arguments.out_file).ends_with(".txt")) {
        write_dead_grid(arguments, console);
        return;
    }
    const PictureFormat format = picture_format_of(*arguments.out_file);
    // With no --show, a GIF is asked for because something should move.
    const bool moving = format == PictureFormat::gif || arguments.moves;
    const PictureSubject subject =
        arguments.subject.value_or(moving ? PictureSubject::solution : PictureSubject::board);
    if (subject == PictureSubject::solver && arguments.given.contains("--algorithm") &&
        !arguments.automatic) {
        throw UsageError("--show solver is for --algorithm auto; for any other, use --show search");
    }
    if (subject != PictureSubject::solver && runs_search(subject)) {
        require_watched_search(arguments);
    }
    if (arguments.moves && subject != PictureSubject::solution) {
        throw UsageError("--moves needs --show solution");
    }
    const auto pick = selected_level(arguments, console);
    if (!pick) {
        return;
    }
    if (subject == PictureSubject::search ||
        (subject == PictureSubject::solution && !arguments.moves)) {
        warn_of_ignored_weights(*pick, arguments.search.metric, console);
    }
    const std::optional<Route> route =
        subject == PictureSubject::solution ? solution_to_show(*pick, arguments, console) : Route{};
    if (!route) {
        return;
    }
    const PictureRequest request{.level = Level(pick->entry().grid),
                                 .subject = subject,
                                 .format = format,
                                 .route = *route,
                                 .search = arguments.search,
                                 .limits = arguments.limits,
                                 .light_theme = arguments.light_theme.value_or(false),
                                 .solver = arguments.aim};
    const auto picture = make_picture(
        request, [&](std::string_view stage, float share) { console.show_progress(share, stage); });
    write_file_atomically(*arguments.out_file, picture.value().bytes);
    if (const auto status = picture->search_status; status && !is_verdict(*status)) {
        console.fail(pick->message("the search " + std::string(describe(*status))),
                     Exit::fell_short);
    }
}

}  // namespace

Command render_command() {
    const std::string subjects = "board|dead|solution|search|map|solver";
    const Option show = option("--show", subjects, "Default: board for a PNG, solution for a GIF",
                               &Arguments::subject, one_of<PictureSubject>(subjects));
    return {.name = "render",
            .summary = "Draw a board, a solution or a search as a PNG or a GIF",
            .example = "levels.xsb --level 3 --show search -o search.gif",
            .groups = {{"Options",
                        {level_option(), show,
                         required(out_file_option("OUT.png|OUT.gif|OUT.txt",
                                                  "The file to write; text is for --show dead")),
                         moves_option("Show these moves, and search for none"), theme_option()}},
                       search_options(),
                       limit_options()},
            .run = run_render};
}

}  // namespace sokoscope::cli
