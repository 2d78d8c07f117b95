#include "ui/kit/fonts.h"

#include <SDL_render.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "render/image.h"
#include "render/inter.h"
#include "text/strings.h"

namespace sokoscope::ui {
namespace {

struct FontDesign {
    float size;
    Weight weight;
};

// In the order of Font.
constexpr std::array<FontDesign, 8> font_designs{{{12, Weight::bold},
                                                  {13, Weight::regular},
                                                  {14, Weight::bold},
                                                  {15, Weight::regular},
                                                  {15, Weight::bold},
                                                  {18, Weight::bold},
                                                  {19, Weight::regular},
                                                  {29, Weight::bold}}};

constexpr char32_t zero_width_joiner = 0x200D;

bool is_within(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

// Hebrew, Arabic, the scripts of South and South-East Asia, and the halves of flags: their
// neighbours decide their order or their form.
bool is_shaped(char32_t code) {
    return is_within(code, 0x590, 0x11FF) || is_within(code, 0x1780, 0x18AF) ||
           is_within(code, 0x1F1E6, 0x1F1FF);
}

// Accents, voicing marks, joiners, variation selectors and skin tones.
bool joins_the_last(char32_t code) {
    return is_within(code, 0x300, 0x36F) || is_within(code, 0x3099, 0x309A) ||
           is_within(code, 0x200C, zero_width_joiner) || is_within(code, 0xFE00, 0xFE0F) ||
           is_within(code, 0x1F3FB, 0x1F3FF);
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const Character next = first_character(text);
        characters += std::max(next.code, U' ');
        text.remove_prefix(next.bytes);
    }
    return characters;
}

}  // namespace

void Fonts::refresh(float scale) {
    constexpr std::size_t most_pages = 8;
    if (scale != scale_ || pages_.size() > most_pages) {
        *this = Fonts(renderer_);
        scale_ = scale;
    }
}

float Fonts::height(Font font) const {
    return std::round(font_designs[static_cast<int>(font)].size * scale_ * inter_line_height);
}

float Fonts::ascent(Font font) const {
    return std::ceil(height(font) * inter_ascent / inter_line_height);
}

std::string_view Fonts::first_piece(std::string_view text) {
    constexpr std::size_t most_bytes = 72;
    if (text.size() == 1 || static_cast<unsigned char>(text[0] | text[1]) < 0x80) {
        return text.substr(0, 1);
    }
    Character last = first_character(text);
    const bool shaped = is_shaped(last.code);
    std::size_t size = last.bytes;
    while (size < std::min(text.size(), most_bytes)) {
        // Words that run from right to left must stay together to come out in their order.
        const std::size_t gap = shaped && text[size] == ' ' && size + 1 < text.size() ? 1 : 0;
        const Character next = first_character(text.substr(size + gap));
        if (!(shaped && is_shaped(next.code)) && !joins_the_last(next.code) &&
            last.code != zero_width_joiner) {
            break;
        }
        size += gap + next.bytes;
        last = next;
    }
    return text.substr(0, size);
}

const Fonts::Sprite& Fonts::sprite(Font font, std::string_view piece, float shift) {
    Face& face = faces_[static_cast<int>(font)];
    const auto first_byte = static_cast<unsigned char>(piece[0]);
    const bool is_ascii = piece.size() == 1 && first_byte < face.ascii.size();
    Shifts& shifts = is_ascii ? face.ascii[first_byte] : face.others[std::string(piece)];
    // Only ASCII is common enough to be worth drawing at several shifts.
    const int step =
        is_ascii ? std::clamp(static_cast<int>(shift * shift_count), 0, shift_count - 1) : 0;
    std::optional<Sprite>& kept = shifts[step];
    if (!kept) {
        const std::u32string characters = characters_of(piece);
        const Weight weight = font_designs[static_cast<int>(font)].weight;
        const float size = height(font) / inter_line_height;
        kept = put_on_page(
            characters.size() == 1 && inter_has(characters[0])
                ? inter_lettering(characters, weight, size, static_cast<float>(step) / shift_count)
                : system_lettering(characters, weight, size));
    }
    return *kept;
}

Fonts::Sprite Fonts::put_on_page(const Lettering& lettering) {
    constexpr int page_side = 1024;
    if (lettering.rgba.empty()) {
        return {.advance = lettering.advance};
    }
    const auto width = static_cast<float>(lettering.width);
    const auto height = static_cast<float>(lettering.height);
    if (width > shelf_.width) {
        shelf_ = {0, shelf_.bottom() + 1, page_.width, 0};
    }
    if (width > shelf_.width || shelf_.y + height > page_.height) {
        const int across = std::max(page_side, lettering.width);
        const int down = std::max(page_side / 2, lettering.height);
        Image blank{across, down};
        blank.pixels.assign(static_cast<std::size_t>(across) * down, white.faded(0));
        pages_.push_back(make_texture(renderer_, blank));
        page_ = {0, 0, static_cast<float>(across), static_cast<float>(down)};
        shelf_ = {0, 0, page_.width, 0};
    }
    shelf_.height = std::max(shelf_.height, height);
    const Point corner = shelf_.cut_left(width, 1).corner();
    const SDL_Rect place{static_cast<int>(corner.x), static_cast<int>(corner.y), lettering.width,
                         lettering.height};
    SDL_UpdateTexture(pages_.back().get(), &place, lettering.rgba.data(), lettering.width * 4);
    return {pages_.back().get(),
            {static_cast<float>(lettering.left), static_cast<float>(lettering.top), width, height},
            {corner.x / page_.width, corner.y / page_.height, width / page_.width,
             height / page_.height},
            lettering.advance,
            lettering.has_own_colours};
}

}  // namespace sokoscope::ui
