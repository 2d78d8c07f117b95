#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/collection.h"
#include "model/notices.h"
#include "model/play/records.h"
#include "model/play/shortening.h"

namespace sokoscope {

// A solution or a saved game that can be loaded.
struct KeptLine {
    enum class Kind : std::uint8_t { own_best, helped_best, shortened, bookmark, from_file };

    Kind kind = Kind::own_best;
    std::string title;
    Replay played;
    bool helped = true;
    std::string notes;
    std::string trouble;       // Why some of a file's moves cannot be played.
    bool is_backward = false;  // It is an unfinished backward game.

    bool wins() const { return played.solved && played.pushes > 0; }
    bool can_be_forgotten() const { return kind != Kind::from_file; }
};

// The player's record of every board. One board at a time is open.
class Logbook {
public:
    const PlayRecords& records() const { return records_; }
    void restore(PlayRecords records);

    void turn_to(const Level& level, std::vector<SavedMoves> in_its_file);
    const std::string& key() const { return key_; }  // It is empty while no board is open.

    const BestSolutions& best() const { return own_; }
    const BestSolutions& best_with_help() const { return helped_; }
    // Returns true if it is a new best. Wins with and without help are compared separately.
    bool note_win(const std::string& lurd, bool helped);

    bool has_bookmark(std::string_view lurd) const;
    void set_bookmark(const std::string& lurd, Bookmark bookmark);

    // The bests, the bookmarks, and then the file's solutions and snapshots.
    const std::vector<KeptLine>& lines();

    // The one of those that wins in the fewest moves. Empty if none does.
    std::string shortest_win();
    // The fewest moves and the fewest pushes among the solutions that came with the level.
    const BestSolutions& best_known();

    // Until another board is opened, the last line that was forgotten can be brought back.
    void forget(KeptLine line);
    bool can_bring_back() const { return forgotten_.has_value(); }
    void bring_back();

    // Each shorter solution is recorded at once as a win with help, so stopping loses nothing.
    void shorten(const KeptLine& line, Metric metric);
    void stop_shortening(Notices& notices);
    const Shortening& shortening() const { return shortening_; }
    void update(Notices& notices);

    bool list_open = false;

private:
    void write_bests();
    void list_bests(const BestSolutions& best, KeptLine::Kind kind);
    void list(KeptLine line, std::string_view moves);
    void play_reverse_moves(KeptLine& line, std::string_view moves) const;

    PlayRecords records_;
    std::string key_;
    std::optional<Level> level_;
    std::vector<SavedMoves> in_file_;
    BestSolutions own_;  // These two have been replayed.
    BestSolutions helped_;
    BestSolutions known_;  // It is found with the lines.
    std::optional<std::vector<KeptLine>> lines_;
    std::optional<KeptLine> forgotten_;
    Shortening shortening_;
    std::string shortened_;  // Its last result, even if that is not a best.
};

}  // namespace sokoscope
