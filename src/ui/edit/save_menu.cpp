#include "ui/edit/save_menu.h"

#include <array>

#include "formats/write.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"

namespace sokoscope::ui {

void SaveMenu::draw(Rect button_area, Editor& editor) {
    constexpr std::array<std::string_view, all_formats.size()> labels{
        "As XSB…", "As SOK…", "As SLC…", "As JSON…", "As a digit grid…", "As a one-box case…"};
    const Action action{ctrl(SDLK_s), "Save the level in a file", editor.review().playable};
    if (Menu menu{button_area, "Save", px(340), action}) {
        if (!editor.file().empty() &&
            menu.item("Replace it in " + editor.file().filename().string())) {
            editor.save(editor.file(), format_, true);
        }
        const Entry entry = editor.entry();
        for (const Format format : all_formats) {
            const bool fits = !why_unwritable(entry, format);
            if (menu.item(labels[static_cast<int>(format)], fits,
                          fits ? extension_of(format) : "cannot hold it")) {
                ask_for_file(format, editor);
            }
        }
        paragraph("If you choose a file that has levels, this one is added to them.",
                  {Font::small, theme().muted});
    }
    if (const auto path = browser_.draw()) {
        editor.save(*path, format_, false);
    }
}

void SaveMenu::ask_for_file(Format format, const Editor& editor) {
    format_ = format;
    browser_.show({.title = "Save the level, or add it to a collection",
                   .save_as = "my-levels" + std::string(extension_of(format)),
                   .ask_before_replacing = false,
                   .folder = editor.file().parent_path()});
}

}  // namespace sokoscope::ui
