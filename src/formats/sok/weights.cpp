#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/words.h"
#include "formats/sok/sok.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// What the numbers of a line agree with.
enum class Fit : std::uint8_t { none, labelled, boxes, one_box, size, size_and_boxes, nothing };

struct NumberLine {
    std::string numbers;
    Fit fit = Fit::none;
    bool is_just_above = true;
};

NumberLine number_line(std::string_view line, const Grid& grid) {
    const std::string text = as_typed(line);
    const auto numbers =
        words_of(has_only(text, "0123456789.- \t,") ? text : std::string_view(), " \t,");
    if (numbers.empty() || !std::ranges::all_of(numbers, [](std::string_view word) {
            return is_digit(word.back());
        })) {
        return {};
    }
    // Rows and columns in either order, and perhaps one more count.
    const std::array size{std::to_string(grid.width()), std::to_string(grid.height())};
    const bool is_size = (numbers.size() == 2 || numbers.size() == 3) &&
                         std::ranges::is_permutation(std::span(numbers).first(2), size);
    const bool has_one_a_box = std::ssize(numbers) == grid.count(&Tile::box);
    const Fit fit = is_size              ? (has_one_a_box ? Fit::size_and_boxes : Fit::size)
                    : numbers.size() > 1 ? (has_one_a_box ? Fit::boxes : Fit::nothing)
                    : has_one_a_box && whole_number_in(trimmed(text)) ? Fit::one_box
                                                                      : Fit::none;
    return {fmt::to_string(fmt::join(numbers, " ")), fit};
}

// A line that starts with "Weights:" is for the board that its paragraph touches. If that leaves it
// open, it is for the next board, unless the file ends with such a line and does not start with
// one.
void take_labelled_lines(std::span<const Line> lines, std::span<const LineRange> places,
                         std::vector<NumberLine>& found) {
    const auto has_label = [&](LineRange text) {
        return std::ranges::count(text.of(lines), LineKind::weights, &Line::kind) > 0;
    };
    const auto touch = [&](std::size_t upper, std::size_t lower) {
        return std::cmp_equal(lines[lower].number - lines[upper].number, lower - upper);
    };
    const bool follow =
        has_label({places.back().end, lines.size()}) && !has_label({0, places.front().begin});
    std::size_t next = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        next += next < places.size() && at == places[next].begin ? 1 : 0;
        if (lines[at].kind != LineKind::weights) {
            continue;
        }
        bool is_for_next = next == 0;
        if (next > 0 && next < places.size()) {
            const bool touches_next = touch(at, places[next].begin);
            is_for_next =
                touches_next != touch(places[next - 1].end - 1, at) ? touches_next : !follow;
        }
        // The numbers of a second line are added, so that the count shows the fault.
        NumberLine& line = found[is_for_next ? next : next - 1];
        line = {(line.fit == Fit::labelled ? line.numbers : "") + ' ' + as_typed(lines[at].value()),
                Fit::labelled, is_for_next && at + 1 == places[next].begin};
    }
}

}  // namespace

void take_number_lines(std::span<const Line> lines, FoundBoards& boards, bool expects_weights) {
    using enum Fit;
    std::vector<NumberLine> found(boards.entries.size());
    for (std::size_t level = 0; level < found.size(); ++level) {
        const std::size_t top = boards.places[level].begin;
        const std::size_t text_begin = level == 0 ? 0 : boards.places[level - 1].end;
        if (top > text_begin && boards.entries[level].valid() &&
            lines[top - 1].kind != LineKind::moves) {
            found[level] = number_line(lines[top - 1].text, boards.entries[level].grid);
        }
    }
    take_labelled_lines(lines, boards.places, found);
    const auto count = [&](Fit fit) { return std::ranges::count(found, fit, &NumberLine::fit); };
    // Titles such as "1 2" fit the boxes now and then by chance.
    const bool is_habit = count(boxes) > 0 && count(boxes) >= count(nothing) + count(size);
    const bool settles_doubt = is_habit ? count(none) == 0 : expects_weights && found.size() == 1;
    for (std::size_t level = 0; level < found.size(); ++level) {
        const auto& [numbers, fit, is_just_above] = found[level];
        Entry& entry = boards.entries[level];
        const bool weighs = fit == labelled || (fit == boxes && is_habit) ||
                            ((fit == one_box || fit == size_and_boxes) && settles_doubt);
        if (is_just_above && (weighs || fit == size || fit == size_and_boxes)) {
            entry.source.first_row = lines[--boards.places[level].begin].number;
        }
        if (weighs && entry.valid()) {
            give_weights(entry, numbers);
        } else if ((fit == one_box || fit == size_and_boxes) && found.size() == 1) {
            entry.number_line = numbers;
        }
        if (fit == size_and_boxes && expects_weights) {
            entry.warnings.push_back(fmt::format(
                "\"{}\" fits both the board's size and its boxes, and was read as {}", numbers,
                weighs ? "weights" : "the size: for weights, write Weights: in front"));
        } else if (fit == nothing && (is_habit || expects_weights)) {
            entry.warnings.push_back(fmt::format(
                "the {} numbers above the board are no weights for its {}",
                count_of(numbers, " ") + 1, counted(entry.grid.count(&Tile::box), "box", "boxes")));
        }
    }
}

void give_weights(Entry& entry, std::string_view numbers) {
    std::vector<BoxWeight> weights;
    for (const std::string_view number : words_of(numbers, " \t,")) {
        const std::uint64_t weight = whole_number_in(number).value_or(UINT64_MAX);
        if (weight > max_weight) {
            entry.problem = fmt::format("a box's weight is a whole number from 0 to {}, not {}",
                                        max_weight, number.substr(0, 20));
            return;
        }
        weights.push_back(static_cast<BoxWeight>(weight));
    }
    if (const int boxes = entry.grid.count(&Tile::box); boxes != std::ssize(weights)) {
        entry.problem =
            fmt::format("the level has {} for {}", counted(weights.size(), "weight", "weights"),
                        counted(boxes, "box", "boxes"));
        return;
    }
    entry.grid.set_weights(weights);
}

std::string weights_line(const Grid& grid, std::span<const std::string> rows) {
    const std::vector<BoxWeight> numbers = grid.weights();
    if (numbers.empty()) {
        return {};
    }
    // Indentation may be dropped, so the height is all that is sure of the size.
    const bool is_doubtful = numbers.size() == 1 ||
                             (numbers.size() <= 3 && std::ranges::count(numbers, rows.size()) > 0);
    return fmt::format("{}{}\n", is_doubtful ? "Weights: " : "", fmt::join(numbers, " "));
}

}  // namespace sokoscope::formats
