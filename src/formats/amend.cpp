#include "formats/amend.h"

#include <algorithm>
#include <utility>

#include "formats/alphabet.h"
#include "formats/encoding.h"
#include "formats/gzip.h"
#include "formats/json/json.h"
#include "formats/onebox.h"
#include "formats/read.h"
#include "formats/slc.h"
#include "formats/write.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

bool is_sok_family(Format format) {
    return format == Format::xsb || format == Format::sok;
}

// The new board, with the title and the author only if they differ from those in the file.
struct Amendment {
    Format format;
    std::string board;
    std::string title;
    std::string author;
};

Amendment amendment_for(const Collection& old, std::optional<std::size_t> index,
                        const Entry& entry) {
    Amendment change{.format = old.format};
    change.board = is_sok_family(old.format)      ? to_xsb(entry.grid)
                   : old.format == Format::digits ? formats::digit_alphabet.text_of(entry.grid)
                                                  : formats::onebox_text(entry.grid);
    if (old.format != Format::onebox && (!index || entry.title != old.entries[*index].title)) {
        change.title = trimmed(printable(entry.title));
    }
    if (is_sok_family(old.format) &&
        entry.author != (index ? old.entries[*index].author : old.author)) {
        change.author = trimmed(printable(entry.author));
    }
    return change;
}

// Files differ in where they put titles, and the reader judges that from the whole file. So there
// is a text for each habit, and reading back picks the one that fits.
std::vector<std::string> level_texts(const Amendment& change) {
    const std::string author = change.author.empty() ? "" : "Author: " + change.author + '\n';
    if (change.title.empty()) {
        return {change.board + author};
    }
    const std::string remark = "; " + change.title + '\n';
    const std::string field = "Title: " + change.title + '\n';
    if (change.format == Format::digits) {
        return {remark + change.board};
    }
    return {change.board + field + author, remark + '\n' + change.board + author,
            change.board + remark + author, field + author + change.board};
}

// Puts the new words in place of the old, and keeps the "Title:" or ";" before them.
void reword(std::string& line, const std::string& old_words, std::string& new_words) {
    if (const std::size_t at = line.rfind(old_words);
        !new_words.empty() && !old_words.empty() && at != line.npos) {
        line.replace(at, old_words.size(), std::exchange(new_words, {}));
    }
}

std::vector<std::string> texts_with_level_replaced(std::string_view text, const Entry& old,
                                                   Amendment change) {
    std::string before;
    std::string after;
    int number = 0;
    for (const std::string_view view : split(trimmed_right(text), '\n')) {
        std::string line(view);
        if (++number == old.source.title) {
            reword(line, old.title, change.title);
        } else if (number == old.source.author) {
            reword(line, old.author, change.author);
        }
        if (number < old.source.first_row || number > old.source.last_row) {
            (number < old.source.first_row ? before : after).append(line).push_back('\n');
        }
    }
    std::vector<std::string> texts = level_texts(change);
    for (std::string& level : texts) {
        level.insert(0, before).append(after);
    }
    return texts;
}

std::vector<std::string> amended_texts(const std::string& text, const Collection& old,
                                       std::optional<std::size_t> index, const Entry& entry) {
    if (old.format == Format::slc) {
        return {formats::amend_slc(text, index, entry)};
    }
    if (old.format == Format::json) {
        return {formats::amend_json(text, index, entry)};
    }
    const Amendment change = amendment_for(old, index, entry);
    if (index) {
        return texts_with_level_replaced(text, old.entries[*index], change);
    }
    std::vector<std::string> texts = level_texts(change);
    for (std::string& level : texts) {
        level.insert(
            0, std::string(trimmed_right(text)) + (old.format == Format::onebox ? "\n" : "\n\n"));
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

std::string with_windows_line_ends(std::string_view text) {
    std::string windows;
    for (const char c : text) {
        windows.append(c == '\n' ? "\r" : "").push_back(c);
    }
    return windows;
}

}  // namespace

std::string amend_collection(std::string_view bytes, const std::string& name,
                             std::optional<std::size_t> index, const Entry& entry,
                             const std::string& encoding) {
    const Collection old = read_collection(bytes, name, {.encoding = encoding});
    try {
        if (old.is_adapted ||
            (old.needs_legend && std::ranges::none_of(old.entries, &Entry::valid))) {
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
                if (formats::is_gzip(bytes)) {
                    return formats::gzip(text);
                }
                return bytes.find("\r\n") == bytes.npos ? text : with_windows_line_ends(text);
            }
        }
        throw FormatError("saving here would change how the other levels read: save to a new file");
    } catch (const FormatError& error) {
        throw FormatError(error.cause(), error.line(), name);
    }
}

}  // namespace sokoscope
