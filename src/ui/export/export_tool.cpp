#include "ui/export/export_tool.h"

#include <fmt/format.h>

#include <cctype>
#include <cmath>
#include <utility>

#include "formats/error.h"
#include "host/atomic_file.h"
#include "model/export/search_text.h"
#include "model/model.h"
#include "model/storage/my_data.h"
#include "text/printable.h"
#include "ui/export/picture_job.h"
#include "ui/kit/field.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"

namespace sokoscope::ui {
namespace {

// "Seven boxes" gives "seven-boxes".
std::string export_stem_for(std::string_view title) {
    std::string stem;
    for (const unsigned char letter : title.substr(0, 40)) {
        if (letter < 128 && std::isalnum(letter) != 0) {
            stem += static_cast<char>(std::tolower(letter));
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) {
        stem.pop_back();
    }
    return stem.empty() ? "level" : stem;
}

PictureRequest picture_request_for(const ExportSource& source, PictureSubject subject) {
    constexpr double most_seconds = 20;
    const bool moves = subject == PictureSubject::solution || runs_search(subject);
    PictureRequest request{source.level, subject, moves ? PictureFormat::gif : PictureFormat::png};
    request.limits = {.seconds = most_seconds, .memory_bytes = default_memory_limit() / 2};
    if (source.watch == nullptr) {
        request.route = source.solution;
        if (source.shown && !moves) {
            request.level.start = *source.shown;
        }
        return request;
    }
    const Playback* playback = source.watch->playback();
    if (runs_search(subject)) {
        request.search = source.watch->search().options();
    } else if (subject == PictureSubject::solution) {
        request.route = playback != nullptr ? route_of(playback->solution().lurd) : Route{};
    } else {
        request.level.start = playback != nullptr && !source.watch->inspected()
                                  ? playback->position()
                                  : source.watch->spotlight().expansion.position;
    }
    return request;
}

class ExportTool : public Tool {
public:
    ExportTool(Model& model, std::function<std::optional<ExportSource>()> source)
        : model_(model), workspace_(model.workspace), source_(std::move(source)) {}

    void update(const Tick& /*tick*/) override {
        try {
            if (const std::optional<PictureFile> picture = job_.take()) {
                save(picture->bytes);
                if (picture->search_status && !is_verdict(*picture->search_status)) {
                    workspace_.notices.warn(
                        fmt::format("The filmed search {}.", describe(*picture->search_status)));
                }
            }
        } catch (const std::runtime_error& error) {
            workspace_.notices.fail(fmt::format("Nothing was exported: {}.", error.what()));
        }
    }

    bool settled() const override { return !job_.pending(); }

    void draw(Rect& bar) override {
        if (Menu menu{
                bar.cut_right(button_width("Export"), px(8)),
                "Export",
                px(280),
                {ctrl(SDLK_e), "Export a picture or the search's figures", true, Look::quiet}}) {
            if (const std::optional<ExportSource> source = source_()) {
                draw_picture_items(menu, *source);
                draw_figure_items(menu, *source);
            } else {
                paragraph("There is no playable level to export.", {.colour = theme().muted});
            }
            draw_my_data_items(menu);
        }
        if (const auto path = import_browser_.draw()) {
            import_data(*path);
        }
        if (std::optional<std::string>& path = dropped_file(); path && is_my_data(*path)) {
            import_data(*std::exchange(path, std::nullopt));
        }
        if (const auto path = browser_.draw()) {
            path_ = *path;
            if (picture_) {
                job_.start({*picture_});
                progress_ = {};
            } else {
                save(text_);
            }
        }
        draw_progress();
    }

private:
    void draw_picture_items(Menu& menu, const ExportSource& source) {
        const auto item = [&](const char* label, const char* note, PictureSubject subject,
                              const char* ending) {
            if (menu.item(label, true, note)) {
                picture_ = picture_request_for(source, subject);
                picture_->light_theme = workspace_.settings.light_theme;
                ask_for_name(source, ending);
            }
        };
        heading("Pictures");
        item("The board", "PNG", PictureSubject::board, ".png");
        item("Its dead cells", "PNG", PictureSubject::dead, "-dead.png");
        item("The solution", "GIF", PictureSubject::solution, "-solution.gif");
        item("The search", "GIF", PictureSubject::search, "-search.gif");
        item("The search on its map", "GIF", PictureSubject::map, "-map.gif");
    }

    // The text is made at once, so it is of the moment that the user chose.
    void draw_figure_items(Menu& menu, const ExportSource& source) {
        constexpr double most_tree_states = 10'000;
        Watch* watch = source.watch;
        const auto item = [&](const char* label, const char* note, const char* ending,
                              const auto& make_text) {
            if (menu.item(label, watch != nullptr, note)) {
                picture_.reset();
                text_ = make_text();
                ask_for_name(source, ending);
            }
        };
        add_space(px(6));
        heading(watch != nullptr ? "The search so far" : "In Watch mode");
        item("Counters", "CSV", "-counters.csv", [&] { return counters_csv(*watch); });
        item("States at each depth", "CSV", "-layers.csv",
             [&] { return layers_csv(watch->search()); });
        item("The tree", "DOT", "-tree.dot",
             [&] { return tree_dot(watch->search(), static_cast<std::size_t>(tree_states_)); });
        if (watch != nullptr) {
            Rect row = next_row(touchable(32), 0).inset(px(10), 0);
            if (number_field(row.cut_right(px(84)), "States of the tree", tree_states_)) {
                tree_states_ = std::clamp(std::floor(tree_states_), 1.0, most_tree_states);
            }
            draw_text(row, "States of the tree", {.colour = theme().muted});
        }
    }

    void draw_my_data_items(Menu& menu) {
        add_space(px(6));
        heading("To another browser or computer");
        if (menu.item("Export my data", true, "JSON")) {
            picture_.reset();
            text_ = my_data_text(model_);
            browser_.show({.title = "Export my data",
                           .save_as = "sokoscope-data.json",
                           .endings = {".json"}});
        }
        if (menu.item("Import my data…")) {
            import_browser_.show({.title = "Import my data", .endings = {".json"}});
        }
    }

    void import_data(const std::filesystem::path& file) {
        try {
            workspace_.notices.tell("Merged " + import_my_data(model_, file) + " with yours");
        } catch (const FormatError& error) {
            workspace_.notices.fail("Nothing was imported: " + printable(error.what()));
        }
    }

    void ask_for_name(const ExportSource& source, const std::string& ending) {
        browser_.show({.title = "Export to a file",
                       .save_as = export_stem_for(source.title) + ending,
                       .endings = {ending.substr(ending.find('.'))}});
    }

    void draw_progress() {
        bool open = job_.pending();
        if (const Dialog dialog{"Exporting", open, {px(420), px(190)}}) {
            progress_ = job_.take_progress().value_or(progress_);
            draw_text(next_row(px(24)), progress_.stage + "…");
            progress_bar(next_row(px(8), px(14)), progress_.share);
            Rect row = next_row(control_height(), 0);
            open = !button_from_right(row, "Cancel") && open;
            redraw_in(0.03);
        }
        if (!open && job_.pending()) {
            job_.cancel();
        }
    }

    void save(std::string_view bytes) {
        try {
            write_file_atomically(path_, bytes);
            workspace_.notices.tell("Saved " + printable(path_.string()));
        } catch (const std::system_error& error) {
            workspace_.notices.fail(printable(error.what()));
        }
    }

    Model& model_;
    Workspace& workspace_;
    std::function<std::optional<ExportSource>()> source_;
    double tree_states_ = 50;
    std::optional<PictureRequest> picture_;  // What was chosen: this, or else the text.
    std::string text_;
    FileBrowser browser_;
    FileBrowser import_browser_;
    std::filesystem::path path_;
    Job<MakePicture> job_;
    MakePicture::Progress progress_;
};

}  // namespace

std::unique_ptr<Tool> make_export_tool(Model& model,
                                       std::function<std::optional<ExportSource>()> source) {
    return std::make_unique<ExportTool>(model, std::move(source));
}

}  // namespace sokoscope::ui
