#include "options/arguments.h"

#include "formats/moves.h"
#include "host/machine.h"

namespace sokoscope {

SolveOptions Arguments::solve_options() const {
    return {.aim = aim.value_or(Aim::fewest_moves_if_easy),
            .limits = limits,
            .threads = threads.value_or(thread_count())};
}

void finish_reading(Arguments& arguments) {
    try {
        if (arguments.typed_moves) {
            arguments.moves = read_moves(*arguments.typed_moves, arguments.reading.keys);
        }
    } catch (const FormatError& error) {
        throw UsageError(std::string("--moves: ") + error.what());
    }
    if (arguments.aim == Aim::any && !arguments.automatic) {
        throw UsageError("--metric any needs --algorithm auto");
    }
    if (arguments.search.keep_duplicates && arguments.automatic) {
        throw UsageError("--keep-duplicates needs --algorithm " + algorithm_names("|"));
    }
}

void require_watched_search(const Arguments& arguments) {
    if (arguments.automatic) {
        throw UsageError("auto has no steps to show or count: use " + algorithm_names("|"));
    }
}

}  // namespace sokoscope
