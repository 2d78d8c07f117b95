#include "ui/desktop.h"

#include <SDL.h>
#include <SDL_syswm.h>

#include <array>
#include <string_view>

#include "host/windows/win32.h"

namespace sokoscope::ui {
namespace {

// As if Ctrl were up, unless it is half of AltGr: Windows reports that as Ctrl and Alt.
wchar_t character_typed_by(UINT key, UINT scan_code) {
    constexpr UINT keep_dead_keys = 1 << 2;
    std::array<BYTE, 256> keys{};
    GetKeyboardState(keys.data());
    if (GetKeyState(VK_MENU) >= 0) {
        keys[VK_CONTROL] = keys[VK_LCONTROL] = keys[VK_RCONTROL] = 0;
    }
    std::array<wchar_t, 4> typed{};
    const int count = ToUnicodeEx(key, scan_code, keys.data(), typed.data(), typed.size(),
                                  keep_dead_keys, GetKeyboardLayout(0));
    return count == 1 ? typed[0] : L'\0';
}

// SDL shows each message of Windows just before its own version of it.
int add_typed_character(void* /*data*/, SDL_Event* event) {
    static wchar_t typed = 0;
    if (event->type == SDL_SYSWMEVENT) {
        const auto& message = event->syswm.msg->msg.win;
        if (message.msg == WM_KEYDOWN || message.msg == WM_SYSKEYDOWN) {
            typed = character_typed_by(message.wParam, LOBYTE(HIWORD(message.lParam)));
        }
        return 0;
    }
    if (event->type == SDL_KEYDOWN) {
        event->key.keysym.unused = typed < 0x7F ? typed : 0;
    }
    return 1;
}

// A screenshot looks the same on every machine.
bool is_on_desktop() {
    return std::string_view(SDL_GetCurrentVideoDriver()) == "windows";
}

}  // namespace

void report_typed_characters() {
    SDL_SetEventFilter(add_typed_character, nullptr);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

// SDL counts each monitor in points, which already have the size that the user wants.
float desktop_scale() {
    return 1;
}

std::optional<bool> system_prefers_light() {
    DWORD light = 0;
    DWORD size = sizeof light;
    const bool is_known =
        is_on_desktop() &&
        RegGetValueW(
            HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
            L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &light, &size) == ERROR_SUCCESS;
    return is_known ? std::optional(light != 0) : std::nullopt;
}

std::optional<bool> system_prefers_reduced_motion() {
    BOOL animates = TRUE;
    const bool is_known =
        is_on_desktop() && SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return is_known ? std::optional(animates == FALSE) : std::nullopt;
}

}  // namespace sokoscope::ui
