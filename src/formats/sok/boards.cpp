#include "formats/sok/boards.h"

#include <algorithm>

#include "formats/limits.h"
#include "formats/run_length.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

bool may_be_row(const SokLine& line) {
    return line.kind == LineKind::row || line.kind == LineKind::doubtful ||
           line.kind == LineKind::damaged;
}

// Lines in a row that may all be rows.
struct RowRun : LineRange {
    bool has_player = false;
};

struct PlacedBoard : XsbBoard {
    LineRange place;
};

class BoardFinder {
public:
    explicit BoardFinder(std::span<const SokLine> lines) : lines_(lines) { find_runs(); }

    FoundBoards find() {
        std::size_t unclaimed = 0;
        for (std::size_t at = 0; at < runs_.size(); at = std::max(at + 1, unclaimed)) {
            if (!runs_[at].has_player) {
                continue;
            }
            auto board = board_in(runs_[at]);
            LineRange used{at, at + 1};
            if (board && board->outline.open()) {
                used = join_fragments(*board, at, unclaimed);
            }
            add_boards_in(unclaimed, used.begin);
            add(std::move(board));
            unclaimed = used.end;
        }
        add_boards_in(unclaimed, runs_.size());
        return {entries_.take(), std::move(places_)};
    }

private:
    void find_runs() {
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (!may_be_row(lines_[at])) {
                continue;
            }
            if (runs_.empty() || runs_.back().end != at || gap_above(lines_, at) > 0) {
                runs_.push_back({{at, at}});
            }
            RowRun& run = runs_.back();
            run.end = at + 1;
            run.has_player = run.has_player || has_any_of(as_typed(lines_[at].text), "@+pP");
        }
    }

    std::span<const SokLine> lines_in(LineRange range) const {
        return lines_.subspan(range.begin, range.size());
    }

    PlacedBoard read(LineRange place) const {
        // Far too large a board is refused before its rows are copied.
        const auto length = [](const SokLine& line) { return line.text.size(); };
        const SokLine widest = std::ranges::max(lines_in(place), {}, length);
        const bool far_too_wide =
            length(widest) > max_board_symbols && has_only(widest.text, "#.$*@+");
        if (far_too_wide || place.size() > 4 * max_board_side) {
            return {{oversized_entry(length(widest), place.size(), lines_[place.begin].number)},
                    place};
        }
        std::vector<Row> rows;
        rows.reserve(place.size());
        for (const SokLine& line : lines_in(place)) {
            rows.push_back({std::string(line.text), line.number});
        }
        return {read_xsb_board(std::move(rows)), place};
    }

    // A row of boxes on goals is decoration, but stars that overshoot the board rule the text off.
    bool is_sure_row(std::size_t at, std::size_t inward) const {
        const std::string_view text = lines_[at].text;
        const bool is_ruler =
            text.size() > lines_[inward].text.size() + 2 && has_only(trimmed(text), "*");
        return lines_[at].kind == LineKind::row && !is_ruler;
    }

    LineRange sure_rows_in(LineRange run) const {
        while (!run.empty() && !is_sure_row(run.begin, std::min(run.begin + 1, run.end - 1))) {
            ++run.begin;
        }
        while (run.size() > 1 && !is_sure_row(run.end - 1, run.end - 2)) {
            --run.end;
        }
        return run;
    }

    // Rulers, and banners with words in a frame of '#', are part of the text.
    bool is_board(LineRange place) const {
        std::size_t walled = 0;
        std::size_t strange = 0;
        bool has_pieces = false;
        bool has_words = false;
        for (const SokLine& line : lines_in(place)) {
            const std::string text = as_typed(line.text);
            const bool is_row = line.kind == LineKind::row;
            const bool wordy = line.kind == LineKind::damaged && has_word(text);
            walled += is_row && has_any_of(text, "#W") ? 1 + count_of(text, "|") : 0;
            strange += line.kind == LineKind::damaged && !wordy ? 1 : 0;
            has_pieces = has_pieces || (is_row && has_any_of(text, "@+$.pPb"));
            has_words = has_words || wordy;
            if (walled > 0 && has_pieces) {
                return true;
            }
        }
        return !has_words && walled + strange >= 3;
    }

    std::optional<PlacedBoard> board_in(LineRange run) const {
        const LineRange sure = sure_rows_in(run);
        PlacedBoard board = read(sure.empty() ? run : sure);
        const auto is_damaged = [&](std::size_t at) {
            return !board.entry.valid() && lines_[at].kind == LineKind::damaged;
        };
        LineRange place = board.place;
        if (place.begin > run.begin &&
            (board.outline.open_above() || is_damaged(place.begin - 1))) {
            place.begin = run.begin;
        }
        if (place.end < run.end && (board.outline.open_below() || is_damaged(place.end))) {
            place.end = run.end;
        }
        if (place.size() != board.place.size()) {
            board = read(place);
        }
        if (board.entry.valid() || is_board(place) || is_wall_free_attempt(place)) {
            return board;
        }
        return std::nullopt;
    }

    // "@$" is a level with no goal, and so is "@$999999." with too long a row.
    bool is_wall_free_attempt(LineRange place) const {
        const auto has = [&](std::string_view symbols) {
            return std::ranges::any_of(lines_in(place), [&](const SokLine& line) {
                return !has_word(line.text) && !has_any_of(line.text, ";") &&
                       has_any_of(as_typed(line.text), symbols);
            });
        };
        const auto has_count = [](const SokLine& line) {
            const RunSize size = measure_runs(line.text);
            return line.kind == LineKind::row && has_any_of(line.text, "#") &&
                   (size.fault == RunFault::too_deep ||
                    size.symbols > std::max<std::size_t>(line.text.size(), max_board_side));
        };
        return (has("@") && has("$.")) || std::ranges::any_of(lines_in(place), has_count);
    }

    // Whether only one line, blank or unexplained, parts run `at` from the run before it.
    bool nearly_touches_previous(std::size_t at) const {
        const std::size_t above = runs_[at - 1].end - 1;
        const std::size_t below = runs_[at].begin;
        if (lines_[below].number - lines_[above].number != 2) {
            return false;
        }
        const SokLine& between = lines_[above + 1];
        return above + 1 == below ||
               (between.kind != LineKind::field && !trimmed(between.text).starts_with(';') &&
                !has_word(between.text));
    }

    // An open board beside rows that have no player is most likely one board, cut by a stray line
    // or pasted with double spacing. Returns the runs that the board now covers.
    LineRange join_fragments(PlacedBoard& board, std::size_t at, std::size_t unclaimed) const {
        LineRange runs{at, at + 1};
        while (board.outline.open_above() && runs.begin > unclaimed &&
               nearly_touches_previous(runs.begin)) {
            --runs.begin;
        }
        while (board.outline.open_below() && runs.end < runs_.size() &&
               !runs_[runs.end].has_player && nearly_touches_previous(runs.end)) {
            ++runs.end;
        }
        if (runs.size() == 1) {
            return runs;
        }
        PlacedBoard whole = read({runs_[runs.begin].begin, runs_[runs.end - 1].end});
        if (whole.outline.open()) {
            board.entry.warnings.emplace_back(
                "the board is open, and a blank line parts it from more rows");
            return {at, at + 1};
        }
        if (whole.entry.valid()) {
            whole.entry.warnings.emplace_back("blank lines inside the board were left out");
        }
        board = std::move(whole);
        return runs;
    }

    void add_boards_in(std::size_t first_run, std::size_t end_run) {
        for (std::size_t at = first_run; at < end_run; ++at) {
            add(board_in(runs_[at]));
        }
    }

    void add(std::optional<PlacedBoard> board) {
        if (board) {
            const LineRange place = board->place;
            board->entry.source = {lines_[place.begin].number, lines_[place.end - 1].number};
            entries_.add(std::move(board->entry));
            places_.push_back(place);
        }
    }

    std::span<const SokLine> lines_;
    std::vector<RowRun> runs_;
    EntryList entries_;
    std::vector<LineRange> places_;
};

}  // namespace

FoundBoards find_boards(std::span<const SokLine> lines) {
    return BoardFinder(lines).find();
}

FoundBoards with_adapted(std::span<const SokLine> lines, FoundBoards boards,
                         std::vector<Entry> adapted) {
    FoundBoards merged;
    std::size_t next = 0;
    const auto keep_boards_before = [&](std::size_t line) {
        for (; next < boards.places.size() && boards.places[next].end <= line; ++next) {
            merged.entries.push_back(std::move(boards.entries[next]));
            merged.places.push_back(boards.places[next]);
        }
    };
    const auto index_of = [&](int number) -> std::size_t {
        return std::ranges::lower_bound(lines, number, {}, &SokLine::number) - lines.begin();
    };
    for (Entry& entry : adapted) {
        const LineRange place{index_of(entry.source.first_row),
                              index_of(entry.source.last_row + 1)};
        if (place.empty() || lines[place.begin].kind == LineKind::comment) {
            continue;
        }
        keep_boards_before(place.begin);
        while (next < boards.places.size() && boards.places[next].begin < place.end) {
            ++next;
        }
        merged.entries.push_back(std::move(entry));
        merged.places.push_back(place);
    }
    keep_boards_before(lines.size());
    return merged;
}

}  // namespace sokoscope::formats
