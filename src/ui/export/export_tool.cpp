#include <fmt/format.h>

#include <functional>

#include "model/export/search_text.h"
#include "model/saved_words.h"
#include "session/exports.h"
#include "session/my_data.h"
#include "session/session.h"
#include "text/strings.h"
#include "ui/kit/field.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/parts.h"

namespace sokoscope::ui {
namespace {

class ExportTool : public Tool {
public:
    explicit ExportTool(Session& session)
        : session_(session), model_(session.model), workspace_(model_.workspace) {}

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
            if (const std::optional<std::string> title = title_to_export(model_)) {
                stem_ = file_stem_for(*title);
                draw_level_items(menu);
                workspace_.mode == Mode::compare ? draw_race_items(menu) : draw_search_items(menu);
            } else {
                paragraph("There is no playable level to export.", muted_style());
            }
            draw_my_data_items(menu);
        }
        if (const auto path = import_browser_.draw()) {
            workspace_.bring_file(path->string());
        }
        if (const auto path = browser_.draw()) {
            path_ = *path;
            if (picture_) {
                job_.start(*picture_);
                progress_ = {};
            } else {
                save(text_);
            }
        }
        draw_progress();
    }

private:
    // What an item exports is fixed when it is chosen, though the search may run on.
    void picture_item(Menu& menu, const char* label, PictureSubject subject,
                      std::string_view ending) {
        const bool moves = ending.ends_with(".gif");
        if (menu.item(label, true, moves ? "GIF" : "PNG")) {
            picture_ =
                picture_of_scene(model_, subject, moves ? PictureFormat::gif : PictureFormat::png);
            ask_for_name(std::string(ending));
        }
    }

    void text_item(Menu& menu, const char* label, std::string_view ending,
                   const std::function<std::string()>& make_text) {
        if (menu.item(label, true, ending.ends_with(".csv") ? "CSV" : "DOT")) {
            picture_.reset();
            text_ = make_text();
            ask_for_name(std::string(ending));
        }
    }

    void draw_level_items(Menu& menu) {
        heading("Pictures");
        picture_item(menu, "The board", PictureSubject::board, ".png");
        if (workspace_.mode != Mode::compare) {
            picture_item(menu, "Its dead cells", PictureSubject::dead, "-dead.png");
        }
        picture_item(menu, "The solution", PictureSubject::solution, "-solution.gif");
    }

    void draw_race_items(Menu& menu) {
        add_space(px(6));
        heading("The race so far");
        picture_item(menu, "The race", PictureSubject::race, "-race.gif");
        picture_item(menu, "The race as it stands", PictureSubject::race, "-race.png");
        text_item(menu, "The table", "-race.csv", [&] { return race_csv(model_.race); });
    }

    void draw_search_items(Menu& menu) {
        Watch* watch = watch_on_screen(model_);
        if (watch == nullptr) {
            return;
        }
        add_space(px(6));
        heading("The search so far");
        if (watch->solver() != nullptr) {
            picture_item(menu, "The solver at work", PictureSubject::solver, "-solver.gif");
            picture_item(menu, "The solver as it stands", PictureSubject::solver, "-solver.png");
            return;
        }
        picture_item(menu, "The search", PictureSubject::search, "-search.gif");
        picture_item(menu, "The search on its map", PictureSubject::map, "-map.gif");
        text_item(menu, "Counters", "-counters.csv", [&] { return counters_csv(*watch); });
        text_item(menu, "States at each depth", "-layers.csv",
                  [&] { return layers_csv(watch->search()); });
        text_item(menu, "The tree", "-tree.dot", [&] {
            return tree_dot(watch->search(), static_cast<std::size_t>(tree_states_));
        });
        Rect row = next_row(touchable(32), 0).inset(px(10), 0);
        number_field(row.cut_right(px(84)), "States of the tree", tree_states_, {1, 10'000});
        draw_text(row, "States of the tree", muted_style());
    }

    void draw_my_data_items(Menu& menu) {
        add_space(px(6));
        heading("To another browser or computer");
        if (menu.item("Export my data", true, "JSON")) {
            picture_.reset();
            text_ = my_data_text(session_.everything());
            browser_.show({.title = "Export my data",
                           .save_as = "sokoscope-data.json",
                           .endings = {".json"}});
        }
        if (menu.item("Import my data…")) {
            import_browser_.show({.title = "Import my data", .endings = {".json"}});
        }
    }

    void ask_for_name(const std::string& ending) {
        browser_.show({.title = "Export to a file",
                       .save_as = stem_ + ending,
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
        save_with_notice(path_, bytes, path_.string(), workspace_.notices);
    }

    Session& session_;
    Model& model_;
    Workspace& workspace_;
    std::string stem_;  // Of the name that is offered.
    double tree_states_ = 50;
    std::optional<MakePicture> picture_;  // What was chosen: this, or else the text.
    std::string text_;
    FileBrowser browser_;
    FileBrowser import_browser_;
    std::filesystem::path path_;
    Job<MakePicture> job_;
    MakePicture::Progress progress_;
};

}  // namespace

std::unique_ptr<Tool> make_export_tool(Session& session) {
    return std::make_unique<ExportTool>(session);
}

}  // namespace sokoscope::ui
