#pragma once

#include <optional>
#include <vector>

#include "journal/binder.h"
#include "solver/board/maze.h"

namespace sokoscope::journal {

// Counts what each learnt pattern cuts off, and keeps the most useful ones in the gallery.
class Curator {
public:
    Curator(Journal& journal, Binder& binder) : journal_(journal), binder_(binder) {}

    void add(solver::SearchDirection direction, Pattern pattern);
    void count(solver::SearchDirection direction, std::size_t number);
    // A new phase learns its patterns afresh, and numbers them from zero again.
    void forget_numbers() { learnt_ = {}; }

private:
    struct Learnt {
        Pattern pattern;
        std::uint64_t cut_off = 0;
        std::optional<std::uint32_t> in_journal;
    };

    void exhibit(Learnt& learnt);

    Journal& journal_;
    Binder& binder_;
    solver::ByDirection<std::vector<Learnt>> learnt_;
    std::vector<Tally> gallery_;
};

}  // namespace sokoscope::journal
