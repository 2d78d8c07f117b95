#include "ui/kit/line_editor.h"

#include <algorithm>
#include <utility>

#include "ui/kit/exchange.h"

namespace sokoscope::ui {
namespace {

bool is_inside_character(std::string_view text, std::size_t place) {
    return place < text.size() && (static_cast<unsigned char>(text[place]) & 0xC0) == 0x80;
}

}  // namespace

LineEditor::LineEditor(std::string text) : now_{std::move(text)} {
    now_.caret = now_.text.size();
}

void LineEditor::move_to(std::size_t place, bool selecting) {
    now_.caret = std::min(place, text().size());
    now_.anchor = selecting ? now_.anchor : now_.caret;
}

void LineEditor::select_word() {
    const std::size_t end = std::min(text().find(' ', caret()), text().size());
    move_to(end, false);
    now_.anchor = place_beside(-1, true);
}

void LineEditor::replace_selection(std::string_view text) {
    constexpr std::size_t most_bytes = 4096;
    std::size_t size = std::min(text.size(), most_bytes);
    while (size > 0 && is_inside_character(text, size)) {
        --size;
    }
    std::string line(text.substr(0, size));
    std::erase_if(line, [](unsigned char byte) { return byte < ' '; });
    const std::size_t first = std::min(caret(), anchor());
    const std::size_t count = std::max(caret(), anchor()) - first;
    if (count > 0 || !line.empty()) {
        past_.push_back(now_);
        undone_.clear();
        now_.text.replace(first, count, line);
        move_to(first + line.size(), false);
    }
}

bool LineEditor::obey(Key key) {
    const bool has_selection = caret() != anchor();
    const int direction = key.code == SDLK_LEFT || key.code == SDLK_BACKSPACE ? -1 : 1;
    if (obey_command(key)) {
        return true;
    }
    if (key.code == SDLK_HOME || key.code == SDLK_END) {
        move_to(key.code == SDLK_HOME ? 0 : text().size(), key.shift);
    } else if (key.code == SDLK_LEFT || key.code == SDLK_RIGHT) {
        const std::size_t end =
            direction < 0 ? std::min(caret(), anchor()) : std::max(caret(), anchor());
        move_to(has_selection && !key.shift ? end : place_beside(direction, key.ctrl), key.shift);
    } else if (key.code == SDLK_BACKSPACE || key.code == SDLK_DELETE) {
        now_.anchor = has_selection ? anchor() : place_beside(direction, key.ctrl);
        replace_selection("");
    } else {
        return false;
    }
    return true;
}

bool LineEditor::obey_command(Key key) {
    const std::size_t first = std::min(caret(), anchor());
    const std::string selection = text().substr(first, std::max(caret(), anchor()) - first);
    const bool cuts = key == ctrl(SDLK_x) || key == shift(SDLK_DELETE);
    if (key == ctrl(SDLK_a)) {
        move_to(0, false);
        move_to(text().size(), true);
    } else if (cuts || key == ctrl(SDLK_c) || key == ctrl(SDLK_INSERT)) {
        if (!selection.empty()) {
            copy_to_clipboard(selection);
        }
        if (cuts) {
            replace_selection("");
        }
    } else if (key == ctrl(SDLK_v) || key == shift(SDLK_INSERT)) {
        replace_selection(clipboard_text());
    } else if (key == ctrl(SDLK_z)) {
        travel(past_, undone_);
    } else if (key == ctrl(SDLK_y) || key == ctrl(shift(SDLK_z))) {
        travel(undone_, past_);
    } else {
        return false;
    }
    return true;
}

void LineEditor::revert() {
    while (!past_.empty()) {
        travel(past_, undone_);
    }
}

std::size_t LineEditor::place_beside(int direction, bool by_word) const {
    const std::size_t end = direction < 0 ? 0 : text().size();
    std::size_t place = caret();
    while (place != end) {
        place += direction;
        const bool starts_word = place > 0 && text()[place - 1] == ' ' && text()[place] != ' ';
        if (by_word ? starts_word : !is_inside_character(text(), place)) {
            break;
        }
    }
    return place;
}

void LineEditor::travel(std::vector<Version>& from, std::vector<Version>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
    }
}

}  // namespace sokoscope::ui
