#include <utility>

#include "model/import/importer.h"
#include "model/workspace.h"
#include "ui/import/grid_step.h"
#include "ui/import/roles_step.h"
#include "ui/kit/draw.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/parts.h"

namespace sokoscope::ui {
namespace {

Image image_of(const capture::Screenshot& picture) {
    Image image{picture.width, picture.height};
    image.pixels.reserve(picture.pixels.size());
    for (const auto [red, green, blue] : picture.pixels) {
        image.pixels.push_back({red, green, blue});
    }
    return image;
}

class ImportTool : public Tool {
public:
    ImportTool(Importer& importer, Workspace& workspace)
        : importer_(importer), workspace_(workspace) {}

    bool settled() const override { return !importer_.busy(); }

    void draw(Rect& bar) override {
        offer_other_roles(bar);
        if (std::exchange(workspace_.choosing_screenshot, false)) {
            browser_.show({.title = "Open a screenshot",
                           .endings = {".png", ".jpg", ".jpeg", ".bmp", ".gif"}});
        }
        if (const auto path = browser_.draw()) {
            workspace_.bring_file(path->string());
        }
        follow_picture();
        draw_dialog();
        if (importer_.busy()) {
            redraw_in(0.03);
        }
    }

private:
    // A legend that was remembered, or guessed, may be wrong for this file.
    void offer_other_roles(Rect& bar) {
        const std::optional<Arrival>& source = workspace_.adapted_source;
        if (source && source->origin == workspace_.collection()->file &&
            workspace_.collection()->is_adapted &&
            button_from_right(
                bar, "Symbols",
                {.help = "Give this file's symbols other roles", .look = Look::quiet})) {
            importer_.open(*source);
        }
    }

    // Before anything is drawn, so that no texture goes while a frame still needs it.
    void follow_picture() {
        if (importer_.picture() == shown_) {
            if (texture_ && texture_->is_lost()) {
                texture_.emplace(image_of(*shown_));
            }
            return;
        }
        shown_ = importer_.picture();
        texture_ = shown_ ? std::optional(Texture(image_of(*shown_))) : std::nullopt;
        grid_step_ = {};
        roles_step_ = {};
    }

    void draw_dialog() {
        bool open = importer_.stage != Importer::Stage::closed;
        if (const Dialog dialog{"Import a board", open, {px(1280), px(800)}}) {
            Rect area = remaining_area();
            const float gap = px(sizes::gap);
            const Rect side = compact() && layout() != Layout::sideways_phone
                                  ? area.cut_bottom(1.25F * px(sizes::sheet), gap)
                                  : area.cut_right(px(300), gap);
            draw_box(area, theme().background, px(10));
            if (importer_.stage == Importer::Stage::looking) {
                draw_text(area, "Looking for the board…", muted_style(Align::centre));
            } else if (importer_.stage == Importer::Stage::grid) {
                grid_step_.draw(area, side, importer_, *texture_);
            } else {
                roles_step_.draw(area, side, importer_, texture_ ? &*texture_ : nullptr);
            }
        }
        if (!open) {
            importer_.close();
        }
    }

    Importer& importer_;
    Workspace& workspace_;
    FileBrowser browser_;
    GridStep grid_step_;
    RolesStep roles_step_;
    std::shared_ptr<const capture::Screenshot> shown_;
    std::optional<Texture> texture_;
};

}  // namespace

std::unique_ptr<Tool> make_import_tool(Importer& importer, Workspace& workspace) {
    return std::make_unique<ImportTool>(importer, workspace);
}

}  // namespace sokoscope::ui
