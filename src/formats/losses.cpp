#include "formats/losses.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "formats/printable.h"
#include "formats/text.h"
#include "formats/write.h"

namespace sokoscope {
namespace {

// Formats differ in the white space that they keep, and in the order of some lines.
bool keeps_words(std::string_view before, std::string_view after) {
    const auto lines_of = [](std::string_view text) {
        std::vector<std::string> lines;
        for (const std::string_view line : formats::split(text, '\n')) {
            std::string words = printable(line);
            std::erase(words, ' ');
            if (!words.empty()) {
                lines.push_back(std::move(words));
            }
        }
        std::ranges::sort(lines);
        return lines;
    };
    return std::ranges::includes(lines_of(after), lines_of(before));
}

template <typename Described>
std::optional<std::string_view> lost_words(const Described& before, const Described& after) {
    if (!keeps_words(printable(before.title), printable(after.title))) {
        return "the title";
    }
    if (!keeps_words(printable(before.author), printable(after.author))) {
        return "the author";
    }
    if (!keeps_words(before.notes, after.notes)) {
        return "a note";
    }
    return std::nullopt;
}

std::optional<std::string_view> lost_part(const Entry& before, const Entry& after) {
    const auto is_kept = [](const SavedMoves& old, const SavedMoves& now) {
        return old.moves == now.moves && keeps_words(old.title, now.title) &&
               keeps_words(old.notes, now.notes);
    };
    return std::ranges::equal(before.solutions, after.solutions, is_kept)
               ? lost_words(before, after)
               : "a solution";
}

}  // namespace

std::optional<std::string> first_loss(const Collection& before, const Collection& after) {
    std::multimap<std::string, const Entry*> kept;
    for (const Entry& entry : after.entries) {
        kept.emplace(to_xsb(entry.grid), &entry);
    }
    for (std::size_t index = 0; index < before.entries.size(); ++index) {
        const Entry& entry = before.entries[index];
        const auto [first, last] = kept.equal_range(to_xsb(entry.grid));
        if (!entry.valid() || first == last) {
            return fmt::format("level {}", index + 1);
        }
        const auto whole = std::find_if(
            first, last, [&](const auto& other) { return !lost_part(entry, *other.second); });
        if (whole == last) {
            return fmt::format("{} of level {}", *lost_part(entry, *first->second), index + 1);
        }
        kept.erase(whole);
    }
    if (const auto part = lost_words(before, after)) {
        return fmt::format("{} of the collection", *part);
    }
    return before.has_unread_text ? std::optional("the text around the levels") : std::nullopt;
}

}  // namespace sokoscope
