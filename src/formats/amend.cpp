#include "formats/amend.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "formats/encoding.h"
#include "formats/json/json.h"
#include "formats/onebox.h"
#include "formats/read.h"
#include "formats/slc.h"
#include "formats/write.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// Files differ in where they put titles, and the reader judges that from the whole file. So there
// is a text for each habit, and reading back picks the one that fits.
std::vector<std::string> level_texts(const Grid& grid, Format format, const std::string& title,
                                     const std::string& name) {
    const std::string remark = title.empty() ? "" : "; " + title + '\n';
    if (format == Format::digits || format == Format::onebox) {
        return {format == Format::digits ? remark + digit_alphabet.text_of(grid)
                                         : formats::onebox_text(grid)};
    }
    const std::string board = to_xsb(grid);
    const std::string author = name.empty() ? "" : "Author: " + name + '\n';
    const std::string fields = (title.empty() ? "" : "Title: " + title + '\n') + author;
    if (title.empty()) {
        return {board + fields};
    }
    return {board + fields, remark + '\n' + board + author, board + remark + author,
            fields + board};
}

// Puts the new words in place of the old, and keeps the "Title:" or ";" before them.
void reword(std::string& line, const std::string& old_words, std::string& new_words) {
    if (const std::size_t at = line.rfind(old_words);
        !new_words.empty() && !old_words.empty() && at != line.npos) {
        line.replace(at, old_words.size(), std::exchange(new_words, {}));
    }
}

std::vector<std::string> amended_texts(const std::string& text, const Collection& old,
                                       std::optional<std::size_t> index, const Entry& entry) {
    if (old.format == Format::slc || old.format == Format::json) {
        return {(old.format == Format::slc ? formats::amend_slc : formats::amend_json)(text, index,
                                                                                       entry)};
    }
    // A new level takes the place of nothing, past the last line.
    const Entry was =
        index ? old.entries[*index] : Entry{.author = old.author, .source = {INT_MAX}};
    std::string title(entry.title == was.title ? "" : trimmed(printable(entry.title)));
    std::string author(entry.author == was.author ? "" : trimmed(printable(entry.author)));
    std::string before;
    std::string after;
    for (int number = 0; const std::string_view view : split(trimmed_right(text), '\n')) {
        std::string line(view);
        if (++number == was.source.title) {
            reword(line, was.title, title);
        } else if (number == was.source.author) {
            reword(line, was.author, author);
        }
        if (number < was.source.first_row || number > was.source.last_row) {
            (number < was.source.first_row ? before : after).append(line).push_back('\n');
        }
    }
    before += index || old.format == Format::onebox ? "" : "\n";
    std::vector<std::string> texts = level_texts(entry.grid, old.format, title, author);
    for (std::string& level : texts) {
        level.insert(0, before).append(after);
    }
    return texts;
}

bool says_the_same(const Entry& a, const Entry& b) {
    return a.grid == b.grid && a.title == b.title && a.author == b.author && a.notes == b.notes &&
           a.solutions == b.solutions && a.problem == b.problem;
}

bool is_faithful(const std::string& text, const Collection& old, std::size_t index,
                 const Entry& entry) {
    const Collection now = read_collection(text, old.file);
    if (now.entries.size() != std::max(old.entries.size(), index + 1)) {
        return false;
    }
    for (std::size_t other = 0; other < old.entries.size(); ++other) {
        if (other != index && !says_the_same(old.entries[other], now.entries[other])) {
            return false;
        }
    }
    const Entry& saved = now.entries[index];
    const Collection alone{.entries = {entry_of(entry.grid)}};
    const bool keeps_title = entry.title.empty() || old.format == Format::onebox ||
                             trimmed(printable(saved.title)) == trimmed(printable(entry.title));
    return keeps_title && saved.valid() &&
           saved.grid == read_collection(write_collection(alone, old.format), "").entries[0].grid;
}

}  // namespace

std::string amend_collection(std::string_view bytes, const std::string& name,
                             std::optional<std::size_t> index, const Entry& entry,
                             const std::string& encoding) try {
    const Collection old = read_collection(bytes, name, {.encoding = encoding});
    if (old.is_adapted || (old.needs_legend && std::ranges::none_of(old.entries, &Entry::valid))) {
        throw FormatError(
            "the file's boards are not written in a level format: save to a new file");
    }
    if (index && *index >= old.entries.size()) {
        throw FormatError("the file no longer has a level " + std::to_string(*index + 1));
    }
    if (const auto reason = why_unwritable(entry, old.format)) {
        throw FormatError(*reason);
    }
    for (const std::string& text :
         amended_texts(formats::decode_text(std::string(bytes), encoding), old, index, entry)) {
        if (is_faithful(text, old, index.value_or(old.entries.size()), entry)) {
            const char* line_end = bytes.find("\r\n") == bytes.npos ? "\n" : "\r\n";
            return formats::is_gzip(bytes) ? formats::gzip(text)
                                           : fmt::to_string(fmt::join(split(text, '\n'), line_end));
        }
    }
    throw FormatError("saving here would change how the other levels read: save to a new file");
} catch (FormatError& error) {
    error.name_file(name);
    throw;
}

}  // namespace sokoscope
