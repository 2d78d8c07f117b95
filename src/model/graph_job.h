#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "core/plain.h"
#include "graph/state_graph.h"
#include "host/job.h"

namespace sokoscope {

// The background job that explores the state graph of a level and answers a question about it: see
// answer() in graph/state_graph.h. It starts only when somebody looks at the answer.
template <typename Question>
class GraphJob {
public:
    using Answer = decltype(answer(std::declval<Question>()));

    // The answer is kept for as long as the question stays the same.
    void ask(Question question) {
        if (question != question_) {
            forget();
            question_ = std::move(question);
        }
    }

    // Call this in every frame in which the answer is wanted. A job that fails gives an empty
    // answer.
    void update() try {
        if (job_.pending()) {
            states_so_far_ = job_.take_progress().value_or(states_so_far_);
            result_ = job_.take();
        } else if (is_working()) {
            job_.start({*question_});
        }
    } catch (const JobFailure& failed) {
        failure_ = failed.what();
        result_ = Answer{};
    }

    void forget() {
        job_.cancel();
        result_.reset();
        states_so_far_ = 1;
    }

    const Answer* result() const { return result_ ? &*result_ : nullptr; }
    bool is_working() const { return question_ && !result_; }
    const std::string& failure() const { return failure_; }
    std::size_t states_so_far() const { return states_so_far_; }

private:
    struct Explore {
        using Progress = std::size_t;  // The states so far.

        Question question;

        Answer run(const std::stop_token& stop, const Reporter<Progress>& report) const {
            return answer(question, stop, report);
        }
    };

    std::optional<Question> question_;
    Job<Explore> job_;
    std::string failure_;
    std::optional<Answer> result_;
    std::size_t states_so_far_ = 1;
};

}  // namespace sokoscope
