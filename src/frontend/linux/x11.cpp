#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <chrono>
#include <climits>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "ui/desktop.h"
#include "ui/kit/exchange.h"

namespace sokoscope::ui {
namespace {

using XConnection = std::unique_ptr<Display, int (*)(Display*)>;

// Null under Wayland, where SDL needs no help.
XConnection connect_to_x11() {
    const char* driver = SDL_GetCurrentVideoDriver();
    const bool on_x11 = driver != nullptr && std::string_view(driver) == "x11";
    return {on_x11 ? XOpenDisplay(nullptr) : nullptr, XCloseDisplay};
}

// SDL shows each event of X11 just before its own version of it.
int add_typed_character(void* /*data*/, SDL_Event* event) {
    static KeySym typed = 0;
    if (event->type == SDL_KEYDOWN) {
        event->key.keysym.unused = typed < 0x7F ? static_cast<Uint32>(typed) : 0;
    } else if (event->type == SDL_SYSWMEVENT) {
        SDL_SysWMmsg& message = *event->syswm.msg;
        if (message.subsystem == SDL_SYSWM_X11 && message.msg.x11.event.type == KeyPress) {
            XLookupString(&message.msg.x11.event.xkey, nullptr, 0, &typed, nullptr);
        }
        return 0;
    }
    return 1;
}

// SDL goes on answering meanwhile, since the clipboard may be our own.
template <typename Wanted>
bool await_x11_event(Display* display, Wanted is_wanted) {
    using std::chrono::steady_clock;
    const auto patience = steady_clock::now() + std::chrono::seconds(1);
    for (XEvent event; steady_clock::now() < patience;) {
        if (XPending(display) == 0) {
            SDL_PumpEvents();
            SDL_Delay(1);
        } else if (XNextEvent(display, &event); is_wanted(event)) {
            return true;
        }
    }
    return false;
}

// X11 hands a long text over in pieces (INCR, in the ICCCM), which SDL 2 takes for no text.
std::string x11_clipboard(Display* display, const char* wanted) {
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    const Window window =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    const Atom clipboard = atom("CLIPBOARD");
    const Atom in_pieces = atom("INCR");
    XSelectInput(display, window, PropertyChangeMask);
    XConvertSelection(display, clipboard, atom(wanted), clipboard, window, CurrentTime);

    std::string text;
    Atom type = 0;
    // Deleting a piece asks for the next. The last is empty.
    const auto take_piece = [&] {
        int bits = 0;
        unsigned long size = 0;
        unsigned long rest = 0;
        unsigned char* bytes = nullptr;
        XGetWindowProperty(display, window, clipboard, 0, INT_MAX / 4, True, AnyPropertyType, &type,
                           &bits, &size, &rest, &bytes);
        if (bits == CHAR_BIT) {
            text.append(reinterpret_cast<const char*>(bytes), size);
        }
        XFree(bytes);
        return size > 0;
    };
    const auto is_answer = [](const XEvent& event) { return event.type == SelectionNotify; };
    const auto is_piece = [](const XEvent& event) {
        return event.type == PropertyNotify && event.xproperty.state == PropertyNewValue;
    };
    if (await_x11_event(display, is_answer)) {
        take_piece();
    }
    for (bool more = type == in_pieces; more; more = take_piece()) {
        if (!await_x11_event(display, is_piece)) {
            return {};  // Half a text would be misread.
        }
    }
    return text;
}

}  // namespace

void report_typed_characters() {
    SDL_SetEventFilter(add_typed_character, nullptr);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

float desktop_scale() {
    constexpr float usual_dpi = 96;
    const XConnection display = connect_to_x11();
    const char* dpi = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
    return dpi == nullptr ? 1
                          : std::min(std::max(1.0F, std::strtof(dpi, nullptr) / usual_dpi), 4.0F);
}

std::string clipboard_text() {
    if (const XConnection connection = connect_to_x11()) {
        return x11_clipboard(connection.get(), "UTF8_STRING");
    }
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

std::string clipboard_text_or_picture() {
    std::string bytes = clipboard_text();
    for (const char* type : {"image/png", "image/jpeg", "image/bmp"}) {
        if (const XConnection connection = connect_to_x11(); connection && bytes.empty()) {
            bytes = x11_clipboard(connection.get(), type);
        }
    }
    return bytes;
}

}  // namespace sokoscope::ui
