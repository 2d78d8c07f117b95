#include "host/storage.h"

#include <utility>

#include "host/user_folders.h"
#include "host/web/page.h"

namespace sokoscope {
namespace {

emscripten::val browser_storage() {
    return host::page()["storage"];
}

}  // namespace

// All pages of a site share their storage, so the names say whose they are.
std::optional<UserFolders> user_folders() {
    return UserFolders{"sokoscope", "sokoscope", "sokoscope"};
}

bool StoredText::exists(const std::filesystem::path& name) {
    return !browser_storage().call<emscripten::val>("read", name.string()).isNull();
}

StoredText::StoredText(std::filesystem::path name) : name_(std::move(name)), lock_(name_) {}

std::optional<std::string> StoredText::read() const {
    const auto text = browser_storage().call<emscripten::val>("read", name_.string());
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

void StoredText::write(std::string_view text) const {
    browser_storage().call<void>("write", name_.string(), std::string(text));
}

void StoredText::move_to(const std::filesystem::path& other_name) const {
    browser_storage().call<void>("move", name_.string(), other_name.string());
}

}  // namespace sokoscope
