#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "host/job.h"

namespace sokoscope {

// The result of a background job that is started only when somebody looks at it.
template <typename Request, typename Result>
class OnDemand {
public:
    void update(const auto& make_request) {
        if (job_.pending()) {
            states_so_far_ = job_.take_progress().value_or(states_so_far_);
            result_ = job_.take();
        } else if (!result_) {
            job_.start(make_request());
        }
    }
    void forget() {
        job_.cancel();
        result_.reset();
        states_so_far_ = 1;
    }

    const Result* result() const { return result_ ? &*result_ : nullptr; }
    std::size_t states_so_far() const { return states_so_far_; }

private:
    Job<Request> job_;
    std::optional<Result> result_;
    std::size_t states_so_far_ = 1;
};

}  // namespace sokoscope
