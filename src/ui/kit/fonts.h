#pragma once

#include <array>
#include <deque>
#include <set>
#include <string_view>
#include <vector>

#include "ui/kit/style.h"

struct ImFont;

namespace sokoscope::ui {

// The interface's fonts at the present scale. Characters past ASCII are added to the atlas when
// some text first needs them, from whichever system font has them.
class Fonts {
public:
    struct Face {
        ImFont* font = nullptr;
        float height = 0;  // Of a line, in pixels.
    };

    const Face& face(Font font) const { return faces_[static_cast<int>(font)]; }

    // A character that is new appears from the next frame on.
    void need(Font font, std::string_view text);

    // Between frames only. True if the atlas changed.
    bool refresh(float scale);

private:
    static constexpr int count = static_cast<int>(Font::number) + 1;

    Face load(int index);

    std::array<Face, count> faces_;
    std::array<std::set<unsigned short>, count> needed_;
    std::deque<std::vector<unsigned short>> ranges_;  // ImGui keeps pointers into these.
    float scale_ = 0;
    bool stale_ = true;
};

}  // namespace sokoscope::ui
