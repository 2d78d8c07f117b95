#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/keys.h"

namespace sokoscope::ui {

// A line of UTF-8 while it is being edited. Places are counted in bytes.
class LineEditor {
public:
    // All of it is selected, so that typing replaces it.
    explicit LineEditor(std::string text);

    const std::string& text() const { return now_.text; }
    std::size_t caret() const { return now_.caret; }
    std::size_t anchor() const { return now_.anchor; }  // The other end of the selection.

    void move_to(std::size_t place, bool selecting);
    void select_word();
    void replace_selection(std::string_view text);

    // False if the key means nothing in a line of text.
    bool obey(Key key);

    // Goes back to the text that it began with.
    void revert();

private:
    struct Version {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;
    };

    bool obey_command(Key key);
    std::size_t place_beside(int direction, bool by_word) const;
    void travel(std::vector<Version>& from, std::vector<Version>& to);

    Version now_;
    std::vector<Version> past_;
    std::vector<Version> undone_;
};

}  // namespace sokoscope::ui
