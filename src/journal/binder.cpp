#include "journal/binder.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sokoscope::journal {

void Binder::discover(Discovery discovery) {
    page_.discovery = std::max(page_.discovery, discovery);
}

void Binder::begin_expansion() {
    close();
    ++page_.totals.counters.expanded;
    page_.step.is_landmark = page_.totals.counters.expanded == bookmark_;
    is_kept_ = std::exchange(is_asked_, false) || is_due(page_);
}

void Binder::begin_landmark() {
    close();
    is_kept_ = page_.step.is_landmark = true;
}

void Binder::close() {
    if (is_kept_) {
        Page next{.number = page_.number, .totals = page_.totals, .efforts = page_.efforts};
        next.step.engine = page_.step.engine;
        page_bytes_ += bytes_of(page_);
        journal_.pages.push_back(std::exchange(page_, std::move(next)));
        while (page_bytes_ + other_bytes_ > most_bytes && density_ > 0) {
            thin_out();
        }
    }
    ++page_.number;
    page_.step = {.engine = page_.step.engine};
}

bool Binder::is_due(const Page& page) const {
    return page.step.is_landmark ||
           (density_ > 0 && page.number % std::bit_ceil(page.number / density_ + 1) == 0);
}

// A page that goes leaves what it knows to the next one.
void Binder::thin_out() {
    density_ /= 2;
    page_bytes_ = 0;
    std::vector<Page> pages = std::exchange(journal_.pages, {});
    for (std::size_t index = 0; index < pages.size(); ++index) {
        Page& page = pages[index];
        if (index + 1 == pages.size() || is_due(page)) {
            page_bytes_ += bytes_of(page);
            journal_.pages.push_back(std::move(page));
        } else {
            inherit(pages[index + 1], page);
            pages[index + 1].discovery = std::max(pages[index + 1].discovery, page.discovery);
        }
    }
}

}  // namespace sokoscope::journal
