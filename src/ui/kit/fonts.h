#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/fonts.h"
#include "render/sdl.h"
#include "ui/kit/style.h"

namespace sokoscope::ui {

// The interface's fonts at the present scale. A glyph is drawn when some text first needs it, by
// Inter or else by the host, and is kept on a page of glyphs.
class Fonts {
public:
    struct Sprite {
        SDL_Texture* page = nullptr;  // Null for a space.
        Rect area;                    // From the pen, on the baseline.
        Rect share_of_page;
        float advance = 0;
        bool has_own_colours = false;
    };

    explicit Fonts(SDL_Renderer* renderer) : renderer_(renderer) {}

    // Between frames only. Starts afresh at a new scale, or if the pages have grown many.
    void refresh(float scale);

    float height(Font font) const;
    float ascent(Font font) const;

    // The start of a text that is drawn as one glyph: a character, with any that join it.
    static std::string_view first_piece(std::string_view text);

    // `shift` is how far the pen is past a whole pixel.
    const Sprite& sprite(Font font, std::string_view piece, float shift = 0);

private:
    static constexpr int font_count = static_cast<int>(Font::number) + 1;
    static constexpr int shift_count = 4;
    using Shifts = std::array<std::optional<Sprite>, shift_count>;

    struct Face {
        std::vector<Shifts> ascii = std::vector<Shifts>(0x80);
        std::map<std::string, Shifts, std::less<>> others;
    };

    Sprite put_on_page(const Lettering& lettering);

    SDL_Renderer* renderer_;
    float scale_ = 0;
    std::array<Face, font_count> faces_;
    std::vector<SdlPointer<SDL_Texture>> pages_;
    Rect page_;  // The last one, which is filled a shelf at a time.
    Rect shelf_;
};

}  // namespace sokoscope::ui
