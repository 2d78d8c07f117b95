#include "render/inter.h"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include "embedded/embedded.h"

namespace sokoscope {
namespace {

// There is a file for each weight, or one collection that holds them all.
stbtt_fontinfo embedded_font(Weight weight) {
    std::vector<EmbeddedFile> files = embedded_files();
    std::erase_if(files, [](const EmbeddedFile& file) { return !file.path.starts_with("inter-"); });
    const bool is_bold = weight == Weight::bold;
    const auto* bytes = reinterpret_cast<const unsigned char*>(
        (is_bold ? files.back() : files.front()).bytes.data());
    // The releases of Inter differ in how they spell the names.
    const auto start_of = [&](const char* name) {
        return stbtt_FindMatchingFont(bytes, name, STBTT_MACSTYLE_DONTCARE);
    };
    const int start = stbtt_GetNumberOfFonts(bytes) == 1 ? stbtt_GetFontOffsetForIndex(bytes, 0)
                      : is_bold ? std::max(start_of("Inter SemiBold"), start_of("Inter Semi Bold"))
                                : start_of("Inter Regular");
    stbtt_fontinfo font;
    if (start < 0 || stbtt_InitFont(&font, bytes, start) == 0) {
        throw std::runtime_error(
            "this program was built with a font file that does not hold Inter");
    }
    return font;
}

const stbtt_fontinfo& inter(Weight weight) {
    static const stbtt_fontinfo regular = embedded_font(Weight::regular);
    static const stbtt_fontinfo bold = embedded_font(Weight::bold);
    return weight == Weight::bold ? bold : regular;
}

struct SetGlyph {
    int index = 0;
    float shift = 0;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

}  // namespace

bool inter_has(char32_t character) {
    return stbtt_FindGlyphIndex(&inter(Weight::regular), static_cast<int>(character)) != 0;
}

Lettering inter_lettering(std::u32string_view text, Weight weight, float size, float shift) {
    const stbtt_fontinfo& font = inter(weight);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, size);
    Lettering result;
    std::vector<SetGlyph> glyphs;
    int right = 0;
    int bottom = 0;
    for (const char32_t character : text) {
        const float pen = shift + result.advance;
        SetGlyph& glyph = glyphs.emplace_back();
        glyph.index = stbtt_FindGlyphIndex(&font, static_cast<int>(character));
        glyph.shift = pen - std::floor(pen);
        stbtt_GetGlyphBitmapBoxSubpixel(&font, glyph.index, scale, scale, glyph.shift, 0,
                                        &glyph.left, &glyph.top, &glyph.right, &glyph.bottom);
        glyph.left += static_cast<int>(pen);
        glyph.right += static_cast<int>(pen);
        result.left = std::min(result.left, glyph.left);
        result.top = std::min(result.top, glyph.top);
        right = std::max(right, glyph.right);
        bottom = std::max(bottom, glyph.bottom);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, glyph.index, &advance, nullptr);
        result.advance += static_cast<float>(advance) * scale;
    }
    result.width = right - result.left;
    result.height = bottom - result.top;

    std::vector<unsigned char> ink(static_cast<std::size_t>(result.width) * result.height);
    for (const SetGlyph& glyph : glyphs) {
        const int width = glyph.right - glyph.left;
        const int height = glyph.bottom - glyph.top;
        std::vector<unsigned char> own(static_cast<std::size_t>(width) * height);
        stbtt_MakeGlyphBitmapSubpixel(&font, own.data(), width, height, width, scale, scale,
                                      glyph.shift, 0, glyph.index);
        const int corner = (glyph.top - result.top) * result.width + glyph.left - result.left;
        for (int pixel = 0; pixel < width * height; ++pixel) {
            unsigned char& alpha = ink[corner + pixel / width * result.width + pixel % width];
            alpha = std::max(alpha, own[pixel]);
        }
    }
    result.rgba.assign(ink.size() * 4, 255);
    for (std::size_t pixel = 0; pixel < ink.size(); ++pixel) {
        result.rgba[pixel * 4 + 3] = ink[pixel];
    }
    return result;
}

}  // namespace sokoscope
