#include <algorithm>
#include <string>
#include <utility>

#include "classroom/trace/trace_builder.h"

namespace sokoscope {
namespace {

// Finds the pieces of printed boards on the level's. Goals are not compared, because programs often
// lose them.
class BoardReader {
public:
    explicit BoardReader(TraceBuilder& builder)
        : builder_(builder), board_(builder.trace.level().board) {}

    void read() {
        using enum PrintedLine::Form;
        // A level with no wall round it may have a row of bare floor.
        const bool is_open = std::ranges::any_of(board_.floor_cells(),
                                                 [&](Cell cell) { return board_.x_of(cell) == 0; });
        PrintedLines lines = builder_.printed_lines();
        for (const PrintedLine* line = lines.next(); line != nullptr; line = lines.next()) {
            if (line->form == row ||
                (line->form == ruler && is_open && std::ssize(line->text) == board_.width())) {
                add_row(*line);
                continue;
            }
            finish_board();
            // An h belongs to the last board, unless a blank line lies between them.
            board_is_near_ = board_is_near_ && line->form != blank;
            if (line->h) {
                std::vector<TraceLine>& read = builder_.trace.lines;
                builder_.note_h(board_is_near_ && !read.back().has_h() ? read.back() : next_,
                                *line);
            } else if (line->form != values && !builder_.pass_over(*line)) {
                return;
            }
        }
        finish_board();
    }

private:
    void add_row(const PrintedLine& line) {
        // Boards may follow each other with nothing between them.
        if (!rows_.empty() && rows_.size() % board_.height() == 0 && line.text == rows_.front() &&
            rows_.back().find_first_of("@+$*") == std::string::npos &&
            rows_[1 % rows_.size()] != rows_.back()) {
            finish_board();
        }
        next_.number = rows_.empty() ? line.number : next_.number;
        if (rows_.size() <= max_grid_side) {
            rows_.emplace_back(line.text);
        }
        builder_.note_h(next_, line);
    }

    void finish_board() {
        if (rows_.size() > 1 || (rows_.size() == 1 && board_.height() == 1)) {
            if (builder_.trace.lines.empty()) {
                align();
            }
            Position position;
            std::size_t players = 0;
            for_each_symbol([&](Cell cell, char symbol) {
                if (symbol == '@' || symbol == '+') {
                    position.player = cell;
                    ++players;
                } else if ((symbol == '$' || symbol == '*') &&
                           !std::ranges::binary_search(board_.outside_boxes(), cell)) {
                    position.boxes.push_back(cell);
                }
            });
            TraceLine& line = builder_.add_line(0) = std::exchange(next_, {});
            builder_.place_pieces(line, std::move(position), players);
            board_is_near_ = true;
        }
        rows_.clear();
    }

    // The cell is 0 for a symbol outside the level.
    void for_each_symbol(const auto& visit) const {
        for (int row = 0; row < std::ssize(rows_); ++row) {
            for (int column = 0; column < std::ssize(rows_[row]); ++column) {
                const int x = column + shift_x_;
                const int y = row + shift_y_;
                const bool is_inside =
                    x >= 0 && y >= 0 && x < board_.width() && y < board_.height();
                visit(is_inside ? board_.cell_at(x, y) : Cell{0}, rows_[row][column]);
            }
        }
    }

    // The first board may be indented, or have a ring of wall that an open level lacks.
    void align() {
        const auto fits = [&] {
            std::size_t floor_covered = 0;
            bool same = true;
            for_each_symbol([&](Cell cell, char symbol) {
                same = same && (symbol == '#' ? !board_.is_floor(cell)
                                              : cell == 0 || !board_.is_wall(cell));
                floor_covered += board_.is_floor(cell) && symbol != ' ' ? 1 : 0;
            });
            return same && floor_covered > builder_.trace.level().start.boxes.size();
        };
        constexpr int most_shift = 16;
        for (const int y : {0, -1, 1}) {
            for (int x = 0; x <= 2 * most_shift; ++x) {
                shift_x_ = x % 2 == 0 ? x / 2 : -(x + 1) / 2;
                shift_y_ = y;
                if (fits()) {
                    return;
                }
            }
        }
        throw TraceError("this board is not of the level that was chosen", next_.number);
    }

    TraceBuilder& builder_;
    const Board& board_;
    std::vector<std::string> rows_;
    TraceLine next_;
    bool board_is_near_ = false;
    int shift_x_ = 0;
    int shift_y_ = 0;
};

}  // namespace

void read_boards(TraceBuilder& builder) {
    BoardReader(builder).read();
}

}  // namespace sokoscope
