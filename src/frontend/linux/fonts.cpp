#include "host/fonts.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <memory>

namespace sokoscope {
namespace {

// The system's fonts, the best for our interface first. Files are opened when first wanted.
class FontRanking {
public:
    explicit FontRanking(const char* wish) {
        FT_Library library = nullptr;
        FT_Init_FreeType(&library);
        library_.reset(library);
        FcPattern* pattern = FcNameParse(reinterpret_cast<const FcChar8*>(wish));
        FcConfigSubstitute(config_.get(), pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        FcResult result{};
        ranked_.reset(FcFontSort(config_.get(), pattern, FcFalse, nullptr, &result));
        FcPatternDestroy(pattern);
    }

    // If no font has the character, the best of all. Null if there is no font.
    FT_Face best_for(char32_t character) {
        for (int rank = 0; ranked_ && rank < ranked_->nfont; ++rank) {
            FcCharSet* characters = nullptr;
            FcPatternGetCharSet(ranked_->fonts[rank], FC_CHARSET, 0, &characters);
            if (characters != nullptr && FcCharSetHasChar(characters, character) != 0) {
                if (FT_Face face = face_at(rank); face != nullptr && FT_IS_SCALABLE(face)) {
                    return face;
                }
            }
        }
        return character == U'?' ? nullptr : best_for(U'?');
    }

private:
    FT_Face face_at(int rank) {
        const auto [entry, is_new] = faces_.try_emplace(rank);
        FcChar8* path = nullptr;
        if (is_new &&
            FcPatternGetString(ranked_->fonts[rank], FC_FILE, 0, &path) == FcResultMatch) {
            int index = 0;
            FcPatternGetInteger(ranked_->fonts[rank], FC_INDEX, 0, &index);
            FT_New_Face(library_.get(), reinterpret_cast<const char*>(path), index, &entry->second);
        }
        return entry->second;
    }

    std::unique_ptr<FcConfig, void (*)(FcConfig*)> config_{FcInitLoadConfigAndFonts(),
                                                           FcConfigDestroy};
    std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> ranked_{nullptr, FcFontSetDestroy};
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
    std::map<int, FT_Face> faces_;  // The library owns them.
};

FT_GlyphSlot rendered_glyph(char32_t character, Weight weight, float size) {
    static FontRanking regular("sans-serif:regular");
    static FontRanking bold("sans-serif:demibold");
    FT_Face face = (weight == Weight::bold ? bold : regular).best_for(character);
    const bool rendered =
        face != nullptr && FT_Set_Char_Size(face, 0, std::lround(size * 64), 72, 72) == 0 &&
        FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) == 0;
    return rendered ? face->glyph : nullptr;
}

}  // namespace

// The characters are set side by side, unshaped.
Lettering system_lettering(std::u32string_view text, Weight weight, float size) {
    const auto em = static_cast<int>(std::ceil(size));
    Lettering result{.left = -em / 4, .top = -em * 5 / 4, .height = em * 7 / 4};
    for (const char32_t character : text) {
        const auto* glyph = rendered_glyph(character, weight, size);
        result.advance += glyph != nullptr ? static_cast<float>(glyph->advance.x) / 64 : 0;
    }
    result.width = static_cast<int>(result.advance) + em / 2 + 1;
    result.rgba.assign(std::size_t{4} * result.width * result.height, 255);
    for (std::size_t alpha = 3; alpha < result.rgba.size(); alpha += 4) {
        result.rgba[alpha] = 0;
    }
    FT_Pos pen = 0;
    for (const char32_t character : text) {
        const auto* glyph = rendered_glyph(character, weight, size);
        if (glyph == nullptr) {
            continue;
        }
        const int left = static_cast<int>(pen / 64) + glyph->bitmap_left - result.left;
        const int top = -glyph->bitmap_top - result.top;
        const int columns = std::min(static_cast<int>(glyph->bitmap.width), result.width - left);
        const int rows = std::min(static_cast<int>(glyph->bitmap.rows), result.height - top);
        for (int y = std::max(0, -top); y < rows; ++y) {
            for (int x = std::max(0, -left); x < columns; ++x) {
                std::uint8_t& alpha = result.rgba[((top + y) * result.width + left + x) * 4 + 3];
                alpha = std::max(alpha, glyph->bitmap.buffer[y * glyph->bitmap.pitch + x]);
            }
        }
        pen += glyph->advance.x;
    }
    return result;
}

}  // namespace sokoscope
