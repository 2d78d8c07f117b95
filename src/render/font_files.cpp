#include "render/font_files.h"

#include <fontconfig/fontconfig.h>
#include <stb_truetype.h>

#include <fstream>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <sstream>

namespace sokoscope {
namespace {

// Nothing for the kinds of font that stb_truetype cannot read, such as bitmaps and WOFF.
std::optional<FontFile> read_font_file(const std::string& path, int index) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    FontFile font{std::move(bytes).str(), index};
    constexpr std::size_t header_size = 16;
    if (font.bytes.size() < header_size) {
        return std::nullopt;
    }
    const auto* data = reinterpret_cast<const unsigned char*>(font.bytes.data());
    const int offset = stbtt_GetFontOffsetForIndex(data, index);
    stbtt_fontinfo info;
    if (offset < 0 || stbtt_InitFont(&info, data, offset) == 0) {
        return std::nullopt;
    }
    font.line_height =
        stbtt_ScaleForMappingEmToPixels(&info, 1) / stbtt_ScaleForPixelHeight(&info, 1);
    return font;
}

// The system's fonts, the best for our interface first. Files are read when first wanted.
class FontRanking {
public:
    FontRanking(FcConfig* config, const char* wish) {
        FcPattern* pattern = FcNameParse(reinterpret_cast<const FcChar8*>(wish));
        FcConfigSubstitute(config, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        FcResult result{};
        ranked_.reset(FcFontSort(config, pattern, FcFalse, nullptr, &result));
        FcPatternDestroy(pattern);
    }

    const FontFile* best_with(char32_t character) {
        const std::scoped_lock lock(mutex_);
        for (int rank = 0; ranked_ && rank < ranked_->nfont; ++rank) {
            FcCharSet* characters = nullptr;
            FcPatternGetCharSet(ranked_->fonts[rank], FC_CHARSET, 0, &characters);
            if (characters != nullptr && FcCharSetHasChar(characters, character) != 0) {
                if (const auto& font = file_at(rank)) {
                    return &*font;
                }
            }
        }
        return nullptr;
    }

private:
    const std::optional<FontFile>& file_at(int rank) {
        const auto [entry, is_new] = files_.try_emplace(rank);
        FcChar8* path = nullptr;
        if (is_new &&
            FcPatternGetString(ranked_->fonts[rank], FC_FILE, 0, &path) == FcResultMatch) {
            int index = 0;
            FcPatternGetInteger(ranked_->fonts[rank], FC_INDEX, 0, &index);
            // The high bits name an instance of a variable font, which stb_truetype cannot make.
            entry->second = read_font_file(reinterpret_cast<const char*>(path), index & 0xFFFF);
        }
        return entry->second;
    }

    std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> ranked_{nullptr, FcFontSetDestroy};
    std::map<int, std::optional<FontFile>> files_;
    std::mutex mutex_;
};

}  // namespace

const FontFile* interface_font(Weight weight) {
    return font_with(U'a', weight);
}

const FontFile* font_with(char32_t character, Weight weight) {
    static const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(),
                                                                       FcConfigDestroy);
    static FontRanking regular(config.get(), "Inter,sans-serif:regular");
    static FontRanking bold(config.get(), "Inter,sans-serif:demibold");
    return (weight == Weight::bold ? bold : regular).best_with(character);
}

}  // namespace sokoscope
