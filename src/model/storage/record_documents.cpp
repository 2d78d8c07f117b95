#include <nlohmann/json.hpp>
#include <stdexcept>

#include "model/storage/documents.h"

// The player's bests and bookmarks. Either can be forgotten, so a merger applies to the file what
// this window has added and what it has taken away, and leaves the rest.
namespace sokoscope {
namespace {

std::string stored_lurd(const nlohmann::json& text) {
    auto lurd = text.get<std::string>();
    if (lurd.find_first_not_of("lurdLURD") != std::string::npos) {
        throw std::invalid_argument("not LURD");
    }
    return lurd;
}

BestSolutions stored_best(const nlohmann::json& entry) {
    return {stored_lurd(entry.at("fewest_moves")), stored_lurd(entry.at("fewest_pushes"))};
}

// Calls visit(key, before, now) wherever the two maps differ. What is absent is empty.
template <typename Map, typename Visit>
void for_each_changed_board(const Map& before, const Map& now, Visit visit) {
    const typename Map::mapped_type nothing;
    for (const auto& [key, value] : now) {
        if (const auto& old = before.contains(key) ? before.at(key) : nothing; old != value) {
            visit(key, old, value);
        }
    }
    for (const auto& [key, old] : before) {
        if (!now.contains(key)) {
            visit(key, old, nothing);
        }
    }
}

void read_bests(const nlohmann::json& content, BestsByBoard& bests) {
    for (const auto& [board, entry] : content.value("boards", nlohmann::json::object_t())) {
        bests[board] = stored_best(entry);
    }
}

void merge_bests(nlohmann::json& content, const BestsByBoard& before, const BestsByBoard& now) {
    const auto merge = [&](const std::string& board, const BestSolutions& old,
                           const BestSolutions& ours) {
        nlohmann::json& entry = content["boards"][board];
        const BestSolutions stored = entry.is_null() ? BestSolutions() : stored_best(entry);
        BestSolutions best;
        for (const std::string& lurd :
             {ours.fewest_moves, ours.fewest_pushes, stored.fewest_moves, stored.fewest_pushes}) {
            if (!old.holds(lurd) || (ours.holds(lurd) && stored.holds(lurd))) {
                best.offer(lurd);
            }
        }
        entry["fewest_moves"] = best.fewest_moves;
        entry["fewest_pushes"] = best.fewest_pushes;
        if (best.empty()) {
            content["boards"].erase(board);
        }
    };
    for_each_changed_board(before, now, merge);
}

}  // namespace

void read_solutions(const nlohmann::json& content, SavedState& state) {
    read_bests(content, state.records.best);
}

void merge_solutions(nlohmann::json& content, const SavedState& before, const SavedState& now) {
    merge_bests(content, before.records.best, now.records.best);
}

void read_helped(const nlohmann::json& content, SavedState& state) {
    read_bests(content, state.records.helped);
}

void merge_helped(nlohmann::json& content, const SavedState& before, const SavedState& now) {
    merge_bests(content, before.records.helped, now.records.helped);
}

void read_bookmarks(const nlohmann::json& content, SavedState& state) {
    for (const auto& [board, marks] : content.value("boards", nlohmann::json::object_t())) {
        for (const auto& [lurd, mark] : marks.get<nlohmann::json::object_t>()) {
            state.records.bookmarks[board][stored_lurd(lurd)] = {mark.value("title", ""),
                                                                 mark.value("helped", false)};
        }
    }
}

void merge_bookmarks(nlohmann::json& content, const SavedState& before, const SavedState& now) {
    const auto merge = [&](const std::string& board, const Bookmarks& old, const Bookmarks& ours) {
        auto marks = content["boards"][board].is_null() ? nlohmann::json::object()
                                                        : content["boards"][board];
        for (const auto& [lurd, mark] : old) {
            if (!ours.contains(lurd)) {
                marks.erase(lurd);
            }
        }
        for (const auto& [lurd, mark] : ours) {
            if (!old.contains(lurd) || old.at(lurd) != mark) {
                marks[lurd] = {{"title", mark.title}, {"helped", mark.helped}};
            }
        }
        content["boards"][board] = marks;
        if (marks.empty()) {
            content["boards"].erase(board);
        }
    };
    for_each_changed_board(before.records.bookmarks, now.records.bookmarks, merge);
}

}  // namespace sokoscope
