#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "classroom/course/marks.h"
#include "classroom/dead_grid.h"
#include "classroom/generate.h"
#include "formats/bare.h"
#include "formats/collection.h"
#include "formats/read_options.h"
#include "options/scene.h"
#include "render/export/picture.h"
#include "search/options.h"
#include "solver/solve.h"

namespace sokoscope {

// A command line or a link that makes no sense.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Output : std::uint8_t { text, json, csv, length, lurd };

// Counted from 1, both ends included.
struct LevelRange {
    std::size_t first = 1;
    std::size_t last = 1;
};

struct Size {
    int width = 0;
    int height = 0;
};

// What the options say, each checked by itself. A subcommand reads the ones that it declares.
struct Arguments {
    std::set<std::string> given;  // The names of the options that the command line has.
    std::vector<std::string> paths;
    ReadOptions reading;
    std::optional<LevelRange> levels;
    Output output = Output::text;
    std::optional<std::string> out_file;
    // The files that options name. No output may be an input or a PATH, unless `force` is set.
    std::vector<std::string> input_files;
    std::vector<std::string> output_files;
    bool force = false;

    // `search` holds the subcommand's defaults until options replace them.
    SearchOptions search;
    bool automatic = false;  // --algorithm auto
    std::optional<Aim> aim;  // --metric
    Limits limits{.seconds = 60};
    std::optional<int> threads;

    std::optional<std::string> typed_moves;  // Read once --keys is known.
    std::optional<Route> moves;
    bool says_no_solution = false;  // In place of moves.
    std::optional<std::string> solutions_file;
    std::optional<Metric> optimal;
    std::optional<Format> format;  // None for bare boards.
    BareStyle bare_style;
    std::vector<std::uint64_t> layers;
    std::optional<std::string> trace_file;
    std::optional<std::string> dead_file;
    std::optional<std::string> roster_file;
    std::optional<std::string> lengths_file;
    DeadDefinition dead_definition = DeadDefinition::either;
    std::optional<std::size_t> last_depth;
    EdgeCosts costs;
    std::optional<std::string> feedback_folder;
    Points points;
    bool has_own_levels = false;
    std::optional<PictureSubject> subject;
    std::optional<bool> light_theme;
    LevelRequest request;
    bool wants_traps = false;
    bool wants_contest = false;
    std::optional<std::string> typed_board;
    std::optional<std::string> title;
    Scene launch;

    SolveOptions solve_options() const;
};

// Once every option is in: reads the moves, and refuses the pairs that exclude each other.
void finish_reading(Arguments& arguments);

// For subcommands that show the steps of a search, which `auto` does not have.
void require_watched_search(const Arguments& arguments);

}  // namespace sokoscope
