#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "host/job.h"
#include "host/seat.h"

namespace sokoscope {

// Runs one request as several jobs at once, so that it uses several cores. Threads could do that on
// the desktop, but a page has none. The jobs share nothing. Each gets a copy of the request with a
// seat of its own, and does the part of the work that goes with that seat.
//
// A team is used like a Job. The request must also have:
// - `Seat seat;`
// - `static bool is_final(const Reply&)`. The first such reply is the team's, and ends all its
// jobs;
// - `static int rank_of(const Reply&)`. If no reply is final, the team gives the highest.
// If the request reports its progress, that must be a Reply too.
template <typename Request, typename Reply>
class Team {
public:
    void start(Request request, int size) {
        cancel();
        for (int index = 0; index < size; ++index) {
            request.seat = {index, size};
            (index < std::ssize(members_) ? members_[index] : members_.emplace_back())
                .job.start(request);
        }
    }

    void cancel() {
        for (Member& member : members_) {
            member.job.cancel();
            member.latest.reset();
        }
    }

    bool pending() const {
        return std::ranges::any_of(members_, [](const Member& each) { return each.job.pending(); });
    }

    // Returns the best of what the jobs have last said, if one of them has news.
    std::optional<Reply> take_progress() {
        bool has_news = false;
        for (Member& member : members_) {
            if (std::optional<Reply> progress = member.job.take_progress()) {
                member.latest = std::move(progress);
                has_news = true;
            }
        }
        return has_news ? best() : std::nullopt;
    }

    // Throws JobFailure, and the team has then ended.
    std::optional<Reply> take() try {
        for (Member& member : members_) {
            if (std::optional<Reply> reply = member.job.take()) {
                member.latest = reply;
                if (Request::is_final(*reply) || !pending()) {
                    reply = Request::is_final(*reply) ? std::move(reply) : best();
                    cancel();
                    return reply;
                }
            }
        }
        return std::nullopt;
    } catch (const JobFailure&) {
        cancel();
        throw;
    }

private:
    struct Member {
        Job<Request> job;
        std::optional<Reply> latest;  // Its last report, or its reply.
    };

    std::optional<Reply> best() const {
        const auto rank = [](const Member& member) {
            return member.latest ? std::optional(Request::rank_of(*member.latest)) : std::nullopt;
        };
        return std::ranges::max_element(members_, {}, rank)->latest;
    }

    std::deque<Member> members_;  // A job cannot be moved.
};

}  // namespace sokoscope
