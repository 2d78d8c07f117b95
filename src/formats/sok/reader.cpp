#include <algorithm>
#include <optional>
#include <utility>

#include "formats/sok/sok.h"
#include "text/strings.h"

// The last step of reading a text: which level each line between the boards belongs to. The SOK
// rule puts a title above its board and fields below it. Many files do the opposite, and one gap
// between two boards cannot show which. So the habit is judged from the whole file.
namespace sokoscope::formats {
namespace {

struct MovesText {
    std::optional<std::size_t> title;
    LineRange moves;
    LineRange notes;
};

// All that is said about one level.
struct LevelText {
    std::optional<std::size_t> title;  // A line that is the title and nothing else.
    LineRange above;
    LineRange below;
    std::vector<MovesText> move_lists;
};

class TextSharer {
public:
    TextSharer(std::span<const Line> lines, std::span<const LineRange> boards)
        : header{0, boards.front().begin}, levels(boards.size()), lines_(lines), boards_(boards) {
        for (std::size_t level = 0; level < boards_.size(); ++level) {
            find_move_lists(level);
        }
        const bool follow = titles_follow_boards();
        const bool lead = fields_lead_boards();
        for (std::size_t level = 0; level < boards_.size() && !follow; ++level) {
            claim_text_above(level, lead);
        }
        if (!follow && !levels[0].title && levels[0].above.empty() && header_ends_with_title()) {
            levels[0].title = --header.end;
        }
        for (LevelText& level : levels) {
            if (!level.title && starts_with_title(level.below) &&
                (follow || is_remark_under_board(level.below.begin))) {
                level.title = level.below.begin++;
            }
        }
    }

    LineRange header;
    std::vector<LevelText> levels;

private:
    bool touches_previous(std::size_t at) const { return formats::touches_previous(lines_, at); }
    bool is_ruler(std::size_t at) const { return has_only(lines_[at].text, " \t-_=*#;~+"); }
    bool is_remark(std::size_t at) const { return trimmed(lines_[at].text).starts_with(';'); }
    bool can_be_title(std::size_t at) const { return !lines_[at].is_sok_text() && !is_ruler(at); }

    bool starts_with_title(LineRange text) const {
        return !text.empty() && can_be_title(text.begin);
    }

    // By the SOK rule, the last line is a title if it is the only one, or a blank line is above it.
    // A ruler or an empty remark counts as a blank line.
    bool ends_with_title(LineRange text) const {
        return !text.empty() && can_be_title(text.end - 1) &&
               (text.size() == 1 || !touches_previous(text.end - 1) ||
                lines_[text.end - 2].kind == LineKind::weights ||
                (text.begin > 0 && is_ruler(text.end - 2)));
    }

    // If the second board has its title just above it, the header ends with the first title.
    bool header_ends_with_title() const {
        const auto second = boards_.size() > 1 ? levels[1].title : std::nullopt;
        if (header.empty() || !can_be_title(header.end - 1)) {
            return false;
        }
        return is_numbered({header.end - 1, header.end}) ||
               (second && *second + 1 == boards_[1].begin &&
                ((is_remark(*second) && is_remark(header.end - 1)) ||
                 (header.size() > 1 && is_ruler(header.end - 2))));
    }

    bool is_remark_under_board(std::size_t at) const {
        return touches_previous(at) && is_remark(at);
    }

    bool has_title_field(LineRange text) const {
        return std::ranges::count(text.of(lines_), LineKind::title, &Line::kind) > 0;
    }

    LineRange last_paragraph(LineRange text) const {
        std::size_t begin = text.empty() ? text.end : text.end - 1;
        while (begin > text.begin && touches_previous(begin)) {
            --begin;
        }
        return {begin, text.end};
    }

    // The text that ends where the level's board begins.
    LineRange& text_before(std::size_t level) {
        return level == 0 ? header : last_text_of(levels[level - 1]);
    }

    static LineRange& last_text_of(LevelText& level) {
        return level.move_lists.empty() ? level.below : level.move_lists.back().notes;
    }

    // "Dull" and "L2" are spelt like moves, but they are titles if they stand where titles do.
    bool is_title_spelt_like_moves(LineRange moves, LineRange text_above, std::size_t level) const {
        const std::string_view text = trimmed(lines_[moves.begin].text);
        if (moves.size() > 1 || !lines_[moves.begin].label().empty() ||
            (!text_above.empty() && is_moves_heading(lines_[text_above.end - 1]))) {
            return false;
        }
        const bool before_board =
            level + 1 < boards_.size() && moves.end == boards_[level + 1].begin;
        const bool word = text.size() <= 6 && has_only(text.substr(1), "lurd") &&
                          has_only(text.substr(0, 1), "LURD");
        const bool first_is_titled = ends_with_title(header);
        return is_digit(text.back()) || (before_board && word && first_is_titled &&
                                         (text_above.empty() || !touches_previous(moves.begin)));
    }

    void find_move_lists(std::size_t index) {
        LevelText& level = levels[index];
        const std::size_t end =
            index + 1 < boards_.size() ? boards_[index + 1].begin : lines_.size();
        level.below = {boards_[index].end, end};
        for (std::size_t at = level.below.begin; at < end;) {
            LineRange moves{at, ++at};
            if (lines_[moves.begin].kind != LineKind::moves) {
                continue;
            }
            while (at < end && lines_[at].kind == LineKind::moves && touches_previous(at) &&
                   lines_[at].label().empty()) {
                moves.end = ++at;
            }
            LineRange& text = last_text_of(level);
            const LineRange above{text.begin, moves.begin};
            if (is_title_spelt_like_moves(moves, above, index)) {
                continue;
            }
            const bool titled = !above.empty() && lines_[moves.begin].label().empty() &&
                                (ends_with_title(above) || is_moves_heading(lines_[above.end - 1]));
            text.end = titled ? above.end - 1 : above.end;
            const auto title = titled ? std::optional(text.end) : std::nullopt;
            level.move_lists.push_back({title, moves, {moves.end, end}});
        }
    }

    // Whether every board has a line below it that is unlikely to be the title of the next board.
    bool titles_follow_boards() {
        bool all_touch = true;
        bool some_detached_from_next = false;
        for (std::size_t level = 0; level < boards_.size(); ++level) {
            const LineRange below = levels[level].below;
            const bool is_last = level + 1 == boards_.size();
            const LineRange before = is_last ? LineRange() : text_before(level + 1);
            if (!starts_with_title(below) || has_title_field(below) ||
                (ends_with_title(before) && before.end - 1 != below.begin)) {
                return false;
            }
            all_touch = all_touch && touches_previous(below.begin);
            some_detached_from_next |= !is_last && !touches_previous(below.begin + 1);
        }
        if (ends_with_title(header) || is_numbered(last_paragraph(header))) {
            return all_touch && some_detached_from_next;
        }
        const std::string_view last = trimmed(lines_[levels.back().below.begin].text);
        return all_touch || last.starts_with(';') || is_numbered(levels.back().below);
    }

    // Whether "Title:" stands above the first board, and not below the last.
    bool fields_lead_boards() {
        if (!has_title_field(last_paragraph(header)) || has_title_field(levels.back().below)) {
            return false;
        }
        for (std::size_t level = 1; level < boards_.size(); ++level) {
            const LineRange paragraph = last_paragraph(text_before(level));
            if (has_title_field(paragraph) &&
                (!touches_previous(paragraph.begin) || touches_previous(paragraph.end))) {
                return true;
            }
        }
        return boards_.size() == 1;
    }

    // Whether it starts with a line such as "; 12" or "Level 12".
    bool is_numbered(LineRange paragraph) const {
        const std::string_view text = paragraph.empty() ? "" : lines_[paragraph.begin].remark();
        const std::size_t start = starts_with_any_case(text, "level") ? 5 : 0;
        return whole_number_in(trimmed(text.substr(start))).has_value();
    }

    void claim_text_above(std::size_t index, bool fields_lead) {
        LevelText& level = levels[index];
        LineRange& text = text_before(index);
        const LineRange paragraph = last_paragraph(text);
        // A level that has its title above needs none below.
        const bool clings_to_previous = touches_previous(paragraph.begin) &&
                                        !touches_previous(text.end) &&
                                        (index == 0 || !levels[index - 1].title);
        if (fields_lead && has_title_field(paragraph)) {
            level.above = paragraph;
            text.end = paragraph.begin;
        } else if (ends_with_title(text)) {
            if (!(clings_to_previous && is_remark_under_board(text.end - 1))) {
                level.title = --text.end;
            }
        } else if (is_numbered(paragraph) && !clings_to_previous) {
            level.title = paragraph.begin;
            level.above = {paragraph.begin + 1, paragraph.end};
            text.end = paragraph.begin;
        }
    }

    std::span<const Line> lines_;
    std::span<const LineRange> boards_;
};

// Fields that are not asked for stay in the notes, and so does a second field of one name.
void take_fields(std::span<const Line> lines, std::initializer_list<LineKind> wanted,
                 Entry& entry) {
    using enum LineKind;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const Line& line = lines[at];
        int& source = line.kind == author ? entry.source.author : entry.source.title;
        const std::string_view note = line.kind == comment ? line.text
                                      : line.kind == comment_start || line.kind == comment_end
                                          ? line.value()
                                          : line.remark();
        if (source == 0 && std::ranges::count(wanted, line.kind) > 0) {
            (line.kind == author ? entry.author : entry.title) = line.value();
            source = line.number;
        } else if (line.kind != weights && !note.empty()) {
            const bool is_new_paragraph = at > 0 && !touches_previous(lines, at);
            entry.notes.append(entry.notes.empty() ? "" : is_new_paragraph ? "\n\n" : "\n") += note;
        }
    }
}

SavedMoves saved_moves(std::span<const Line> lines, const MovesText& text) {
    Entry described;
    take_fields(text.notes.of(lines), {}, described);
    SavedMoves saved{
        std::string(text.title ? lines[*text.title].remark() : lines[text.moves.begin].label()), "",
        std::move(described.notes)};
    for (const Line& line : text.moves.of(lines)) {
        saved.moves += as_typed(line.value());
    }
    std::erase_if(saved.moves, [](char c) { return c == ' ' || c == '\t'; });
    return saved;
}

void describe_entry(Entry& entry, std::span<const Line> lines, const LevelText& text) {
    take_fields(text.above.of(lines), {LineKind::title, LineKind::author}, entry);
    take_fields(text.below.of(lines), {LineKind::title, LineKind::author}, entry);
    const std::string heading(text.title ? lines[*text.title].remark() : entry.title);
    if (text.title && entry.title.empty()) {
        entry.title = heading;
        entry.source.title = lines[*text.title].number;
    } else if (heading != entry.title) {
        entry.notes.insert(0, heading + (entry.notes.empty() ? "" : "\n"));
    }
    for (const MovesText& moves : text.move_lists) {
        entry.solutions.push_back(saved_moves(lines, moves));
    }
}

}  // namespace

Collection describe_boards(std::span<const Line> lines, FoundBoards boards, bool expects_weights) {
    take_number_lines(lines, boards, expects_weights);
    const TextSharer text(lines, boards.places);
    Entry all;
    take_fields(text.header.of(lines), {LineKind::collection, LineKind::title, LineKind::author},
                all);
    Collection collection{"",         Format::xsb, all.title,
                          all.author, all.notes,   std::move(boards.entries)};
    for (std::size_t index = 0; index < text.levels.size(); ++index) {
        describe_entry(collection.entries[index], lines, text.levels[index]);
        collection.format = text.levels[index].move_lists.empty() ? collection.format : Format::sok;
    }
    return collection;
}

}  // namespace sokoscope::formats
