#include "classroom/trace/trace_text.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>

#include "formats/moves.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

using LineForm = PrintedLine::Form;

constexpr std::string_view between_moves = " \t,;'\"[](){}<>-|:";

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

std::string letters_of(std::string_view text) {
    std::string letters = lower_case(text);
    std::erase_if(letters, [](char c) { return is_ascii(c) && !is_letter(c); });
    return letters;
}

void read_whole_numbers(std::string_view text, std::vector<int>& numbers) {
    constexpr int large = 100'000'000;
    bool is_inside = false;
    for (const char c : text) {
        if (is_digit(c) && !is_inside) {
            numbers.push_back(0);
        }
        if (is_inside = is_digit(c); is_inside) {
            numbers.back() = std::min(numbers.back(), large) * 10 + (c - '0');
        }
    }
}

}  // namespace

PrintedLines::PrintedLines(std::string_view text, std::string_view keys, int first_number)
    : rest_(text),
      keys_(keys.empty() ? "udlr" : lower_case(keys)),
      line_{.number = first_number - 1} {}

// Takes out each value such as "h=4" or "cost: 2.5". Only h is kept.
std::string_view PrintedLines::without_values(std::string_view text) {
    scratch_ = text;
    for (std::size_t sign = 0; (sign = scratch_.find_first_of("=:", sign)) != text.npos; ++sign) {
        const std::string_view before = trimmed_right(std::string_view(scratch_).substr(0, sign));
        const std::size_t start = before.find_last_of(" \t,;|([{") + 1;
        const std::string name = lower_case(before.substr(start));
        const bool is_h = is_among(name, {"h", "heuristic", "h(n)"});
        char* end = nullptr;
        const double value = std::strtod(&scratch_[sign + 1], &end);
        if (end == &scratch_[sign + 1] || std::isnan(value) || is_letter(*end) ||
            !(is_h || is_among(name, {"g", "f", "d", "depth", "cost", "dist", "distance", "steps",
                                      "priority"}))) {
            continue;
        }
        const std::size_t stop = end - scratch_.data();
        if (const std::size_t point = scratch_.find('.', sign); is_h) {
            line_.h = value;
            line_.decimals = point < stop ? static_cast<int>(stop - point - 1) : 0;
        }
        line_.form = LineForm::values;
        scratch_.replace(start, stop - start, stop - start, ' ');
    }
    return trimmed_right(scratch_);
}

bool PrintedLines::add_word(std::string_view word) {
    const std::size_t known = line_.route.size();
    for (const char letter : word) {
        const std::size_t way =
            keys_.find(static_cast<char>(is_letter(letter) ? letter | 0x20 : letter));
        if (way == word.npos) {
            break;
        }
        line_.route.push_back(all_directions[way]);
    }
    if (line_.route.size() == known + word.size()) {
        return true;
    }
    line_.route.resize(known);
    if (std::ranges::any_of(word, is_digit)) {
        return has_only(word, "0123456789.");
    }
    constexpr std::size_t most_remembered = 10'000;
    if (words_.size() > most_remembered) {
        words_.clear();
    }
    auto meaning = words_.find(word);
    if (meaning == words_.end()) {
        meaning = words_.emplace(word, std::nullopt).first;
        try {
            meaning->second = read_moves(word, keys_ == "udlr" ? "" : keys_);
        } catch (const FormatError&) {
            return false;
        }
    }
    if (meaning->second) {
        line_.route.insert(line_.route.end(), meaning->second->begin(), meaning->second->end());
    }
    return meaning->second.has_value();
}

bool PrintedLines::read_path(std::string_view text) {
    line_.route.clear();
    if (text.size() < 12 &&
        is_among(lower_case(trimmed(text)),
                 {"-", "[]", "()", "''", "\"\"", "start", "none", "null", "root"})) {
        return true;
    }
    for (std::size_t start = 0; start < text.size();) {
        const auto word_end = std::find_if(text.begin() + start, text.end(), [](char c) {
            return !is_letter(c) && is_one_of(c, between_moves);
        });
        const std::size_t end = word_end - text.begin();
        if (end > start && !add_word(text.substr(start, end - start))) {
            return false;
        }
        start = end + 1;
    }
    return !line_.route.empty();
}

const PrintedLine* PrintedLines::next() {
    if (rest_.empty()) {
        return nullptr;
    }
    const std::size_t end = std::min(rest_.find('\n'), rest_.size());
    std::string_view text = trimmed_right(rest_.substr(0, end));
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    ++line_.number;
    line_.form = LineForm::blank;
    line_.label.clear();
    line_.route.clear();
    line_.numbers.clear();
    line_.h.reset();
    if (text.find('=') != text.npos || text.find(':') != text.npos) {
        text = without_values(text);
        text = text.substr(0, text.find_last_not_of(" \t,;|") + 1);
    }
    line_.text = text;
    const std::string_view core = trimmed(text);
    if (core.empty()) {
        return &line_;
    }
    if (core == "..." || core == "…") {
        line_.form = LineForm::dots;
    } else if (core != "-" && has_only(core, "#@+$*. -_")) {
        line_.form = has_only(core, "-_ ") ? LineForm::ruler : LineForm::row;
    } else {
        // A label ends at a colon, or else it is the first word.
        const std::size_t sign = core.substr(0, core.find_first_of("[(<")).find_last_of(":=");
        const std::size_t label_end = sign != core.npos ? sign : core.find_first_of(" \t");
        bool is_path = sign == core.npos && read_path(core);
        if (!is_path && label_end != core.npos) {
            line_.label = letters_of(core.substr(0, label_end));
            is_path = read_path(core.substr(label_end + 1)) || label_end + 1 == core.size();
        }
        if (!is_path) {
            read_whole_numbers(core, line_.numbers);
        }
        line_.form = is_path                     ? LineForm::path
                     : line_.numbers.size() >= 4 ? LineForm::coordinates
                                                 : LineForm::other;
    }
    return &line_;
}

TraceCensus::TraceCensus(std::string_view text, std::string_view keys) {
    constexpr std::size_t enough = 1000;
    std::map<std::string, std::size_t> labels{{"", 0}};
    std::size_t coordinates = 0;
    PrintedLines lines(text, keys);
    for (const PrintedLine* line = lines.next();
         line != nullptr && paths + boards + coordinates < enough; line = lines.next()) {
        if (line->form == LineForm::path && (!line->route.empty() || !line->text.ends_with(':'))) {
            ++paths;
            ++labels[line->label];
        }
        coordinates += line->form == LineForm::coordinates ? 1 : 0;
        boards += line->form == LineForm::row && has_any_of(line->text, "@+") ? 1 : 0;
    }
    label = std::ranges::max_element(labels, {}, [](const auto& use) { return use.second; })->first;
    if (boards > 2 * paths && 2 * boards > coordinates) {
        form = LineForm::row;
    } else if (coordinates > 2 * paths) {
        form = LineForm::coordinates;
    }
}

}  // namespace sokoscope
