#pragma once

#include <cstdint>
#include <optional>

#include "journal/journal.h"

namespace sokoscope::journal {

// Adds pages to a journal, and keeps it within its memory. The first steps have a page each. After
// them, the gap between two pages grows in proportion to the steps made so far. So a slow viewer
// sees the beginning in full, however far ahead the solver is.
class Binder {
public:
    // The page of that expansion is always kept.
    Binder(Journal& journal, std::optional<std::uint64_t> bookmark)
        : journal_(journal), bookmark_(bookmark) {}

    // The page that is being written. What a step without a page of its own has changed stays here.
    Page& page() { return page_; }
    bool keeps_page() const { return is_kept_; }
    void discover(Discovery discovery);

    // Each ends the present step and begins the next.
    void begin_expansion();
    void begin_landmark();

    // The next expansion gets a page, so that a viewer who has caught up has something new to see.
    void ask_for_page() { is_asked_ = true; }
    // Ends the last step.
    void close();
    // Counts something else that the journal holds.
    void reserve(std::size_t bytes) { other_bytes_ += bytes; }

private:
    bool is_due(const Page& page) const;
    void thin_out();

    Journal& journal_;
    std::optional<std::uint64_t> bookmark_;
    Page page_{.step = {.is_landmark = true}};
    bool is_kept_ = true;
    bool is_asked_ = false;
    std::uint64_t density_ = 2048;  // This many steps have a page each.
    std::size_t page_bytes_ = 0;
    std::size_t other_bytes_ = 0;
};

}  // namespace sokoscope::journal
