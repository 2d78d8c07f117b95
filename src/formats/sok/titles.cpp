#include "formats/sok/titles.h"

#include <algorithm>

#include "text/strings.h"

// The SOK rule puts a title above its board and fields below it. Many files do the opposite, and
// one gap between two boards cannot show which. So the habit is judged from the whole file.
namespace sokoscope::formats {
namespace {

class TextSharer {
public:
    TextSharer(std::span<const Line> lines, std::span<const LineRange> boards)
        : lines_(lines), boards_(boards) {}

    FileText share() {
        file_.header = {0, boards_.front().begin};
        file_.levels.resize(boards_.size());
        for (std::size_t level = 0; level < boards_.size(); ++level) {
            find_move_lists(level);
        }
        const bool follow = titles_follow_boards();
        const bool lead = fields_lead_boards();
        for (std::size_t level = 0; level < boards_.size(); ++level) {
            if (!follow) {
                claim_text_above(level, lead);
            }
        }
        if (LevelText& first = file_.levels.front();
            !follow && !first.title && first.above.empty() && header_ends_with_title()) {
            first.title = --file_.header.end;
        }
        for (LevelText& level : file_.levels) {
            if (!level.title && starts_with_title(level.below) &&
                (follow || is_remark_under_board(level.below.begin))) {
                level.title = level.below.begin++;
            }
        }
        return std::move(file_);
    }

private:
    bool touches_previous(std::size_t at) const {
        return at > 0 && at < lines_.size() && gap_above(lines_, at) == 0;
    }

    bool is_ruler(std::size_t at) const { return has_only(lines_[at].text, " \t-_=*#;~+"); }
    bool is_weights(std::size_t at) const {
        const auto field = field_in(lines_[at].text);
        return field && field->name == FieldName::weights;
    }
    bool is_remark(std::size_t at) const { return trimmed(lines_[at].text).starts_with(';'); }

    bool can_be_title(std::size_t at) const {
        const Line& line = lines_[at];
        return line.kind != LineKind::field && line.kind != LineKind::comment && !is_ruler(at);
    }

    bool starts_with_title(LineRange text) const {
        return !text.empty() && can_be_title(text.begin);
    }

    // By the SOK rule, the last line is a title if it is the only one, or a blank line is above it.
    // A ruler or an empty remark counts as a blank line.
    bool ends_with_title(LineRange text) const {
        return !text.empty() && can_be_title(text.end - 1) &&
               (text.size() == 1 || !touches_previous(text.end - 1) || is_weights(text.end - 2) ||
                (text.begin > 0 && is_ruler(text.end - 2)));
    }

    // If the second board has its title just above it, the header ends with the first title.
    bool header_ends_with_title() const {
        const LineRange header = file_.header;
        const auto second = boards_.size() > 1 ? file_.levels[1].title : std::nullopt;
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
        const auto lines = lines_.subspan(text.begin, text.size());
        return std::ranges::any_of(lines, [](const Line& line) {
            return line.kind == LineKind::field && field_in(line.text)->name == FieldName::title;
        });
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
        return level == 0 ? file_.header : last_text_of(file_.levels[level - 1]);
    }

    static LineRange& last_text_of(LevelText& level) {
        return level.move_lists.empty() ? level.below : level.move_lists.back().notes;
    }

    // "Dull" and "L2" are spelt like moves, but they are titles if they stand where titles do.
    bool is_title_spelt_like_moves(LineRange moves, LineRange text_above, std::size_t level) const {
        const std::string_view text = trimmed(lines_[moves.begin].text);
        if (moves.size() > 1 || moves_after_heading(text) ||
            (!text_above.empty() && is_moves_heading(lines_[text_above.end - 1].text))) {
            return false;
        }
        const bool before_board =
            level + 1 < boards_.size() && moves.end == boards_[level + 1].begin;
        const bool word = text.size() <= 6 && has_only(text.substr(1), "lurd") &&
                          has_only(text.substr(0, 1), "LURD");
        const bool first_is_titled = ends_with_title(file_.header);
        return is_digit(text.back()) || (before_board && word && first_is_titled &&
                                         (text_above.empty() || !touches_previous(moves.begin)));
    }

    void find_move_lists(std::size_t index) {
        LevelText& level = file_.levels[index];
        const std::size_t end =
            index + 1 < boards_.size() ? boards_[index + 1].begin : lines_.size();
        level.below = {boards_[index].end, end};
        for (std::size_t at = level.below.begin; at < end;) {
            LineRange moves{at, ++at};
            if (lines_[moves.begin].kind != LineKind::moves) {
                continue;
            }
            while (at < end && lines_[at].kind == LineKind::moves && touches_previous(at) &&
                   !moves_after_heading(lines_[at].text)) {
                moves.end = ++at;
            }
            LineRange& text = last_text_of(level);
            const LineRange above{text.begin, moves.begin};
            if (is_title_spelt_like_moves(moves, above, index)) {
                continue;
            }
            const bool titled =
                !above.empty() && !moves_after_heading(lines_[moves.begin].text) &&
                (ends_with_title(above) || is_moves_heading(lines_[above.end - 1].text));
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
            const LineRange below = file_.levels[level].below;
            if (!starts_with_title(below) || has_title_field(below)) {
                return false;
            }
            all_touch = all_touch && touches_previous(below.begin);
            if (level + 1 < boards_.size()) {
                const LineRange before = text_before(level + 1);
                if (ends_with_title(before) && before.end - 1 != below.begin) {
                    return false;
                }
                some_detached_from_next =
                    some_detached_from_next || !touches_previous(below.begin + 1);
            }
        }
        if (ends_with_title(file_.header) || is_numbered(last_paragraph(file_.header))) {
            return all_touch && some_detached_from_next;
        }
        const std::string_view last = trimmed(lines_[file_.levels.back().below.begin].text);
        return all_touch || last.starts_with(';') || is_numbered(file_.levels.back().below);
    }

    // Whether "Title:" stands above the first board, and not below the last.
    bool fields_lead_boards() {
        if (!has_title_field(last_paragraph(file_.header)) ||
            has_title_field(file_.levels.back().below)) {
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
        if (paragraph.empty()) {
            return false;
        }
        std::string_view text = remark_in(lines_[paragraph.begin].text);
        if (starts_with_any_case(text, "level")) {
            text = trimmed(text.substr(std::string_view("level").size()));
        }
        return !text.empty() && std::ranges::all_of(text, is_digit);
    }

    void claim_text_above(std::size_t index, bool fields_lead) {
        LevelText& level = file_.levels[index];
        LineRange& text = text_before(index);
        const LineRange paragraph = last_paragraph(text);
        // A level that has its title above needs none below.
        const bool clings_to_previous = touches_previous(paragraph.begin) &&
                                        !touches_previous(text.end) &&
                                        (index == 0 || !file_.levels[index - 1].title);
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
    FileText file_;
};

}  // namespace

FileText share_out_text(std::span<const Line> lines, std::span<const LineRange> boards) {
    return TextSharer(lines, boards).share();
}

}  // namespace sokoscope::formats
