#include "ui/library/library_dialog.h"

#include <fmt/format.h>

#include <chrono>

#include "core/words.h"
#include "text/printable.h"
#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/library/level_card.h"

namespace sokoscope::ui {
namespace {

struct ShelfRow {
    std::size_t shelf;
    bool is_heading;  // Of the section that this shelf opens.
};

std::vector<ShelfRow> shelf_rows(const std::vector<Shelf>& shelves) {
    std::vector<ShelfRow> rows;
    for (std::size_t index = 0; index < shelves.size(); ++index) {
        if (index == 0 || shelves[index].section != shelves[index - 1].section) {
            rows.push_back({index, true});
        }
        rows.push_back({index, false});
    }
    return rows;
}

// "3 / 155", or only the size while none is solved.
std::string count_on_shelf(const Shelf& shelf) {
    if (!shelf.collection) {
        return "";
    }
    return (shelf.tally.solved > 0 ? with_commas(shelf.tally.solved) + " / " : "") +
           with_commas(shelf.size());
}

std::string words_on_empty(const Shelf& shelf, const LibraryItem* item) {
    if (shelf.key == Shelf::my_levels) {
        return "The levels that you draw, paste or read from a picture are kept here.";
    }
    if (!shelf.trouble.empty()) {
        return shelf.trouble;
    }
    return item != nullptr && item->kind == LibraryItem::Kind::lesson
               ? "This is a lesson. It is also in the list of Lessons mode."
               : "Reading " + shelf.name + "…";
}

}  // namespace

void LibraryDialog::draw() {
    if (workspace_.library_open && !was_open_) {
        library_.prepare_to_show();
        revealed_shelf_.reset();
    }
    was_open_ = workspace_.library_open;
    if (const Dialog dialog{"Library", workspace_.library_open, {px(1240), px(800)}}) {
        if (!library_.count_solved(records_,
                                   {.deadline = Clock::now() + std::chrono::milliseconds(4)})) {
            keep_drawing();
        }
        Rect area = remaining_area();
        Rect top;
        if (compact()) {
            top = area.cut_top(control_height(), px(8));
            draw_source_buttons(top);
            draw_shelf_menu(top);
            top = area.cut_top(control_height(), px(8));
        } else {
            draw_shelves(area.cut_left(px(236), px(12)));
            top = area.cut_top(control_height(), px(12));
            draw_source_buttons(top);
        }
        draw_search_field(top);
        follow_list();
        if (area.height > px(280)) {
            draw_details(area.cut_bottom(px(46), px(10)));
        }
        if (library_.query().empty()) {
            draw_progress(area.cut_top(control_height(), px(8)));
        }
        draw_levels(area);
        read_keys();
        item_dialog_.draw();
        if (const auto path = browser_.draw()) {
            exporting_ ? library_.export_shelf(records_, *path)
                       : workspace_.bring_file(path->string());
        }
    }
}

void LibraryDialog::read_keys() {
    if (shortcut({ctrl(SDLK_v)}, "")) {
        workspace_.bring_paste(clipboard_text_or_picture());
    }
    if (item_dialog_.can_undo_delete() && shortcut({ctrl(SDLK_z)}, "")) {
        item_dialog_.undo_delete();
    }
    if (levels_.selected() >= library_.listed().size()) {
        return;
    }
    const auto [shelf, level] = library_.listed()[levels_.selected()];
    if (const Shelf& home = library_.shelves()[shelf];
        home.key == Shelf::my_levels && shortcut({SDLK_DELETE}, "")) {
        item_dialog_.delete_item(home.ids[level]);
    }
}

void LibraryDialog::draw_shelves(Rect area) {
    constexpr std::array<std::string_view, 3> sections{"Built in", "Yours", "From cavepacker-data"};
    const std::size_t count = library_.shelves().size();
    for (const auto& [key, step] : {std::pair{SDLK_UP, count - 1}, {SDLK_DOWN, 1}}) {
        if (!browser_.is_open() && !item_dialog_.is_open() && global_shortcut({ctrl(key)}, "")) {
            library_.choose_shelf((library_.chosen_shelf() + step) % count);
        }
    }
    draw_text(area.cut_bottom(px(22), px(6)).inset(px(10), 0),
              key_name(ctrl(SDLK_UP)) + " ↓ changes collection", note_style());
    const std::vector<ShelfRow> rows = shelf_rows(library_.shelves());
    if (std::exchange(revealed_shelf_, library_.chosen_shelf()) != library_.chosen_shelf()) {
        const auto row = std::ranges::upper_bound(rows, *revealed_shelf_, {}, &ShelfRow::shelf);
        shelves_.select(*revealed_shelf_ == 0 ? 0 : row - rows.begin() - 1);
    }
    shelves_.draw(area, "Collections", rows.size(), {0, px(29)}, [&](std::size_t index, Rect row) {
        const Shelf& shelf = library_.shelves()[rows[index].shelf];
        if (rows[index].is_heading) {
            row.cut_top(index == 0 ? 0 : px(8));
            draw_heading(row.inset(px(10), 0), sections[static_cast<int>(shelf.section)]);
            return;
        }
        const Touch state = shelves_.touch_item(row, shelf.name);
        const bool chosen =
            rows[index].shelf == library_.chosen_shelf() && library_.query().empty();
        if (chosen || state.hovered) {
            draw_box(row, chosen ? theme().accent_soft : theme().raised, px(6));
        }
        if (const LibraryItem* item = library_.mine.find(shelf.key);
            state.hovered && item != nullptr && !item->file.empty()) {
            tooltip(printable(item->file));
        }
        row = row.inset(px(10), 0);
        const std::string size = count_on_shelf(shelf);
        draw_text(row.cut_right(text_width(size, Font::small), px(8)), size, note_style());
        draw_text(row, shelf.name);
        if (state.clicked) {
            library_.choose_shelf(rows[index].shelf);
        }
    });
}

void LibraryDialog::draw_shelf_menu(Rect area) {
    draw_box(area, theme().well, px(8));
    draw_choice_face(area, library_.shelves()[library_.chosen_shelf()].name);
    if (Menu menu{area, "Collection", px(320), {.look = Look::bare}}) {
        for (std::size_t index = 0; index < library_.shelves().size(); ++index) {
            const Shelf& shelf = library_.shelves()[index];
            if (menu.item(shelf.name, true, count_on_shelf(shelf))) {
                library_.choose_shelf(index);
            }
        }
    }
}

void LibraryDialog::draw_source_buttons(Rect& bar) {
    if (button_from_right(
            bar, compact() ? "File…" : "Open a file or folder…",
            {.help = key_name(ctrl(SDLK_o)) + ". Or drop one on the window, or paste a level"}) ||
        (!browser_.is_open() && global_shortcut({ctrl(SDLK_o)}, ""))) {
        exporting_ = false;
        browser_.show({.title = "Open levels", .folders_too = true});
    }
    const bool asked =
        button_from_right(bar, "Paste", {.help = "Levels or a link, from the clipboard"});
    if (clipboard_is_ready("Paste", asked)) {
        workspace_.bring_paste(clipboard_text_or_picture());
    }
}

void LibraryDialog::draw_search_field(Rect bar) {
    std::string query = library_.query();
    const bool grab = shortcut({ctrl(SDLK_f), SDLK_SLASH}, "");
    const FieldEdit edit = text_field(
        bar, "Search", query,
        by_finger() ? "Search by title, author or number"
                    : "Search by title, author or number (" + key_name(ctrl(SDLK_f)) + ")",
        grab);
    if (edit.changed) {
        library_.search(query);
    }
    if (edit.entered) {
        follow_list();
        open_selected();
    }
}

// Erasing cannot be undone, so it takes a second click in another place.
void LibraryDialog::draw_deleted_bar(Rect bar) {
    if (!asks_to_erase_) {
        asks_to_erase_ = button_from_right(bar, "Erase all…", {.look = Look::quiet});
        draw_text(bar, "Choose one to bring it back.", muted_style());
        return;
    }
    asks_to_erase_ = !button_from_right(bar, "Keep them");
    if (button_from_right(bar, "Erase all for good")) {
        asks_to_erase_ = false;
        for (const std::string& id : library_.mine.ids(true)) {
            library_.mine.erase(id);
        }
    }
}

void LibraryDialog::draw_progress(Rect bar) {
    const Shelf& shelf = library_.shelves()[library_.chosen_shelf()];
    const LibraryItem* item = library_.mine.find(shelf.key);
    if (item != nullptr) {
        const Rect place = bar.cut_right(control_height(), px(4));
        if (button(place, "Rename or delete this",
                   {.help = "Rename or delete", .look = Look::bare})) {
            item_dialog_.show(shelf.key);
        }
        draw_three_dots(place, theme().text);
    }
    if (item != nullptr && item->kind == LibraryItem::Kind::lesson && item->copy.text &&
        button_from_right(bar, "Open the lesson", {.look = Look::primary})) {
        workspace_.lesson_to_open = shelf.key;
        workspace_.library_open = false;
    }
    if (shelf.key == Shelf::deleted) {
        draw_deleted_bar(bar);
    }
    if (shelf.size() == 0 || shelf.key == Shelf::deleted) {
        return;
    }
    if (button_from_right(
            bar, compact() ? "Export…" : "Export with my solutions…",
            {.help = "This collection as SOK, with your bests", .look = Look::quiet})) {
        exporting_ = true;
        browser_.show(
            {.title = "Export the collection with my solutions", .save_as = "my-solutions.sok"});
    }
    if (button_from_right(bar, "Next unsolved", {.look = Look::quiet}) &&
        play_next_unsolved(workspace_, shelf.collection, records_)) {
        workspace_.library_open = false;
    }
    const SolvedCount& tally = shelf.tally;
    std::string words =
        fmt::format("{} of {} solved", with_commas(tally.solved), with_commas(shelf.size()));
    if (text_width(words) > bar.width) {
        words = count_on_shelf(shelf);
    } else if (tally.with_help > 0 && !compact()) {
        words += fmt::format(", {} with help", with_commas(tally.with_help));
    }
    draw_text(bar, words, muted_style());
}

// A new list starts at the current level, if it has it.
void LibraryDialog::follow_list() {
    if (std::exchange(list_version_, library_.list_version()) == library_.list_version()) {
        return;
    }
    const std::size_t current = workspace_.index();
    const auto& listed = library_.listed();
    const bool has_current =
        library_.query().empty() && current < listed.size() && library_.is_current(listed[current]);
    asks_to_erase_ = false;
    levels_ = {};
    levels_.select(has_current ? current : 0);
}

void LibraryDialog::draw_levels(Rect area) {
    if (library_.listed().empty()) {
        const Shelf& shelf = library_.shelves()[library_.chosen_shelf()];
        const std::string words = library_.query().empty()
                                      ? words_on_empty(shelf, library_.mine.find(shelf.key))
                                      : "No level matches";
        draw_paragraph(area.centred(area.width * 0.8F, px(60)), words, muted_style(Align::centre));
    }
    levels_.draw(area, "Levels", library_.listed().size(), {px(140), px(150), px(10)},
                 [&](std::size_t index, Rect card) { draw_card(index, card); });
    if (levels_.follow_keys() && !context().last.typing) {
        context().focus.reset();  // So that Enter is for the level, not for a button.
    }
    if (shortcut({SDLK_RETURN}, "")) {
        open_selected();
    }
}

void LibraryDialog::draw_card(std::size_t index, Rect card) {
    const Library::Listed item = library_.listed()[index];
    const Shelf& shelf = library_.shelves()[item.shelf];
    const std::string title = shown_start_of(display_title(*shelf.collection, item.level));
    const LibraryItem* own =
        shelf.ids.empty() ? nullptr : library_.mine.find(shelf.ids[item.level]);
    // It is touched before the card, so that it gets the pointer.
    const Rect corner = Rect(card).cut_bottom(touchable(34)).cut_right(touchable(34));
    const bool has_menu = own != nullptr && !own->deleted;
    const Touch menu = has_menu ? levels_.touch_item(corner, "Rename or delete") : Touch();
    const Touch state = levels_.touch_item(card, title);
    const bool selected = index == levels_.selected();
    draw_box(card,
             selected        ? theme().accent_soft
             : state.hovered ? theme().raised
                             : theme().well,
             px(8));
    if (selected) {
        draw_outline(card.inset(px(1)), theme().accent, px(8), px(2));
    }
    Rect inside = card.inset(px(10), px(8));
    if (!library_.query().empty()) {
        draw_text(inside.cut_bottom(px(16)), shelf.name, note_style());
    }
    Rect label = inside.cut_bottom(px(20), px(4));
    const Solved how = how_solved(shelf.collection->entries[item.level], records_);
    if (how != Solved::no) {
        draw_solved_mark(label.cut_left(px(18), px(6)), how);
    }
    const std::string number = with_commas(item.level + 1);
    if (has_menu) {
        draw_three_dots(label.cut_right(px(18), px(6)),
                        menu.hovered ? theme().text : theme().muted);
    } else if (own == nullptr && title != "Level " + std::to_string(item.level + 1)) {
        draw_text(label.cut_right(text_width(number, Font::small), px(6)), number, note_style());
    }
    draw_text(label, title, {library_.is_current(item) ? Font::strong : Font::body});
    draw_thumbnail(shelf.collection->entries[item.level], own, inside);
    if (menu.clicked) {
        item_dialog_.show(shelf.ids[item.level]);
    } else if (state.clicked) {
        levels_.select(index);
        if (own != nullptr || shelf.collection->entries[item.level].valid()) {
            open_selected();
        }
    }
}

void LibraryDialog::draw_details(Rect area) {
    const auto& listed = library_.listed();
    const std::string reading = workspace_.name_being_read();
    const std::string status = !reading.empty()
                                   ? "Reading " + reading + "…"
                                   : counted(listed.size(), "level", "levels") +
                                         (by_finger() ? "" : " · arrows choose, Enter opens");
    Rect first_line = area.cut_top(px(24));
    draw_text(first_line.cut_right(text_width(status, Font::small), px(12)), status, note_style());
    if (levels_.selected() >= listed.size()) {
        return;
    }
    const auto [shelf, level] = listed[levels_.selected()];
    const Collection& collection = *library_.shelves()[shelf].collection;
    const Entry& entry = collection.entries[level];
    draw_text(first_line, shown_start_of(display_title(collection, level)), {Font::strong});
    if (library_.shelves()[shelf].key == Shelf::deleted) {
        return;
    }
    if (entry.valid()) {
        draw_text(area, facts_about(entry, how_solved(entry, records_)), note_style());
    } else {
        const std::string line =
            entry.line > 0 ? fmt::format("Line {}: ", with_commas(entry.line)) : "";
        draw_text(area, line + shown_start_of(*entry.problem), {Font::small, theme().bad});
    }
}

void LibraryDialog::open_selected() {
    if (levels_.selected() >= library_.listed().size()) {
        return;
    }
    const Library::Listed item = library_.listed()[levels_.selected()];
    if (const Shelf& shelf = library_.shelves()[item.shelf]; shelf.key == Shelf::deleted) {
        item_dialog_.show(shelf.ids[item.level]);
    } else if (library_.open(item)) {
        workspace_.library_open = false;
    }
}

}  // namespace sokoscope::ui
