#include "render/export/picture.h"

#include <utility>

#include "render/export/film.h"
#include "render/export/gif_writer.h"
#include "render/export/map_film.h"

namespace sokoscope {
namespace {

class PictureMaker {
public:
    PictureMaker(const PictureRequest& request, const PictureProgress& progress,
                 const std::stop_token& stop)
        : request_(request),
          progress_(progress),
          stop_(stop),
          theme_(request.light_theme ? light_theme() : dark_theme()) {}

    std::optional<PictureFile> make() const {
        const Level& level = request_.level;
        switch (request_.subject) {
            case PictureSubject::board:
                return shoot(still_film({scene_of(level.board, level.start)}));
            case PictureSubject::dead:
                return shoot(still_film(dead_cells_slide(level, request_.search.rules)));
            case PictureSubject::solution:
                return shoot(solution_film(level, request_.route, theme_));
            case PictureSubject::search:
            case PictureSubject::map: break;
        }
        Search search(level, request_.search, request_.limits);
        while (search.status() == Status::running) {
            const Counters counters = search.counters();
            const double share = request_.limits.share_used(search.seconds(), counters.expanded,
                                                            counters.memory_bytes);
            if (!carry_on("Searching", static_cast<float>(share))) {
                return std::nullopt;
            }
            search.advance(Search::unbounded, Clock::now() + std::chrono::milliseconds(30));
        }
        Film film = search_film(search, theme_);
        if (request_.subject == PictureSubject::map && carry_on("Mapping", 0)) {
            film = with_map(std::move(film), search, board_pixels(), theme_, stop_);
        }
        std::optional<PictureFile> picture = shoot(film);
        if (picture) {
            picture->search_status = search.furthest_status();
        }
        return picture;
    }

private:
    int board_pixels() const { return request_.format == PictureFormat::png ? 896 : 448; }

    bool carry_on(std::string_view stage, float share) const {
        if (progress_) {
            progress_(stage, share);
        }
        return !stop_.stop_requested();
    }

    std::optional<PictureFile> shoot(const Film& film) const {
        if (request_.format == PictureFormat::png) {
            const Slide slide = film.summary();
            return PictureFile{
                encode_png(SlidePainter(slide, board_pixels(), theme_).paint(slide))};
        }
        SlidePainter painter(film.slide(0), board_pixels(), theme_);
        const auto painted = [&](int index) { return painter.paint(film.slide(index)); };
        GifWriter gif(std::array{painted(0), painted(film.length / 2), painted(film.length - 1)},
                      film.length > 1);
        for (int index = 0; index < film.length; ++index) {
            if (!carry_on("Drawing", static_cast<float>(index) / static_cast<float>(film.length))) {
                return std::nullopt;
            }
            const Slide slide = film.slide(index);
            gif.add(painter.paint(slide), slide.hundredths_of_a_second);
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
                                        const std::stop_token& stop) {
    return PictureMaker(request, progress, stop).make();
}

}  // namespace sokoscope
