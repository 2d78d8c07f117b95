#include "host/fonts.h"

#include <utf8.h>

#include <cmath>
#include <cstddef>

#include "host/windows/win32.h"

namespace sokoscope {
namespace {

// Puts a font or a bitmap into a device context, and deletes it at the end.
class Selected {
public:
    Selected(HDC context, HGDIOBJ object)
        : context_(context), replaced_(SelectObject(context, object)) {}
    ~Selected() { DeleteObject(SelectObject(context_, replaced_)); }
    Selected(const Selected&) = delete;
    Selected& operator=(const Selected&) = delete;

private:
    HDC context_;
    HGDIOBJ replaced_;
};

// Smoothed in grey, not in ClearType's colours. A negative height is that of the em.
HFONT interface_font(Weight weight, int em) {
    return CreateFontW(-em, 0, 0, 0, weight == Weight::bold ? FW_SEMIBOLD : FW_NORMAL, FALSE, FALSE,
                       FALSE, DEFAULT_CHARSET, OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS,
                       ANTIALIASED_QUALITY, DEFAULT_PITCH, L"Segoe UI");
}

}  // namespace

// GDI shapes the text, and turns to other fonts for what Segoe UI lacks.
Lettering system_lettering(std::u32string_view text, Weight weight, float size) {
    constexpr UINT as_it_is = DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP;
    const std::wstring units = host::wide(utf8::utf32to8(std::u32string(text)));
    const auto em = static_cast<int>(std::lround(size));
    const std::unique_ptr<HDC__, decltype(&DeleteDC)> owner(CreateCompatibleDC(nullptr), DeleteDC);
    HDC context = owner.get();
    const Selected font(context, interface_font(weight, em));
    TEXTMETRICW metrics{};
    GetTextMetricsW(context, &metrics);
    RECT line{};
    DrawTextW(context, units.c_str(), -1, &line, as_it_is | DT_CALCRECT);

    const int margin = em / 4 + 1;
    Lettering result{.left = -margin,
                     .top = -margin - metrics.tmAscent,
                     .width = line.right + 2 * margin,
                     .height = metrics.tmHeight + 2 * margin,
                     .advance = static_cast<float>(line.right)};
    const BITMAPINFO from_the_top{
        {sizeof(BITMAPINFOHEADER), result.width, -result.height, 1, 32, BI_RGB}};
    void* pixels = nullptr;
    HBITMAP bitmap = CreateDIBSection(context, &from_the_top, DIB_RGB_COLORS, &pixels, nullptr, 0);
    if (bitmap == nullptr) {
        return {.advance = result.advance};
    }
    const Selected paper(context, bitmap);
    PatBlt(context, 0, 0, result.width, result.height, BLACKNESS);
    SetBkMode(context, TRANSPARENT);
    SetTextColor(context, RGB(255, 255, 255));
    OffsetRect(&line, margin, margin);
    DrawTextW(context, units.c_str(), -1, &line, as_it_is);
    GdiFlush();

    result.rgba.assign(std::size_t{4} * result.width * result.height, 255);
    for (std::size_t pixel = 0; pixel < result.rgba.size() / 4; ++pixel) {
        result.rgba[4 * pixel + 3] = static_cast<const RGBQUAD*>(pixels)[pixel].rgbGreen;
    }
    return result;
}

}  // namespace sokoscope
