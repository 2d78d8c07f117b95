#include "formats/weights.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "core/words.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

struct NumberLine {
    enum class Fit : std::uint8_t { none, labelled, boxes, one_box, size, size_and_boxes, nothing };

    std::vector<std::string> numbers;
    Fit fit = Fit::none;
    bool is_just_above = true;
};

// Rows and columns in either order, and perhaps one more count.
bool states_size(std::span<const std::string> numbers, std::size_t width, std::size_t height) {
    const std::vector<std::string> size{std::to_string(width), std::to_string(height)};
    return (numbers.size() == 2 || numbers.size() == 3) &&
           std::ranges::is_permutation(numbers.first(2), size);
}

NumberLine number_line(std::string_view line, const Grid& grid) {
    using enum NumberLine::Fit;
    const std::string typed = as_typed(line);
    std::string_view text = trimmed(typed);
    if (!has_only(text, "0123456789.- \t,")) {
        return {};
    }
    NumberLine found;
    for (const std::string_view word : words_of(text, " \t,")) {
        if (!is_digit(word.back())) {
            return {};
        }
        found.numbers.emplace_back(word);
    }
    const std::size_t count = found.numbers.size();
    const std::size_t box_count = grid.count(&Tile::box);
    if (states_size(found.numbers, grid.width(), grid.height())) {
        found.fit = count == box_count ? size_and_boxes : size;
    } else if (count > 1) {
        found.fit = count == box_count ? boxes : nothing;
    } else if (count == box_count && whole_number_in(text)) {
        found.fit = one_box;
    }
    return found;
}

// A line that starts with "Weights:" is for the board that its paragraph touches. If that leaves it
// open, it is for the next board, unless the file ends with such a line and does not start with
// one.
void take_labelled_lines(std::span<const Line> lines, const FoundBoards& boards,
                         std::vector<NumberLine>& found) {
    const auto labelled_numbers = [&](std::size_t at) {
        const auto field =
            lines[at].kind == LineKind::field ? field_in(lines[at].text) : std::nullopt;
        return field && field->name == FieldName::weights ? std::optional(field->value)
                                                          : std::nullopt;
    };
    const auto has_label = [&](std::size_t begin, std::size_t end) {
        return std::ranges::any_of(std::views::iota(begin, end), [&](std::size_t at) {
            return labelled_numbers(at).has_value();
        });
    };
    const auto touch = [&](std::size_t upper, std::size_t lower) {
        return std::cmp_equal(lines[lower].number - lines[upper].number, lower - upper);
    };
    const std::vector<LineRange>& places = boards.places;
    const bool follow =
        has_label(places.back().end, lines.size()) && !has_label(0, places.front().begin);
    std::size_t next = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        next += next < places.size() && at == places[next].begin ? 1 : 0;
        const auto numbers = labelled_numbers(at);
        if (!numbers) {
            continue;
        }
        bool is_for_next = next == 0;
        if (next > 0 && next < places.size()) {
            const bool touches_next = touch(at, places[next].begin);
            is_for_next =
                touches_next != touch(places[next - 1].end - 1, at) ? touches_next : !follow;
        }
        NumberLine& line = found[is_for_next ? next : next - 1];
        // The numbers of a second line are added, so that the count shows the fault.
        line = line.fit == NumberLine::Fit::labelled ? line
                                                     : NumberLine{{}, NumberLine::Fit::labelled};
        line.is_just_above = is_for_next && at + 1 == places[next].begin;
        const std::string typed = as_typed(*numbers);
        for (const std::string_view word : words_of(typed, " \t,")) {
            line.numbers.emplace_back(word);
        }
    }
}

}  // namespace

void take_number_lines(std::span<const Line> lines, FoundBoards& boards, bool expects_weights) {
    using enum NumberLine::Fit;
    std::vector<NumberLine> found(boards.entries.size());
    for (std::size_t level = 0; level < found.size(); ++level) {
        const std::size_t top = boards.places[level].begin;
        const std::size_t text_begin = level == 0 ? 0 : boards.places[level - 1].end;
        if (top > text_begin && boards.entries[level].valid() &&
            lines[top - 1].kind != LineKind::moves) {
            found[level] = number_line(lines[top - 1].text, boards.entries[level].grid);
        }
    }
    take_labelled_lines(lines, boards, found);
    const auto count = [&](NumberLine::Fit fit) {
        return std::ranges::count(found, fit, &NumberLine::fit);
    };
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
            entry.number_line = fmt::to_string(fmt::join(numbers, " "));
        }
        if (fit == size_and_boxes && expects_weights) {
            entry.warnings.push_back(
                fmt::format("\"{}\" fits both the board's size and its boxes, and was read as {}",
                            fmt::join(numbers, " "),
                            weighs ? "weights" : "the size: for weights, write Weights: in front"));
        } else if (fit == nothing && (is_habit || expects_weights)) {
            entry.warnings.push_back(
                fmt::format("the {} numbers above the board are no weights for its {}",
                            numbers.size(), counted(entry.grid.count(&Tile::box), "box", "boxes")));
        }
    }
}

void give_weights(Entry& entry, std::span<const std::string> numbers) {
    std::vector<BoxWeight> weights;
    for (const std::string& number : numbers) {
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
    std::vector<std::string> numbers;
    for (const BoxWeight weight : grid.weights()) {
        numbers.push_back(std::to_string(weight));
    }
    if (numbers.empty()) {
        return {};
    }
    // Indentation may be dropped, so the height is all that is sure of the size.
    const bool is_doubtful =
        numbers.size() == 1 ||
        (numbers.size() <= 3 && std::ranges::count(numbers, std::to_string(rows.size())) > 0);
    return fmt::format("{}{}\n", is_doubtful ? "Weights: " : "", fmt::join(numbers, " "));
}

}  // namespace sokoscope::formats
