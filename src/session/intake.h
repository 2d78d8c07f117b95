#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/job.h"
#include "model/model.h"
#include "session/contents.h"

namespace sokoscope {

// The one way in. Reads the workspace's arrivals one after another, on a worker, and hands each to
// the part of the model that it is for. A fault becomes a notice, and changes nothing.
class Intake {
public:
    explicit Intake(Model& model) : model_(model) {}

    void update();
    bool busy() const { return !model_.workspace.arrivals.empty(); }

    // For the PATH of a command line, where a fault must end the program: throws
    // std::runtime_error. With `may_ask`, a file in unknown symbols opens the import dialog
    // instead.
    void open_now(const std::string& path, bool may_ask);

    // For --trace. Throws likewise.
    void open_trace_now(const std::string& path, Metric metric);

    // A link that has arrived, once.
    std::optional<std::string> take_link();

private:
    contents::Read request_for(const Arrival& arrival) const;
    void hand_over(const Arrival& arrival, contents::Any contents);
    void take(const Arrival& arrival, const contents::Trouble& trouble);
    void take(const Arrival& arrival, std::vector<contents::Levels> all);
    void take(const Arrival& arrival, const contents::UnknownBoard& board);
    void take(const Arrival& arrival, contents::Trace trace);
    void take(const Arrival& arrival, contents::ClassWork work);
    void take(const Arrival& arrival, const contents::Moves& moves);
    void take(const Arrival& arrival, const contents::ReverseMoves& moves);
    void take(const Arrival& arrival, contents::LessonFile file);
    void take(const Arrival& arrival, const contents::MyData& data);
    void take(const Arrival& arrival, contents::Link link);
    void take_pasted_level(const Collection& pasted);

    Model& model_;
    Job<contents::Read> reading_;
    std::optional<std::string> link_;
};

}  // namespace sokoscope
