#pragma once

#include <cstdint>
#include <optional>

#include "model/tick.h"
#include "search/search.h"

namespace sokoscope {

// Our own search, which is shown next to a trace and keeps in step with it. It uses the sound rules
// that the trace seems to use, so only the bug makes the two differ. If the trace ends first, it
// runs on.
class RightSearch {
public:
    void follow(const Record& trace, const Tick& tick);

    // It is null until it has followed this trace.
    const Record* beside(const Record& trace) const {
        return serial_ == trace.serial() ? &*search_ : nullptr;
    }
    bool has_caught_up() const { return has_caught_up_; }

private:
    std::optional<Search> search_;
    std::optional<std::uint64_t> serial_;
    bool has_caught_up_ = false;
};

}  // namespace sokoscope
