#include "model/notices.h"

#include <algorithm>

namespace sokoscope {

void Notices::post(Notice notice) {
    constexpr std::size_t most_showing = 4;
    std::erase_if(showing_, [&](const Notice& old) {
        return old.text == notice.text || old.kind == Notice::Kind::news;
    });
    if (showing_.size() == most_showing) {
        showing_.erase(std::ranges::min_element(showing_, {}, &Notice::seconds_left));
    }
    showing_.push_back(std::move(notice));
}

void Notices::age(double seconds) {
    for (Notice& notice : showing_) {
        notice.seconds_left -= seconds;
    }
    std::erase_if(showing_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

void Notices::withdraw(const std::string& text) {
    std::erase_if(showing_, [&](const Notice& notice) { return notice.text == text; });
}

void Notices::dismiss(std::size_t index) {
    showing_.erase(showing_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace sokoscope
