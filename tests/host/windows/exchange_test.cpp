#include "ui/kit/exchange.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <gtest/gtest.h>
#include <stb_image.h>

#include <algorithm>
#include <cstring>

#include "frontend/windows/com.h"
#include "host/fonts.h"
#include "ui/window.h"
// It needs windows.h first.
#include <shlobj.h>

namespace sokoscope::ui {
namespace {

template <typename Value>
std::string bytes_of(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

// The test stands for another program.
class Exchange : public testing::Test {
protected:
    Exchange() {
        SDL_SysWMinfo info{};
        SDL_VERSION(&info.version);
        SDL_GetWindowWMInfo(window.handle(), &info);
        handle = info.info.win.window;
    }

    void copy(UINT format, const std::string& bytes) const {
        HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
        std::memcpy(GlobalLock(memory), bytes.data(), bytes.size());
        GlobalUnlock(memory);
        ASSERT_TRUE(OpenClipboard(handle) && EmptyClipboard() && SetClipboardData(format, memory) &&
                    CloseClipboard());
    }

    // Drops what was copied, as OLE would. Returns the text of the event of that type.
    std::string dropped_as(Uint32 type) const {
        auto* target = static_cast<IDropTarget*>(GetPropW(handle, L"OleDropTargetInterface"));
        host::ComPtr<IDataObject> data;
        OleGetClipboard(&data);
        DWORD effect = DROPEFFECT_COPY | DROPEFFECT_MOVE;
        target->DragEnter(data.Get(), 0, {}, &effect);
        target->Drop(data.Get(), 0, {}, &effect);
        EXPECT_EQ(effect, DWORD{DROPEFFECT_COPY});
        SDL_Event event{};
        return SDL_PeepEvents(&event, 1, SDL_GETEVENT, type, type) == 1 ? event.drop.file : "";
    }

    Window window{320, 200, false};
    HWND handle = nullptr;
};

TEST_F(Exchange, TextIsPastedAndDropped) {
    copy(CF_UNICODETEXT, bytes_of(L"倉庫\r\n#@$.#"));
    EXPECT_EQ(clipboard_text_or_picture(), "倉庫\r\n#@$.#");
    EXPECT_EQ(dropped_as(SDL_DROPTEXT), "倉庫\r\n#@$.#");
}

TEST_F(Exchange, AFileIsPastedAndDropped) {
    copy(CF_HDROP, bytes_of(DROPFILES{.pFiles = sizeof(DROPFILES), .fWide = TRUE}) +
                       bytes_of(L"C:\\склад.sok\0"));
    EXPECT_EQ(clipboard_text(), "C:\\склад.sok");
    EXPECT_EQ(dropped_as(SDL_DROPFILE), "C:\\склад.sok");
}

// Print Screen gives masks, and Paint gives none.
TEST_F(Exchange, APictureIsPastedAsAFile) {
    for (const DWORD kind : {BI_RGB, BI_BITFIELDS}) {
        const std::string masks = bytes_of<DWORD[3]>({0xFF0000, 0xFF00, 0xFF});
        copy(CF_DIB, bytes_of(BITMAPINFOHEADER{sizeof(BITMAPINFOHEADER), 1, 2, 1, 32, kind}) +
                         (kind == BI_BITFIELDS ? masks : "") +
                         bytes_of<DWORD[2]>({0x010203, 0x040506}));
        const std::string file = clipboard_text_or_picture();
        int width = 0;
        int height = 0;
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
            stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                  static_cast<int>(file.size()), &width, &height, nullptr, 4),
            stbi_image_free);
        ASSERT_EQ(std::pair(width, height), std::pair(1, 2));
        EXPECT_EQ(std::string(pixels.get(), pixels.get() + 8), "\4\5\6\xFF\1\2\3\xFF");
    }
}

TEST(SystemFonts, DrawLettersAboveTheBaseline) {
    const Lettering letter = system_lettering(U"Ж", Weight::regular, 40);
    int ink_above = 0;
    int ink_below = 0;
    for (int pixel = 0; pixel < letter.width * letter.height; ++pixel) {
        (letter.top + pixel / letter.width <= 0 ? ink_above : ink_below) +=
            letter.rgba[4 * pixel + 3];
    }
    EXPECT_GT(ink_above, 100 * 255);
    EXPECT_EQ(ink_below, 0);
    EXPECT_NEAR(letter.advance, 38, 10);
}

}  // namespace
}  // namespace sokoscope::ui
