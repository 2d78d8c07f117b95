#include "ui/kit/fonts.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <map>

#include "render/font_files.h"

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

ImFont* add_to_atlas(const FontFile& file, float size, const ImWchar* ranges, ImFontConfig config) {
    config.FontNo = file.index;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(file.bytes.data()), static_cast<int>(file.bytes.size()),
        std::round(size * file.line_height), &config, ranges);
}

}  // namespace

void Fonts::need(Font font, std::string_view text) {
    // Bounds the atlas, whatever a file holds.
    constexpr std::size_t most_characters = 4000;
    auto& needed = needed_[static_cast<int>(font)];
    for (const char* next = text.data(); next < text.data() + text.size();) {
        unsigned character = static_cast<unsigned char>(*next);
        next += character < 0x80
                    ? 1
                    : std::max(1, ImTextCharFromUtf8(&character, next, text.data() + text.size()));
        if (character >= 0xA0 && character <= 0xFFFF && needed.size() < most_characters &&
            needed.insert(static_cast<unsigned short>(character)).second) {
            stale_ = true;
            keep_drawing();
        }
    }
}

bool Fonts::refresh(float scale) {
    if (!stale_ && scale == scale_) {
        return false;
    }
    stale_ = false;
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    ranges_.clear();
    for (int index = 0; index < count; ++index) {
        faces_[index] = load(index);
    }
    ImGui::GetIO().FontDefault = face(Font::body).font;
    return true;
}

Fonts::Face Fonts::load(int index) {
    const float size = font_designs[index].size * scale_;
    const FontFile* main = interface_font(font_designs[index].weight);
    ImFontConfig config;
    if (main == nullptr) {
        config.SizePixels = std::round(size);
        return {ImGui::GetIO().Fonts->AddFontDefault(&config), config.SizePixels};
    }
    static constexpr std::array<ImWchar, 13> common{' ',  '~',  u'·', u'·', u'×', u'×', u'…',
                                                    u'…', u'‹', u'›', u'←', u'↓', 0};
    const Face face{add_to_atlas(*main, size, common.data(), config),
                    std::round(size * main->line_height)};

    std::map<const FontFile*, std::vector<ImWchar>> ranges_by_file;
    for (const ImWchar character : needed_[index]) {
        if (const FontFile* file = font_with(character, font_designs[index].weight)) {
            ranges_by_file[file].insert(ranges_by_file[file].end(), 2, character);
        }
    }
    config.MergeMode = true;
    for (auto& [file, ranges] : ranges_by_file) {
        ranges.push_back(0);
        add_to_atlas(*file, size, ranges_.emplace_back(std::move(ranges)).data(), config);
    }
    return face;
}

}  // namespace sokoscope::ui
