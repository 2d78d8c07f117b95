#include "ui/edit/save_menu.h"

#include <array>

#include "formats/write.h"
#include "host/storage.h"
#include "text/printable.h"
#include "text/strings.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"

namespace sokoscope::ui {

void SaveMenu::draw(Rect button_area, Editor& editor) {
    constexpr std::array<std::string_view, all_formats.size()> labels{
        "As XSB…", "As SOK…", "As SLC…", "As JSON…", "As a digit grid…", "As a one-box case…"};
    const Action action{ctrl(SDLK_s), "Save the level in a file", editor.review().playable};
    if (Menu menu{button_area, "Save", px(340), action}) {
        paragraph("Your changes are kept in My levels as you draw. These make a file of the level.",
                  note_style());
        if (!editor.file().empty() &&
            menu.item("Replace it in " + printable(editor.file().filename().string()))) {
            editor.save_into(editor.file(), true);
        }
        const Entry entry = editor.entry();
        for (const Format format : all_formats) {
            const bool fits = !why_unwritable(entry, format);
            if (menu.item(labels[static_cast<int>(format)], fits,
                          fits ? extension_of(format) : "cannot hold it")) {
                format_ = format;
                browser_.show({.title = "Save the level",
                               .save_as = file_stem_for(entry.title).append(extension_of(format)),
                               .folder = editor.file().parent_path()});
            }
        }
        // A page cannot change a file. There, the library's Export writes a file with all the
        // levels.
        if (paths_last() && menu.item("Add it to a collection…")) {
            format_.reset();
            browser_.show(
                {.title = "Add the level to a file", .folder = editor.file().parent_path()});
        }
    }
    if (const auto path = browser_.draw()) {
        format_ ? editor.save_as(*path, *format_) : editor.save_into(*path, false);
    }
}

}  // namespace sokoscope::ui
