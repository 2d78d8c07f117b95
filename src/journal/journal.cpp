#include "journal/journal.h"

#include <algorithm>

namespace sokoscope::journal {
namespace {

template <typename Part>
void fill_in(std::optional<Part>& part, const std::optional<Part>& earlier) {
    if (!part && earlier) {
        part = earlier;
    }
}

template <typename Part>
void fill_in(std::vector<Part>& parts, const std::vector<Part>& earlier) {
    if (parts.empty() && !earlier.empty()) {
        parts = earlier;
    }
}

void fill_in(Space& space, const Space& earlier) {
    if (space.course.number != earlier.course.number) {
        return;
    }
    fill_in(space.plan, earlier.plan);
    fill_in(space.line, earlier.line);
    for (const auto& [place, cell] : earlier.cells) {
        fill_in(space.cells.try_emplace(place, cell).first->second.best, cell.best);
    }
}

// What the allocator and a map need for each block, at a generous guess.
constexpr std::size_t bytes_per_block = 32;

template <typename Part>
std::size_t bytes_in(const std::vector<Part>& parts) {
    return parts.empty() ? 0 : bytes_per_block + parts.size() * sizeof(Part);
}

std::size_t bytes_in(const std::optional<Outlook>& outlook) {
    return outlook ? bytes_of(*outlook) : 0;
}

std::size_t bytes_in(const std::optional<Patch>& patch) {
    return patch ? bytes_of(patch->before) + bytes_in(patch->area) + bytes_in(patch->moves) : 0;
}

std::size_t bytes_in(const std::optional<Insertion>& insertion) {
    return insertion ? bytes_in(insertion->way) + bytes_in(insertion->present) +
                           bytes_in(insertion->ejected) + bytes_in(insertion->filled_goals)
                     : 0;
}

std::size_t bytes_in(const std::optional<Plan>& plan) {
    if (!plan) {
        return 0;
    }
    std::size_t bytes = bytes_in(plan->targets) + bytes_in(plan->pulls) + bytes_in(plan->steps);
    for (const Plan::Pull& pull : plan->pulls) {
        bytes += bytes_in(pull.way);
    }
    return bytes;
}

std::size_t last_not_after(const std::vector<Page>& pages, std::uint64_t time, auto time_of) {
    const auto later = std::ranges::upper_bound(pages, time, {}, time_of);
    return std::max<std::ptrdiff_t>(later - pages.begin(), 1) - 1;
}

}  // namespace

void inherit(Page& page, const Page& earlier) {
    for (const auto& [engine, space] : earlier.spaces) {
        if (const auto [own, is_new] = page.spaces.try_emplace(engine, space); !is_new) {
            fill_in(own->second, space);
        }
    }
    for (const std::size_t end : {0, 1}) {
        fill_in(page.plans[end], earlier.plans[end]);
        fill_in(page.best[end], earlier.best[end]);
    }
    fill_in(page.patch, earlier.patch);
    fill_in(page.ruin, earlier.ruin);
    fill_in(page.insertion, earlier.insertion);
    fill_in(page.gallery, earlier.gallery);
}

std::size_t bytes_of(const Outlook& outlook) {
    return bytes_in(outlook.position.boxes) + bytes_in(outlook.way);
}

std::size_t bytes_of(const Page& page) {
    std::size_t bytes = sizeof page + bytes_in(page.step.outlook) + bytes_in(page.efforts) +
                        bytes_in(page.patch) + bytes_in(page.ruin) + bytes_in(page.insertion) +
                        bytes_in(page.gallery);
    for (const std::size_t end : {0, 1}) {
        bytes += bytes_in(page.plans[end]) + bytes_in(page.best[end]);
    }
    for (const auto& [engine, space] : page.spaces) {
        bytes += 2 * bytes_per_block + sizeof space + bytes_in(space.plan) + bytes_in(space.line);
        for (const auto& [place, cell] : space.cells) {
            bytes += 2 * bytes_per_block + sizeof cell + bytes_in(cell.best);
        }
    }
    return bytes;
}

Page Journal::whole_page(std::size_t index) const {
    Page page = pages[index];
    while (index > 0) {
        inherit(page, pages[--index]);
    }
    return page;
}

std::size_t Journal::page_of_step(std::uint64_t number) const {
    return last_not_after(pages, number, &Page::number);
}

std::size_t Journal::page_of_expansion(std::uint64_t expanded) const {
    return last_not_after(pages, expanded,
                          [](const Page& page) { return page.totals.counters.expanded; });
}

const Solution* Journal::solution_at(const Page& page) const {
    return page.totals.solutions == 0 ? nullptr : &solutions[page.totals.solutions - 1];
}

}  // namespace sokoscope::journal
