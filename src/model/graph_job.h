#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "graph/state_graph.h"
#include "host/job.h"

namespace sokoscope {

// The background job that explores the state graph of a level and answers a question about it: see
// answer() in graph/state_graph.h. It starts only when somebody looks at the answer.
template <typename Question>
class GraphJob {
public:
    using Answer = decltype(answer(std::declval<Question>()));

    // Call this in every frame in which the answer is wanted. It throws JobFailure.
    void update(const auto& make_question) {
        if (job_.pending()) {
            states_so_far_ = job_.take_progress().value_or(states_so_far_);
            result_ = job_.take();
        } else if (!result_) {
            job_.start({make_question()});
        }
    }
    void forget() {
        job_.cancel();
        result_.reset();
        states_so_far_ = 1;
    }

    const Answer* result() const { return result_ ? &*result_ : nullptr; }
    Answer* result() { return result_ ? &*result_ : nullptr; }
    std::size_t states_so_far() const { return states_so_far_; }

private:
    struct Explore {
        using Progress = std::size_t;  // The states so far.

        Question question;

        Answer run(const std::stop_token& stop, const Reporter<Progress>& report) const {
            return answer(question, stop, report);
        }
        static Answer out_of_memory()
            requires requires { Question::out_of_memory(); }
        {
            return Question::out_of_memory();
        }
    };

    Job<Explore> job_;
    std::optional<Answer> result_;
    std::size_t states_so_far_ = 1;
};

}  // namespace sokoscope
