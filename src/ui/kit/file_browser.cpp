#include "ui/kit/file_browser.h"

#include <functional>
#include <numeric>
#include <utility>

#include "core/words.h"
#include "host/user_folders.h"
#include "text/printable.h"
#include "ui/kit/draw.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"

namespace sokoscope::ui {
namespace {

void draw_file_icon(Rect area, bool is_folder) {
    if (is_folder) {
        Rect icon = area.centred(px(17), px(14));
        draw_box(icon.cut_top(px(2)).cut_left(px(8)).inset(0, -px(1)), theme().accent, px(1));
        draw_box(icon, theme().accent, px(2));
    } else {
        draw_outline(area.centred(px(12), px(16)), theme().muted, px(2));
    }
}

// A long path loses its start, which says least.
std::string path_fitting(const std::filesystem::path& path, float width) {
    std::string shown = printable(path.string());
    const std::filesystem::path names = path.relative_path();
    for (auto first = names.begin(); first != names.end() && text_width(shown) > width; ++first) {
        shown = printable(
            std::accumulate(first, names.end(), std::filesystem::path("…"), std::divides())
                .string());
    }
    return shown;
}

}  // namespace

void FileBrowser::show(FileRequest request) {
    if (show_host_picker(request, this)) {
        return;
    }
    request_ = std::move(request);
    open_ = true;
    name_ = request_.save_as.value_or("");
    view_.set_endings(request_.endings);
    for (const std::filesystem::path& start :
         {request_.folder, view_.folder(), {"."}, home_folder()}) {
        if (!start.empty() && view_.go_to(start)) {
            break;
        }
    }
    go_to(view_.folder());
}

void FileBrowser::go_to(const std::filesystem::path& folder) {
    if (view_.go_to(std::filesystem::path(folder))) {
        list_.select(0);
        name_ = request_.save_as ? name_ : "";
    }
    trouble_ = view_.trouble();
    to_replace_.reset();
    selection_leads_ = false;
    grab_frames_ = 2;  // A dialog takes no keyboard in the frame in which it appears.
}

std::optional<std::filesystem::path> FileBrowser::draw() {
    if (auto picked = take_picked_file(this)) {
        return picked;
    }
    if (const Dialog dialog{request_.title, open_, {px(720), px(580)}}) {
        Rect area = remaining_area();
        draw_place(area.cut_top(control_height(), px(10)));
        const Rect footer = area.cut_bottom(control_height() + px(28), px(4));
        draw_items(area);
        draw_footer(footer);
        if (auto path = std::exchange(activated_, std::nullopt)) {
            choose(std::move(*path));
        }
    }
    return std::exchange(chosen_, std::nullopt);
}

void FileBrowser::draw_place(Rect bar) {
    const std::filesystem::path parent = view_.folder().parent_path();
    if (button_from_left(bar, "Up",
                         {.help = "The folder above (" + key_name(ctrl(SDLK_UP)) + ")",
                          .enabled = parent != view_.folder()}) ||
        global_shortcut({ctrl(SDLK_UP)}, "")) {
        go_to(parent);
    }
    if (button_from_left(bar, "Home")) {
        go_to(home_folder());
    }
    bar.cut_left(px(6));
    draw_text(bar, path_fitting(view_.folder(), bar.width), muted_style());
}

void FileBrowser::draw_items(Rect area) {
    draw_box(area, theme().well, px(8));
    if (view_.items().empty()) {
        const bool filtered = !request_.save_as && !name_.empty();
        draw_text(area, filtered ? "No name here matches" : "Nothing to list in this folder",
                  muted_style(Align::centre));
    }
    list_.draw(area.inset(px(6)), "Files", view_.items().size(), {0, touchable(30)},
               [&](std::size_t index, Rect row) { draw_item(index, row); });
    if (list_.follow_keys()) {
        selection_leads_ = true;
        to_replace_.reset();
    }
}

void FileBrowser::draw_item(std::size_t index, Rect row) {
    const FolderItem& item = view_.items()[index];
    const std::string name = printable(item.name);
    const Touch state = list_.touch_item(row, name);
    if (state.pressed) {
        list_.select(index);
        selection_leads_ = !request_.save_as || item.is_folder;
        name_ = selection_leads_ ? name_ : item.name;
        to_replace_.reset();
    }
    if (state.double_clicked || (state.clicked && item.is_folder && context().pointer.finger)) {
        activated_ = view_.folder() / item.name;
    }
    const bool selected =
        index == list_.selected() && (selection_leads_ || !request_.save_as || name_ == item.name);
    if (selected || state.hovered) {
        draw_box(row, selected ? theme().accent_soft : theme().raised, px(6));
    }
    row = row.inset(px(8), 0);
    draw_file_icon(row.cut_left(px(20), px(8)), item.is_folder);
    draw_text(row.cut_right(px(80), px(8)), item.is_folder ? "" : byte_size(item.bytes),
              note_style(Align::right));
    draw_text(row, name);
}

void FileBrowser::draw_footer(Rect area) {
    const Rect message = area.cut_top(px(28));
    if (to_replace_) {
        draw_text(message,
                  printable(to_replace_->filename().string()) + " exists already. Replace it?",
                  {Font::body, theme().frontier});
    } else {
        draw_text(message, printable(trouble_), {Font::body, theme().bad});
    }
    const char* verb = to_replace_ ? "Replace" : request_.save_as ? "Save" : "Open file";
    const Rect verb_area = area.cut_right(px(104), px(8));
    const Rect folder_area =
        request_.folders_too ? area.cut_right(button_width("Open this folder"), px(8)) : Rect{};
    const bool grab = grab_frames_ == 1;
    grab_frames_ = std::max(grab_frames_ - 1, 0);
    const FieldEdit edit = text_field(area, "File name", name_, "A name or a path", grab);
    if (edit.changed) {
        selection_leads_ = false;
        trouble_.clear();
        to_replace_.reset();
        view_.filter(request_.save_as ? "" : name_);
        list_.select(0);
    }
    if (request_.folders_too && button(folder_area, "Open this folder",
                                       {.help = "Every level in it and in its subfolders"})) {
        chosen_ = view_.folder();
        open_ = false;
    }
    if (button(verb_area, verb, {.look = Look::primary}) || edit.entered ||
        shortcut({SDLK_RETURN}, "")) {
        confirm();
    }
}

void FileBrowser::confirm() {
    std::error_code error;
    const bool typed = !selection_leads_ && !name_.empty();
    if (to_replace_) {
        activated_ = to_replace_;
    } else if (typed && (request_.save_as || view_.items().empty() ||
                         std::filesystem::exists(view_.resolve(name_), error))) {
        activated_ = view_.resolve(name_);
        if (std::filesystem::is_directory(*activated_, error)) {
            name_ = request_.save_as.value_or("");
        } else if (request_.save_as && !activated_->has_extension()) {
            *activated_ += std::filesystem::path(*request_.save_as).extension();
        }
    } else if (!view_.items().empty() && (selection_leads_ || !request_.save_as)) {
        activated_ = view_.folder() / view_.items()[list_.selected()].name;
    }
    grab_frames_ = 1;
}

void FileBrowser::choose(std::filesystem::path path) {
    std::error_code error;
    const bool exists = std::filesystem::exists(path, error);
    if (std::filesystem::is_directory(path, error)) {
        go_to(path);
    } else if (!exists && !request_.save_as) {
        trouble_ = "There is no file " + path.string();
    } else if (!std::filesystem::is_directory(path.parent_path(), error)) {
        trouble_ = "There is no folder " + path.parent_path().string();
    } else if (exists && request_.save_as && to_replace_ != path) {
        to_replace_ = std::move(path);
    } else {
        chosen_ = std::move(path);
        open_ = false;
    }
}

}  // namespace sokoscope::ui
