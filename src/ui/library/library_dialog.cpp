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

namespace sokoscope::ui {
namespace {

// A title may be megabytes long, and only its start can be seen.
std::string shown_start_of(std::string_view text) {
    return printable(text.substr(0, 600));
}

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

void draw_thumbnail(const Entry& entry, Rect area) {
    if (!entry.valid()) {
        draw_text(area.cut_top(px(24)), "× Invalid", {Font::strong, theme().bad});
        // The legend in brackets is left to the line of details.
        const Clip clip(area);
        draw_paragraph(area, shown_start_of(entry.problem->substr(0, entry.problem->find(" ("))),
                       {Font::small, theme().muted});
        return;
    }
    const Level level(entry.grid);
    draw_board(scene_of(level.board, level.start),
               fit_board(entry.grid.width(), entry.grid.height(), area, px(15)), area);
}

// "3 / 155", or only the size while none is solved.
std::string count_on_shelf(const Shelf& shelf) {
    if (!shelf.collection) {
        return "";
    }
    return (shelf.tally.solved > 0 ? with_commas(shelf.tally.solved) + " / " : "") +
           with_commas(shelf.size());
}

// A tick on a disc for the player's own win, and in a ring for one with help.
void draw_solved_mark(Rect area, Solved how) {
    const bool alone = how == Solved::alone;
    area = area.centred(px(18), px(18));
    if (alone) {
        draw_disc(area.centre(), px(9), theme().good);
    } else {
        draw_outline(area, theme().good, px(9));
    }
    draw_tick(area.inset(px(1)), alone ? theme().panel : theme().good);
}

std::string facts_about(const Entry& entry, Solved how) {
    std::string facts = fmt::format("{} × {} · {}", entry.grid.width(), entry.grid.height(),
                                    counted(entry.grid.count(&Tile::box), "box", "boxes"));
    if (how != Solved::no) {
        facts += how == Solved::alone ? " · solved" : " · solved with help";
    }
    for (const std::string& more :
         {entry.warnings.empty() ? "" : entry.warnings.front(), entry.author}) {
        facts += more.empty() ? "" : " · " + shown_start_of(more);
    }
    return facts;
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
        if (!library_.listed().empty() && library_.query().empty() && area.height > px(200)) {
            draw_progress(area.cut_top(control_height(), px(8)));
        }
        draw_levels(area);
        if (shortcut({ctrl(SDLK_v)}, "")) {
            library_.open_text(clipboard_text_or_picture());
        }
        if (const auto path = browser_.draw()) {
            exporting_ ? library_.export_shelf(records_, *path)
                       : library_.open_path(path->string());
        }
    }
}

void LibraryDialog::draw_shelves(Rect area) {
    constexpr std::array<std::string_view, 3> sections{"Built in", "Your recent files",
                                                       "From cavepacker-data"};
    const std::size_t count = library_.shelves().size();
    for (const auto& [key, step] : {std::pair{SDLK_UP, count - 1}, {SDLK_DOWN, 1}}) {
        if (!browser_.is_open() && global_shortcut({ctrl(key)}, "")) {
            library_.choose_shelf((library_.chosen_shelf() + step) % count);
        }
    }
    draw_text(area.cut_bottom(px(22), px(6)).inset(px(10), 0), "Ctrl+↑ ↓ changes collection",
              {Font::small, theme().muted});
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
        if (state.hovered && !shelf.origin.empty()) {
            tooltip(printable(shelf.collection ? shelf.collection->file : shelf.origin));
        }
        row = row.inset(px(10), 0);
        const std::string size = count_on_shelf(shelf);
        draw_text(row.cut_right(text_width(size, Font::small), px(8)), size,
                  {Font::small, theme().muted});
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
    if (button_from_right(bar, compact() ? "File…" : "Open a file or folder…",
                          {.help = "Ctrl+O. Or drop one on the window, or paste a level"}) ||
        (!browser_.is_open() && global_shortcut({ctrl(SDLK_o)}, ""))) {
        exporting_ = false;
        browser_.show({.title = "Open levels", .folders_too = true});
    }
    const bool asked =
        button_from_right(bar, "Paste", {.help = "Levels or a link, from the clipboard"});
    if (clipboard_is_ready("Paste", asked)) {
        library_.open_text(clipboard_text_or_picture());
    }
}

void LibraryDialog::draw_search_field(Rect bar) {
    std::string query = library_.query();
    const bool grab = shortcut({ctrl(SDLK_f), SDLK_SLASH}, "");
    const FieldEdit edit = text_field(bar, "Search", query,
                                      by_finger() ? "Search by title, author or number"
                                                  : "Search by title, author or number (Ctrl+F)",
                                      grab);
    if (edit.changed) {
        library_.search(query);
    }
    if (edit.entered) {
        follow_list();
        open_selected();
    }
}

void LibraryDialog::draw_progress(Rect bar) {
    const Shelf& shelf = library_.shelves()[library_.chosen_shelf()];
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
    if (tally.with_help > 0 && !compact()) {
        words += fmt::format(", {} with help", with_commas(tally.with_help));
    }
    draw_text(bar, words, {.colour = theme().muted});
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
    levels_ = {};
    levels_.select(has_current ? current : 0);
}

void LibraryDialog::draw_levels(Rect area) {
    if (library_.listed().empty()) {
        const Shelf& shelf = library_.shelves()[library_.chosen_shelf()];
        const std::string words = !library_.query().empty() ? "No level matches"
                                  : shelf.trouble.empty()   ? "Reading " + shelf.name + "…"
                                                            : shelf.trouble;
        draw_paragraph(area.centred(area.width * 0.8F, px(60)), words,
                       {Font::body, theme().muted, Align::centre});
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
        draw_text(inside.cut_bottom(px(16)), shelf.name, {Font::small, theme().muted});
    }
    Rect label = inside.cut_bottom(px(20), px(4));
    const Solved how = how_solved(shelf.collection->entries[item.level], records_);
    if (how != Solved::no) {
        draw_solved_mark(label.cut_left(px(18), px(6)), how);
    }
    const std::string number = with_commas(item.level + 1);
    if (title != "Level " + std::to_string(item.level + 1)) {
        draw_text(label.cut_right(text_width(number, Font::small), px(6)), number,
                  {Font::small, theme().muted});
    }
    draw_text(label, title, {library_.is_current(item) ? Font::strong : Font::body});
    draw_thumbnail(shelf.collection->entries[item.level], inside);
    if (state.clicked) {
        levels_.select(index);
        if (shelf.collection->entries[item.level].valid()) {
            open_selected();
        }
    }
}

void LibraryDialog::draw_details(Rect area) {
    const auto& listed = library_.listed();
    const std::string reading = library_.reading_name();
    const std::string status = !reading.empty()
                                   ? "Reading " + reading + "…"
                                   : counted(listed.size(), "level", "levels") +
                                         (by_finger() ? "" : " · arrows choose, Enter opens");
    Rect first_line = area.cut_top(px(24));
    draw_text(first_line.cut_right(text_width(status, Font::small), px(12)), status,
              {Font::small, theme().muted});
    if (levels_.selected() >= listed.size()) {
        return;
    }
    const auto [shelf, level] = listed[levels_.selected()];
    const Collection& collection = *library_.shelves()[shelf].collection;
    const Entry& entry = collection.entries[level];
    draw_text(first_line, shown_start_of(display_title(collection, level)), {Font::strong});
    if (entry.valid()) {
        draw_text(area, facts_about(entry, how_solved(entry, records_)),
                  {Font::small, theme().muted});
    } else {
        const std::string line =
            entry.line > 0 ? fmt::format("Line {}: ", with_commas(entry.line)) : "";
        draw_text(area, line + shown_start_of(*entry.problem), {Font::small, theme().bad});
    }
}

void LibraryDialog::open_selected() {
    if (levels_.selected() < library_.listed().size() &&
        library_.open(library_.listed()[levels_.selected()])) {
        workspace_.library_open = false;
    }
}

}  // namespace sokoscope::ui
