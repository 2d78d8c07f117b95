#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "capture/board_reading.h"
#include "host/job.h"
#include "model/arrival.h"
#include "model/import/role_choice.h"

namespace sokoscope {

class Editor;
class Library;
class Workspace;

// Makes a level from a text in unknown symbols, or from a screenshot of another game.
class Importer {
public:
    enum class Stage : std::uint8_t { closed, looking, grid, roles };

    static constexpr float least_tolerance = 6;
    static constexpr float most_tolerance = 70;

    Importer(Workspace& workspace, Library& library, Editor& editor)
        : workspace_(workspace), library_(library), editor_(editor) {}

    Stage stage = Stage::closed;
    RoleChoice choice;
    std::vector<capture::Skin> skins;  // The tile sets that the user confirmed, newest first.

    // Reads the source in the background, and guesses what each symbol or tile means. A failure
    // becomes a notice.
    void open(Arrival source);
    void close();
    void update();
    bool busy() const { return job_.pending() || is_stale_; }

    bool is_doubtful() const { return is_doubtful_; }

    // These three are for a text.
    const std::vector<std::string>& symbols() const { return symbols_; }
    std::size_t level_count() const { return level_count_; }
    std::string legend() const;

    // These are for a picture. The pointer is null for a text, and changes with each new picture.
    std::shared_ptr<const capture::Screenshot> picture() const;
    const capture::Lattice& lattice() const { return lattice_; }
    float tolerance() const { return tolerance_; }
    bool is_known_game() const { return skin_.has_value(); }
    // Looks for the board again, within an outline that may be a little off.
    void mark_corners(capture::Lattice outline);
    // Uses exactly this grid of tiles, unless it is too small or has too many tiles.
    void adjust(const capture::Lattice& lattice);
    void set_tolerance(float tolerance);

    // Both of these remember the roles for the next import.
    void open_levels();
    void open_in_editor();

private:
    struct Picture;
    struct Guess;

    void remember_roles();
    std::string title() const;

    Workspace& workspace_;
    Library& library_;
    Editor& editor_;
    Arrival source_;
    bool is_doubtful_ = false;
    std::vector<std::string> symbols_;
    std::size_t level_count_ = 1;
    std::shared_ptr<const Picture> picture_;
    capture::Lattice lattice_;
    float tolerance_ = capture::default_tolerance;
    std::optional<float> chosen_tolerance_;
    std::optional<std::size_t> skin_;
    bool is_stale_ = false;  // The lattice or the tolerance has changed since the last guess began.
    Job<Guess> job_;
};

}  // namespace sokoscope
