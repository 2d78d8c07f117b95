#include "render/export/picture.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "journal/write.h"
#include "render/export/film.h"
#include "render/export/gif_writer.h"

namespace sokoscope {
namespace {

// Images of one size, in rows of at most three.
Image tiled(const std::vector<Image>& images, Colour background) {
    const int count = static_cast<int>(images.size());
    const int rows = (count + 2) / 3;
    const int columns = (count + rows - 1) / rows;
    const int width = images.front().width;
    const int height = images.front().height;
    Image whole{columns * width, rows * height};
    whole.pixels.assign(whole.width * whole.height, background);
    for (int index = 0; index < count; ++index) {
        for (int y = 0; y < height; ++y) {
            const int start =
                (index / columns * height + y) * whole.width + index % columns * width;
            std::copy_n(&images[index].pixels[y * width], width, &whole.pixels[start]);
        }
    }
    return whole;
}

class PictureMaker {
public:
    PictureMaker(const PictureRequest& request, const PictureProgress& progress,
                 const std::stop_token& stop)
        : request_(request),
          progress_(progress),
          stop_(stop),
          theme_(request.light_theme ? light_theme() : dark_theme()) {}

    std::optional<PictureFile> make(std::optional<Search> given) const {
        const Level& level = request_.level;
        switch (request_.subject) {
            case PictureSubject::board:
                return shoot({still_film({scene_of(level.board, level.start)})});
            case PictureSubject::dead:
                return shoot({still_film(dead_cells_slide(level, request_.search.rules))});
            case PictureSubject::solution:
                return shoot({solution_film(level, request_.route, theme_)});
            case PictureSubject::solver: return film_solver();
            case PictureSubject::race: return film_race();
            case PictureSubject::search:
            case PictureSubject::map: break;
        }
        Search search = given ? std::move(*given) : Search(level, request_.search, request_.limits);
        if (!run(search)) {
            return std::nullopt;
        }
        Film film = search_film(search, search.furthest(), theme_);
        if (request_.subject == PictureSubject::map && carry_on("Mapping", 0)) {
            film = with_map(std::move(film), search, request_.map, board_pixels(), theme_, stop_);
        }
        std::optional<PictureFile> picture = shoot({film});
        if (picture && search.furthest_status() != Status::running) {
            picture->search_status = search.furthest_status();
        }
        return picture;
    }

private:
    int board_pixels() const {
        const int alone = request_.format == PictureFormat::png ? 896 : 448;
        return request_.subject == PictureSubject::race ? alone * 3 / 4 : alone;
    }

    // False if it was stopped.
    bool run(Search& search) const {
        const Breakpoint end = Search::at_expansion(request_.until.value_or(Search::unbounded));
        return search.run_while(end, [&] {
            const Counters counters = search.counters();
            const double share =
                request_.until
                    ? static_cast<double>(counters.expanded) / static_cast<double>(end.count)
                    : request_.limits.share_used(search.seconds(), counters.expanded,
                                                 counters.memory_bytes);
            return carry_on("Searching", static_cast<float>(share));
        });
    }

    journal::Journal run_solver(Limits limits) const {
        // One expansion more, so that the last page to be shown is not the solver's end.
        if (request_.until) {
            limits.expansions = std::max(*request_.until, *request_.until + 1);
        }
        const auto on_progress = [&](const SolveProgress& now) {
            carry_on("Searching", static_cast<float>(limits.share_used(
                                      now.seconds, now.counters.expanded, now.memory_bytes)));
        };
        return journal::solve_and_write(request_.level,
                                        {.aim = request_.solver.value_or(Aim::any),
                                         .limits = limits,
                                         .stop = stop_,
                                         .on_progress = on_progress},
                                        request_.until);
    }

    std::optional<PictureFile> film_solver() const {
        const journal::Journal journal = run_solver(request_.limits);
        if (stop_.stop_requested()) {
            return std::nullopt;
        }
        const std::uint64_t until = request_.until.value_or(journal.expanded());
        std::optional<PictureFile> picture =
            shoot({solver_film(request_.level, journal, until, theme_)});
        if (picture && until >= journal.expanded()) {
            picture->search_status = journal.result->status;
        }
        return picture;
    }

    std::optional<PictureFile> film_race() const {
        Limits limits = request_.limits;
        limits.memory_bytes /= request_.race.size() + (request_.solver ? 1 : 0);
        std::deque<Search> searches;
        std::uint64_t furthest = 0;
        for (const SearchOptions& entrant : request_.race) {
            if (!run(searches.emplace_back(request_.level, entrant, limits))) {
                return std::nullopt;
            }
            furthest = std::max(furthest, searches.back().furthest());
        }
        const journal::Journal journal = request_.solver ? run_solver(limits) : journal::Journal{};
        furthest = std::max(
            furthest, std::min(journal.expanded(), request_.until.value_or(Search::unbounded)));
        std::vector<Film> films;
        films.reserve(searches.size() + 1);
        for (std::size_t lane = 0; lane < searches.size(); ++lane) {
            films.push_back(
                search_film(searches[lane], furthest, theme_,
                            lane < request_.lane_names.size() ? request_.lane_names[lane] : ""));
        }
        if (request_.solver) {
            films.push_back(solver_lane_film(request_.level, journal, furthest, theme_));
        }
        return shoot(films);
    }

    bool carry_on(std::string_view stage, float share) const {
        if (progress_) {
            progress_(stage, share);
        }
        return !stop_.stop_requested();
    }

    // Films of one board and of the same length, side by side.
    std::optional<PictureFile> shoot(const std::vector<Film>& films) const {
        const Film& first = films.front();
        const bool is_still = request_.format == PictureFormat::png;
        SlidePainter painter(is_still ? first.summary() : first.slide(0), board_pixels(), theme_);
        int pause = 0;
        const auto painted = [&](int index) {
            std::vector<Image> images;
            for (const Film& film : films) {
                const Slide slide = is_still ? film.summary() : film.slide(index);
                pause = slide.hundredths_of_a_second;
                images.push_back(painter.paint(slide));
            }
            return tiled(images, theme_.background);
        };
        if (is_still) {
            return PictureFile{encode_png(painted(0))};
        }
        GifWriter gif(std::array{painted(0), painted(first.length / 2), painted(first.length - 1)},
                      first.length > 1);
        for (int index = 0; index < first.length; ++index) {
            if (!carry_on("Drawing",
                          static_cast<float>(index) / static_cast<float>(first.length))) {
                return std::nullopt;
            }
            const Image image = painted(index);
            gif.add(image, pause);
        }
        return PictureFile{gif.finish()};
    }

    const PictureRequest& request_;
    const PictureProgress& progress_;
    const std::stop_token& stop_;
    const Theme& theme_;
};

}  // namespace

std::optional<PictureFile> make_picture(const PictureRequest& request,
                                        const PictureProgress& progress,
                                        const std::stop_token& stop, std::optional<Search> given) {
    return PictureMaker(request, progress, stop).make(std::move(given));
}

}  // namespace sokoscope
