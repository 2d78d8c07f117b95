#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "host/job.h"
#include "model/import/tile_naming.h"

namespace sokoscope {

class Editor;
class Workspace;

// By the file's first bytes, whatever its name.
bool is_screenshot(const std::string& path);

// From a screenshot of some other game to a draft in the editor.
class ScreenshotImport {
public:
    enum class Stage : std::uint8_t { closed, grid, names };

    // More kinds of tile than this cannot be a Sokoban board.
    static constexpr int most_groups = 60;
    static constexpr float least_tolerance = 6;
    static constexpr float most_tolerance = 70;

    ScreenshotImport(Workspace& workspace, Editor& editor)
        : workspace_(workspace), editor_(editor) {}

    Stage stage = Stage::closed;
    TileNaming naming;

    // Reads the file and guesses the grid, on a worker. A failure becomes a notice.
    void open(const std::string& path);
    void close();
    void update();
    bool busy() const { return job_.pending(); }

    // Null until the first file is read. Another file gives another pointer.
    std::shared_ptr<const capture::Screenshot> picture() const;
    const capture::Lattice& lattice() const { return lattice_; }
    float tolerance() const { return tolerance_; }
    bool grid_fits() const { return !naming.groups().empty(); }

    // Guesses the grid again, within an outline that may be a little off.
    void mark_corners(capture::Lattice outline);
    // Takes the lattice as it is, unless it is too small or has too many tiles.
    void adjust(const capture::Lattice& lattice);
    // Ignored if it would make too many groups.
    void set_tolerance(float tolerance);

    // Hands the level to the editor and goes there.
    void finish();

private:
    struct Source;
    struct Fit;

    void regroup();

    Workspace& workspace_;
    Editor& editor_;
    std::shared_ptr<const Source> source_;
    capture::Lattice lattice_;
    float tolerance_ = capture::default_tolerance;
    Job<Fit> job_;
};

}  // namespace sokoscope
