#include "host/storage.h"

#include <stdexcept>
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

bool paths_last() {
    return false;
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
    const auto trouble =
        browser_storage().call<std::string>("write", name_.string(), std::string(text));
    if (!trouble.empty()) {
        throw std::runtime_error(trouble);
    }
}

void StoredText::remove() const {
    browser_storage().call<void>("remove", name_.string());
}

void StoredText::move_to(const std::filesystem::path& other_name) const {
    StoredText(other_name).write(read().value_or(""));
    remove();
}

}  // namespace sokoscope
