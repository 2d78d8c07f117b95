#include "model/import/screenshot_import.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

#include "capture/board_outline.h"
#include "capture/edge_profile.h"
#include "capture/lattice_fit.h"
#include "formats/read.h"
#include "model/edit/editor.h"
#include "model/workspace.h"

namespace sokoscope {
namespace {

capture::Ruling ruling_within(capture::Ruling ruling, int picture_side) {
    return {std::clamp<double>(ruling.start, 0, picture_side),
            std::clamp<double>(ruling.end, 0, picture_side)};
}

bool is_usable_ruling(const capture::Ruling& ruling, int picture_side) {
    return ruling.tiles >= 1 && ruling.tiles <= max_grid_side && ruling.pitch() >= 2 &&
           ruling.line(0.5) > 0 && ruling.line(ruling.tiles - 0.5) < picture_side;
}

capture::Screenshot picture_in_file(const std::string& path) {
    const std::string bytes = read_bytes(path);
    try {
        return capture::decode_screenshot(bytes);
    } catch (const std::runtime_error& error) {
        throw FormatError(error.what(), 0, path);
    }
}

}  // namespace

struct ScreenshotImport::Source {
    // A sampler is four times the size of its picture, so it is made again instead of carried.
    struct Plain {
        std::string title;
        capture::Screenshot picture;

        friend Source from_plain(Plain plain) { return Source(std::move(plain)); }
    };

    explicit Source(Plain plain)
        : title(std::move(plain.title)), picture(std::move(plain.picture)), sampler(picture) {}
    friend Plain to_plain(const Source& source) { return {source.title, source.picture}; }

    std::string title;
    capture::Screenshot picture;
    capture::TileSampler sampler;
};

struct ScreenshotImport::Fit {
    struct Fitted {
        std::shared_ptr<const Source> source;  // Only if it is new.
        capture::Lattice lattice;
    };

    std::filesystem::path file;  // Read if there is no source yet.
    std::shared_ptr<const Source> source;
    capture::Lattice outline;

    Fitted run(const std::stop_token& /*stop*/) const {
        if (source) {
            return {nullptr, fit_lattice(source->picture, source->sampler, outline)};
        }
        const auto read = std::make_shared<const Source>(
            Source::Plain{file.stem().string(), picture_in_file(file.string())});
        return {read, fit_lattice(read->picture, read->sampler, guess_outline(read->picture))};
    }
};

bool is_screenshot(const std::string& path) {
    // Looking into a pipe would use up its first bytes.
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return false;
    }
    std::string start(32, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return capture::starts_as_screenshot(start);
}

void ScreenshotImport::open(const std::string& path) {
    close();
    stage = Stage::grid;
    job_.start({.file = path});
}

void ScreenshotImport::close() {
    job_.cancel();
    stage = Stage::closed;
    source_.reset();
    naming = {};
    tolerance_ = capture::default_tolerance;
}

void ScreenshotImport::update() {
    if (const auto path = std::exchange(workspace_.screenshot_to_import, std::nullopt)) {
        open(*path);
    }
    try {
        if (const auto fitted = job_.take()) {
            source_ = fitted->source ? fitted->source : source_;
            lattice_ = fitted->lattice;
            stage = Stage::grid;
            naming = {};
            regroup();
        }
    } catch (const JobFailure& error) {
        workspace_.notices.fail(error.what());
        close();
    }
}

std::shared_ptr<const capture::Screenshot> ScreenshotImport::picture() const {
    return source_ ? std::shared_ptr<const capture::Screenshot>(source_, &source_->picture)
                   : nullptr;
}

void ScreenshotImport::mark_corners(capture::Lattice outline) {
    outline = {ruling_within(outline.columns, source_->picture.width),
               ruling_within(outline.rows, source_->picture.height)};
    if (std::min(outline.columns.length(), outline.rows.length()) < 2 * capture::least_pitch) {
        return;
    }
    job_.start({.source = source_, .outline = outline});
}

void ScreenshotImport::adjust(const capture::Lattice& lattice) {
    if (lattice != lattice_ && is_usable_ruling(lattice.columns, source_->picture.width) &&
        is_usable_ruling(lattice.rows, source_->picture.height)) {
        job_.cancel();
        lattice_ = lattice;
        regroup();
    }
}

void ScreenshotImport::set_tolerance(float tolerance) {
    if (auto groups = group_tiles(source_->sampler, lattice_, tolerance, most_groups)) {
        tolerance_ = tolerance;
        naming.regroup(lattice_, std::move(*groups));
    }
}

void ScreenshotImport::regroup() {
    auto groups = group_tiles(source_->sampler, lattice_, tolerance_, most_groups);
    naming.regroup(lattice_, std::move(groups).value_or(std::vector<capture::TileGroup>{}));
}

void ScreenshotImport::finish() {
    editor_.take_in(naming.grid(), source_->title);
    workspace_.mode = Mode::edit;
    close();
}

}  // namespace sokoscope
