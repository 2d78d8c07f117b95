// Pastes and drops. Both offer one thing in several formats, each as a block of memory.

#include "ui/kit/exchange.h"

#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>
#include <cstring>

#include "frontend/windows/com.h"
#include "ui/desktop.h"

namespace sokoscope::ui {
namespace {

FORMATETC in_memory(UINT format) {
    return {static_cast<CLIPFORMAT>(format), nullptr, DVASPECT_CONTENT, -1, TYMED_HGLOBAL};
}

// What `read` makes of the block of memory. Empty if the format is not on offer.
template <typename Read>
auto read_format(IDataObject* data, UINT format, Read read) {
    FORMATETC wanted = in_memory(format);
    decltype(read(nullptr)) result;
    if (STGMEDIUM medium{}; SUCCEEDED(data->GetData(&wanted, &medium))) {
        result = read(medium.hGlobal);
        ReleaseStgMedium(&medium);
    }
    return result;
}

std::string bytes_in(HGLOBAL memory) {
    const auto* start = static_cast<const char*>(GlobalLock(memory));
    std::string bytes(start, start != nullptr ? start + GlobalSize(memory) : start);
    GlobalUnlock(memory);
    return bytes;
}

std::string text_in(HGLOBAL memory) {
    const std::string bytes = bytes_in(memory);
    std::wstring text(bytes.size() / sizeof(wchar_t), L'\0');
    std::memcpy(text.data(), bytes.data(), text.size() * sizeof(wchar_t));
    return host::narrow(text.c_str());
}

std::vector<std::string> files_in_drop(HGLOBAL memory) {
    auto* drop = static_cast<HDROP>(memory);
    std::vector<std::string> files(DragQueryFileW(drop, 0xFFFFFFFF, nullptr, 0));
    for (UINT index = 0; index < files.size(); ++index) {
        files[index] = host::narrow(host::text_from(
            [&](wchar_t* out, DWORD room) { return DragQueryFileW(drop, index, out, room); }));
    }
    return files;
}

// A device-independent bitmap is a BMP file but for the first header, which says where pixels
// start.
std::string bmp_file_in(HGLOBAL memory) {
    const std::string bitmap = bytes_in(memory);
    BITMAPINFOHEADER info{};
    std::memcpy(&info, bitmap.data(), std::min(sizeof info, bitmap.size()));
    const DWORD masks = info.biSize == sizeof info && info.biCompression == BI_BITFIELDS ? 3 : 0;
    const DWORD colours =
        info.biClrUsed == 0 && info.biBitCount <= 8 ? 1U << info.biBitCount : info.biClrUsed;
    const BITMAPFILEHEADER header{
        .bfType = 'B' | 'M' << 8,
        .bfSize = static_cast<DWORD>(sizeof header + bitmap.size()),
        .bfOffBits = static_cast<DWORD>(sizeof header + info.biSize + 4 * (masks + colours))};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + bitmap;
}

// Another program may have the clipboard open for a moment.
template <typename Read>
auto read_clipboard(UINT format, Read read) {
    for (int tries = 0; tries < 10 && OpenClipboard(nullptr) == FALSE; ++tries) {
        Sleep(10);
    }
    HANDLE memory = GetClipboardData(format);
    auto result = memory != nullptr ? read(memory) : decltype(read(memory))();
    CloseClipboard();
    return result;
}

// SDL 2 takes only files.
class DropTarget : public host::Callee<IDropTarget> {
    HRESULT STDMETHODCALLTYPE DragEnter(IDataObject* data, DWORD keys, POINTL place,
                                        DWORD* effect) override {
        FORMATETC files = in_memory(CF_HDROP);
        FORMATETC text = in_memory(CF_UNICODETEXT);
        is_wanted_ = data->QueryGetData(&files) == S_OK || data->QueryGetData(&text) == S_OK;
        return DragOver(keys, place, effect);
    }

    // Never a move, after which the source would delete what it gave.
    HRESULT STDMETHODCALLTYPE DragOver(DWORD /*keys*/, POINTL /*place*/, DWORD* effect) override {
        *effect &= is_wanted_ ? DROPEFFECT_COPY : DROPEFFECT_NONE;
        return S_OK;
    }

    HRESULT STDMETHODCALLTYPE DragLeave() override { return S_OK; }

    HRESULT STDMETHODCALLTYPE Drop(IDataObject* data, DWORD keys, POINTL place,
                                   DWORD* effect) override {
        const std::vector<std::string> files = read_format(data, CF_HDROP, files_in_drop);
        for (const std::string& file : files) {
            send(SDL_DROPFILE, file);
        }
        if (files.empty()) {
            send(SDL_DROPTEXT, read_format(data, CF_UNICODETEXT, text_in));
        }
        return DragOver(keys, place, effect);
    }

    static void send(Uint32 type, const std::string& text) {
        SDL_Event event{.drop = {.type = type, .file = SDL_strdup(text.c_str())}};
        SDL_PushEvent(&event);
    }

    bool is_wanted_ = false;
};

}  // namespace

// The file dialogs need OLE too.
void accept_drops(SDL_Window* window) {
    static DropTarget target;
    OleInitialize(nullptr);
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_TRUE) {
        RegisterDragDrop(info.info.win.window, &target);
    }
}

// A file that was copied in Explorer comes as its path, as from the file managers of Linux.
std::string clipboard_text() {
    const std::vector<std::string> files = read_clipboard(CF_HDROP, files_in_drop);
    return files.empty() ? read_clipboard(CF_UNICODETEXT, text_in) : files.front();
}

// Windows makes a device-independent bitmap of any picture that is copied.
std::string clipboard_text_or_picture() {
    const std::string text = clipboard_text();
    return text.empty() ? read_clipboard(CF_DIB, bmp_file_in) : text;
}

}  // namespace sokoscope::ui
