#include "model/import/importer.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "capture/pitch.h"
#include "formats/read.h"
#include "model/edit/editor.h"
#include "model/library/library.h"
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

template <typename Memory>
void put_first(std::vector<Memory>& memories, Memory latest) {
    std::erase(memories, latest);
    memories.insert(memories.begin(), std::move(latest));
}

}  // namespace

struct Importer::Picture {
    // A sampler is five times the size of its picture, so each job makes it again and does not send
    // it.
    struct Plain {
        capture::Screenshot pixels;

        friend Picture from_plain(Plain plain) { return Picture(std::move(plain)); }
    };

    explicit Picture(Plain plain) : pixels(std::move(plain.pixels)), sampler(pixels) {}
    friend Plain to_plain(const Picture& picture) { return {picture.pixels}; }

    capture::Screenshot pixels;
    capture::TileSampler sampler;
};

struct Importer::Guess {
    struct Guessed {
        std::shared_ptr<const Picture> picture;  // It is set only if the picture is new.
        capture::BoardReading reading;
        std::optional<LegendProposal> proposal;
    };

    std::filesystem::path origin;
    std::optional<std::string> bytes;
    std::string encoding;
    std::vector<capture::Skin> skins;
    // These are set once the picture has been read.
    std::shared_ptr<const Picture> picture;
    capture::Lattice lattice;
    bool is_outline = false;
    std::optional<float> tolerance;

    Guessed run(const std::stop_token& stop) const {
        if (picture) {
            return {.reading =
                        is_outline
                            ? find_board(picture->pixels, picture->sampler, lattice, skins, stop)
                            : read_tiles(picture->sampler, lattice, tolerance, skins)};
        }
        const std::string content = bytes ? *bytes : read_bytes(origin);
        try {
            if (capture::starts_as_screenshot(content)) {
                const auto read = std::make_shared<const Picture>(
                    Picture::Plain{capture::decode_screenshot(content)});
                return {read, find_board(read->pixels, read->sampler, {}, skins, stop)};
            }
            if (auto proposal = propose_legend(content, encoding, bytes ? "" : origin)) {
                return {.proposal = std::move(proposal)};
            }
        } catch (const std::runtime_error& error) {
            throw FormatError(error.what(), 0, origin.string());
        }
        throw FormatError("this is no picture, and no text with a grid of symbols", 0,
                          origin.string());
    }
};

void Importer::open(Arrival source) {
    close();
    source_ = std::move(source);
    stage = Stage::looking;
    workspace_.library_open = false;
    job_.start({source_.origin, source_.bytes, workspace_.reading.encoding, skins});
}

void Importer::close() {
    job_.cancel();
    stage = Stage::closed;
    picture_.reset();
    symbols_.clear();
    level_count_ = 1;
    choice = {};
    chosen_tolerance_.reset();
    skin_.reset();
    is_stale_ = false;
}

void Importer::update() {
    try {
        if (auto guessed = job_.take(); guessed && guessed->proposal) {
            LegendProposal& proposal = *guessed->proposal;
            symbols_ = std::move(proposal.symbols);
            level_count_ = proposal.grid_count;
            is_doubtful_ = !proposal.is_sure;
            choice = {std::move(proposal.samples), std::move(proposal.roles),
                      std::move(proposal.rival_roles)};
            stage = Stage::roles;
        } else if (guessed && !is_stale_) {
            capture::BoardReading& reading = guessed->reading;
            if (guessed->picture) {
                picture_ = guessed->picture;
                stage = reading.is_found ? Stage::roles : Stage::grid;
            }
            lattice_ = reading.lattice;
            tolerance_ = reading.tolerance;
            skin_ = reading.skin;
            is_doubtful_ = reading.is_doubtful;
            choice = {{std::move(reading.tiles)},
                      std::move(reading.roles),
                      std::move(reading.rival_roles),
                      std::move(reading.samples)};
            stage = choice.empty() ? Stage::grid : stage;
        }
    } catch (const JobFailure& error) {
        workspace_.notices.fail(error.what());
        close();
    }
    // A drag changes the lattice on every frame, so only the latest is read.
    if (!job_.pending() && std::exchange(is_stale_, false)) {
        job_.start({.skins = skins,
                    .picture = picture_,
                    .lattice = lattice_,
                    .tolerance = chosen_tolerance_});
    }
}

std::string Importer::legend() const {
    return legend_text(LegendProposal{.symbols = symbols_, .roles = choice.roles()}.legend());
}

std::shared_ptr<const capture::Screenshot> Importer::picture() const {
    return picture_ ? std::shared_ptr<const capture::Screenshot>(picture_, &picture_->pixels)
                    : nullptr;
}

void Importer::mark_corners(capture::Lattice outline) {
    outline = {ruling_within(outline.columns, picture_->pixels.width),
               ruling_within(outline.rows, picture_->pixels.height)};
    if (std::min(outline.columns.length(), outline.rows.length()) >= 3 * capture::least_pitch) {
        is_stale_ = false;
        job_.start({.skins = skins, .picture = picture_, .lattice = outline, .is_outline = true});
    }
}

void Importer::adjust(const capture::Lattice& lattice) {
    if (lattice != lattice_ && is_usable_ruling(lattice.columns, picture_->pixels.width) &&
        is_usable_ruling(lattice.rows, picture_->pixels.height)) {
        lattice_ = lattice;
        is_stale_ = true;
    }
}

void Importer::set_tolerance(float tolerance) {
    chosen_tolerance_ = tolerance_ = tolerance;
    is_stale_ = true;
}

void Importer::remember_roles() {
    if (!picture_) {
        put_first(workspace_.reading.known_legends, legend());
        return;
    }
    capture::Skin skin;
    for (Kind kind = 0; kind < std::ssize(choice.roles()); ++kind) {
        skin.push_back(capture::known_tile(picture_->sampler.look(lattice_, choice.samples()[kind]),
                                           choice.roles()[kind]));
    }
    if (skin_) {
        skin = capture::with_older_tiles(std::move(skin), skins[*skin_]);
        skins.erase(skins.begin() + static_cast<std::ptrdiff_t>(*skin_));
    }
    put_first(skins, std::move(skin));
}

std::string Importer::title() const {
    return source_.bytes ? "" : std::filesystem::path(source_.origin).stem().string();
}

void Importer::open_levels() {
    remember_roles();
    if (picture_) {
        library_.open_item(library_.mine.keep_level(entry_of(choice.board(), title()), "Picture"));
    } else {
        source_.legend = legend();
        workspace_.arrivals.push_back(std::move(source_));
    }
    close();
}

void Importer::open_in_editor() {
    // The roles are remembered only if they make a valid level.
    if (entry_of(choice.board()).valid()) {
        remember_roles();
    }
    workspace_.mode = Mode::edit;
    editor_.take_in(entry_of(choice.board(), title()));
    close();
}

}  // namespace sokoscope
