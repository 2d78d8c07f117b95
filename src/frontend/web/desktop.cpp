#include "ui/desktop.h"

#include <optional>
#include <string>

#include "host/web/page.h"

namespace sokoscope::ui {
namespace {

bool media_matches(const std::string& query) {
    return host::page().call<bool>("matches", query);
}

}  // namespace

// SDL counts the page in CSS pixels, which already have the size that the user wants.
float desktop_scale() {
    return 1;
}

std::optional<std::string> page_address() {
    return host::page().call<std::string>("address");
}

void set_page_address(const std::string& fragment, const std::string& place, bool is_new_entry) {
    host::page().call<void>("showAddress", fragment, place, is_new_entry);
}

std::optional<bool> system_prefers_light() {
    return media_matches("(prefers-color-scheme: light)");
}

std::optional<bool> system_prefers_reduced_motion() {
    return media_matches("(prefers-reduced-motion: reduce)");
}

bool has_coarse_pointer() {
    return media_matches("(pointer: coarse)");
}

bool fills_screen(SDL_Window* /*window*/) {
    return host::page().call<bool>("isFullScreen");
}

void fill_screen(SDL_Window* /*window*/, bool on) {
    host::page().call<void>("setFullScreen", on);
}

bool carries_notices() {
    return true;
}

void show_notices() {
    host::page().call<void>("showNotices");
}

}  // namespace sokoscope::ui
