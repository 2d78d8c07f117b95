#include <algorithm>
#include <utility>

#include "formats/sok/sok.h"
#include "formats/sok/titles.h"
#include "formats/weights.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// The fields and the prose of some lines of text.
class Description {
public:
    explicit Description(std::span<const Line> lines) : lines_(lines) {}

    // Fields that are not asked for stay in the notes, and so does a second field of one name.
    void read(LineRange text, std::initializer_list<FieldName> title_fields, bool wants_author) {
        for (std::size_t at = text.begin; at < text.end; ++at) {
            const Line& line = lines_[at];
            const bool new_paragraph = at > text.begin && gap_above(lines_, at) > 0;
            if (line.kind != LineKind::field) {
                add_note(line.kind == LineKind::comment ? line.text : remark_in(line.text),
                         new_paragraph);
                continue;
            }
            const Field field = field_in(line.text).value();
            if (source.title == 0 && std::ranges::count(title_fields, field.name) > 0) {
                title = field.value;
                source.title = line.number;
            } else if (source.author == 0 && wants_author && field.name == FieldName::author) {
                author = field.value;
                source.author = line.number;
            } else if (field.name == FieldName::comment || field.name == FieldName::comment_end) {
                add_note(field.value, new_paragraph);
            } else if (field.name != FieldName::weights) {
                add_note(remark_in(line.text), new_paragraph);
            }
        }
    }

    void add_note(std::string_view line, bool new_paragraph = false) {
        if (!line.empty()) {
            notes.append(notes.empty() ? "" : new_paragraph ? "\n\n" : "\n").append(line);
        }
    }

    std::string title;
    std::string author;
    std::string notes;
    SourceLines source;

private:
    std::span<const Line> lines_;
};

SavedMoves saved_moves(std::span<const Line> lines, const MovesText& text) {
    SavedMoves saved;
    if (text.title) {
        saved.title = remark_in(lines[*text.title].text);
    }
    for (const Line& line : lines.subspan(text.moves.begin, text.moves.size())) {
        const std::string typed = as_typed(line.text);
        const auto after_heading = moves_after_heading(typed);
        if (after_heading) {
            saved.title = trimmed(std::string_view(typed).substr(0, typed.find(':')));
        }
        saved.moves += after_heading.value_or(typed);
    }
    std::erase_if(saved.moves, [](char c) { return c == ' ' || c == '\t'; });
    Description description(lines);
    description.read(text.notes, {}, false);
    saved.notes = std::move(description.notes);
    return saved;
}

void describe_entry(Entry& entry, std::span<const Line> lines, const LevelText& text) {
    Description description(lines);
    description.read(text.above, {FieldName::title}, true);
    description.read(text.below, {FieldName::title}, true);
    if (text.title) {
        const std::string_view heading = remark_in(lines[*text.title].text);
        if (description.title.empty()) {
            description.title = heading;
            description.source.title = lines[*text.title].number;
        } else if (heading != description.title) {
            description.notes.insert(
                0, std::string(heading) + (description.notes.empty() ? "" : "\n"));
        }
    }
    entry.title = std::move(description.title);
    entry.author = std::move(description.author);
    entry.notes = std::move(description.notes);
    entry.source.title = description.source.title;
    entry.source.author = description.source.author;
    for (const MovesText& moves : text.move_lists) {
        entry.solutions.push_back(saved_moves(lines, moves));
    }
}

}  // namespace

Collection describe_boards(std::span<const Line> lines, FoundBoards boards, bool expects_weights) {
    take_number_lines(lines, boards, expects_weights);
    Collection collection{.entries = std::move(boards.entries)};
    const FileText text = share_out_text(lines, boards.places);
    Description header(lines);
    header.read(text.header, {FieldName::collection, FieldName::title}, true);
    collection.title = std::move(header.title);
    collection.author = std::move(header.author);
    collection.notes = std::move(header.notes);
    for (std::size_t index = 0; index < collection.entries.size(); ++index) {
        Entry& entry = collection.entries[index];
        describe_entry(entry, lines, text.levels[index]);
        if (!entry.solutions.empty()) {
            collection.format = Format::sok;
        }
    }
    return collection;
}

}  // namespace sokoscope::formats
