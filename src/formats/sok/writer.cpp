#include "formats/sok/sok.h"
#include "formats/write.h"
#include "text/printable.h"
#include "text/strings.h"

// Titles are written as fields and notes as comment blocks, because there any text reads back as
// itself, even one that looks like a board or like moves.
namespace sokoscope::formats {
namespace {

constexpr std::size_t moves_per_line = 70;

void write_field(std::string& text, std::string_view name, std::string_view value) {
    if (!value.empty()) {
        text.append(name).append(": ").append(printable(value)).push_back('\n');
    }
}

void write_notes(std::string& text, std::string_view notes) {
    if (trimmed(notes).empty()) {
        return;
    }
    text += "Comment:\n";
    for (const std::string_view line : split(trimmed_right(notes), '\n')) {
        const std::string safe = printable(line);
        const LineKind kind = kind_of(safe);
        const bool is_marker = kind == LineKind::comment_start || kind == LineKind::comment_end;
        text.append(is_marker ? "- " : "").append(safe).push_back('\n');
    }
    text += "Comment-End:\n";
}

void write_moves(std::string& text, const SavedMoves& saved) {
    if (kind_of(saved.moves) != LineKind::moves) {
        return;  // SOK has no way to write a solution with no moves.
    }
    const std::string title = printable(saved.title);
    const bool plain =
        kind_of(title) == LineKind::text && is_letter(title[0]) && !has_only(title, "WpPbB #@$.*+");
    text.append(title.empty() ? "\nSolution" : plain ? "\n" : "\n; ").append(title).push_back('\n');
    for (std::string_view rest = saved.moves; !rest.empty();) {
        // A line ends after a letter, so that no count is cut and every line holds a step.
        std::size_t end = rest.find_first_of("lurdLURD", moves_per_line - 1);
        if (end == rest.npos || !has_any_of(rest.substr(end + 1), "lurdLURD")) {
            end = rest.size() - 1;
        }
        text.append(rest.substr(0, end + 1)).push_back('\n');
        rest.remove_prefix(end + 1);
    }
    write_notes(text, saved.notes);
}

}  // namespace

std::string sok_text(const Collection& collection, bool with_solutions) {
    std::string text;
    write_field(text, "Collection", collection.title);
    write_field(text, "Author", collection.author);
    write_notes(text, collection.notes);
    for (const Entry& entry : collection.entries) {
        text.append(text.empty() ? "" : "\n");
        if (keeps_number_line(collection)) {
            text.append(entry.number_line).push_back('\n');
        }
        text.append(to_xsb(entry.grid));
        write_field(text, "Title", entry.title);
        write_field(text, "Author", entry.author == collection.author ? "" : entry.author);
        write_notes(text, entry.notes);
        if (with_solutions) {
            for (const SavedMoves& saved : entry.solutions) {
                write_moves(text, saved);
            }
        }
    }
    return text;
}

}  // namespace sokoscope::formats
