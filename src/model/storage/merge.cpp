#include "model/storage/merge.h"

#include <algorithm>
#include <utility>

#include "model/storage/documents.h"

namespace sokoscope {
namespace {

template <typename Value>
const Value& ours_if_changed(const Value& base, const Value& ours, const Value& theirs) {
    return ours == base ? theirs : ours;
}

bool is_among(const auto& value, const auto& values) {
    return std::ranges::find(values, value) != values.end();
}

// `settle(key, base, ours, theirs)` gives the value where both sides have changed it differently.
// A change wins over a deletion.
template <typename Map, typename Settle>
Map merged_by_key(const Map& base, const Map& ours, const Map& theirs, Settle settle) {
    const auto is_unchanged = [&](const auto& key, const auto& value) {
        return base.contains(key) && base.at(key) == value;
    };
    Map result;
    for (const auto& [key, their] : theirs) {
        const auto our = ours.find(key);
        if (our == ours.end()) {
            if (!is_unchanged(key, their)) {
                result.emplace(key, their);
            }
        } else if (is_unchanged(key, our->second) || our->second == their) {
            result.emplace(key, their);
        } else if (is_unchanged(key, their)) {
            result.insert(*our);
        } else {
            const typename Map::mapped_type nothing;
            result.emplace(
                key, settle(key, base.contains(key) ? base.at(key) : nothing, our->second, their));
        }
    }
    for (const auto& [key, our] : ours) {
        if (!theirs.contains(key) && !is_unchanged(key, our)) {
            result.emplace(key, our);
        }
    }
    return result;
}

template <typename Memory>
std::vector<Memory> merged_lists(const std::vector<Memory>& base, std::vector<Memory> ours,
                                 const std::vector<Memory>& theirs) {
    std::erase_if(ours, [&](const Memory& memory) {
        return is_among(memory, base) && !is_among(memory, theirs);
    });
    for (const Memory& memory : theirs) {
        if (!is_among(memory, base) && !is_among(memory, ours)) {
            ours.push_back(memory);
        }
    }
    return ours;
}

GameHistory with_their_attempts(const std::string& /*board*/, const GameHistory& base,
                                GameHistory ours, const GameHistory& theirs) {
    std::vector<std::string> added = theirs.attempts;
    std::erase_if(added, [&](const std::string& attempt) {
        const auto goes_on_from_it = [&](const std::string& our) {
            return our.starts_with(attempt);
        };
        return attempt == GameHistory::help_mark || is_among(attempt, base.attempts) ||
               std::ranges::any_of(ours.attempts, goes_on_from_it);
    });
    ours.attempts.insert(ours.attempts.begin(), added.begin(), added.end());
    ours.attempt += added.size();
    return ours;
}

BestSolutions best_of_both(const std::string& /*board*/, const BestSolutions& base,
                           const BestSolutions& ours, const BestSolutions& theirs) {
    BestSolutions best;
    for (const std::string& lurd :
         {ours.fewest_moves, ours.fewest_pushes, theirs.fewest_moves, theirs.fewest_pushes}) {
        const bool was_forgotten = base.holds(lurd) && !(ours.holds(lurd) && theirs.holds(lurd));
        if (!was_forgotten) {
            best.offer(lurd);
        }
    }
    return best;
}

Bookmark with_both_titles(const std::string& /*moves*/, const Bookmark& /*base*/, Bookmark ours,
                          const Bookmark& theirs) {
    if (theirs.title.find(ours.title) != std::string::npos) {
        ours.title = theirs.title;
    } else if (ours.title.find(theirs.title) == std::string::npos) {
        ours.title += " / " + theirs.title;
    }
    return ours;
}

// It depends only on the item, so that merging the same thing twice adds it once.
std::string id_of_other_version(const std::string& id, const LibraryItem& item) {
    std::string weights;
    for (const BoxWeight weight : item.level.board.weights()) {
        weights += std::to_string(weight) + ' ';
    }
    return fingerprint_of(id + item.title + item.level.author + item.copy.name + weights +
                          item.level.board.to_symbols());
}

}  // namespace

Settings merged(const Settings& base, const Settings& ours, const Settings& theirs) {
    Settings result;
    for_each_setting([&](const char* /*name*/, auto setting) {
        setting(result) = ours_if_changed(setting(base), setting(ours), setting(theirs));
    });
    // Choosing the dark theme changes only `own_theme`, so each of these pairs moves as one.
    const auto take_pair = [&](bool Settings::* is_own, bool Settings::* value) {
        const bool we_chose = ours.*is_own != base.*is_own || ours.*value != base.*value;
        result.*is_own = (we_chose ? ours : theirs).*is_own;
        result.*value = (we_chose ? ours : theirs).*value;
    };
    take_pair(&Settings::own_theme, &Settings::light_theme);
    take_pair(&Settings::own_motion, &Settings::reduced_motion);
    return result;
}

std::optional<SavedPlace> merged(const std::optional<SavedPlace>& base,
                                 const std::optional<SavedPlace>& ours,
                                 const std::optional<SavedPlace>& theirs) {
    return ours_if_changed(base, ours, theirs);
}

LessonProgress merged(const LessonProgress& base, const LessonProgress& ours,
                      const LessonProgress& theirs) {
    LessonProgress result = ours.place == base.place ? theirs : ours;
    for (const LessonProgress* side : {&ours, &theirs}) {
        result.finished.insert(side->finished.begin(), side->finished.end());
        for (const auto& [lesson, steps] : side->passed) {
            result.passed[lesson].insert(steps.begin(), steps.end());
        }
    }
    return result;
}

SavedLegends merged(const SavedLegends& base, const SavedLegends& ours,
                    const SavedLegends& theirs) {
    return ours == base ? theirs
                        : SavedLegends{merged_lists(base.legends, ours.legends, theirs.legends),
                                       merged_lists(base.skins, ours.skins, theirs.skins)};
}

BestsByBoard merged(const BestsByBoard& base, const BestsByBoard& ours,
                    const BestsByBoard& theirs) {
    BestsByBoard result = merged_by_key(base, ours, theirs, best_of_both);
    std::erase_if(result, [](const auto& board) { return board.second.empty(); });
    return result;
}

BookmarksByBoard merged(const BookmarksByBoard& base, const BookmarksByBoard& ours,
                        const BookmarksByBoard& theirs) {
    BookmarksByBoard result = merged_by_key(
        base, ours, theirs,
        [](const std::string& /*board*/, const Bookmarks& old, const Bookmarks& our,
           const Bookmarks& their) { return merged_by_key(old, our, their, with_both_titles); });
    std::erase_if(result, [](const auto& board) { return board.second.empty(); });
    return result;
}

GamesByBoard merged(const GamesByBoard& base, const GamesByBoard& ours,
                    const GamesByBoard& theirs) {
    return merged_by_key(base, ours, theirs, with_their_attempts);
}

SavedLibrary merged(const SavedLibrary& base, const SavedLibrary& ours,
                    const SavedLibrary& theirs) {
    std::map<std::string, LibraryItem> other_versions;
    const auto keep_both = [&](const std::string& id, const LibraryItem& old,
                               const LibraryItem& our, const LibraryItem& their) {
        // An item that is only a path so far has nothing to lose.
        const auto says_nothing_new = [&](const LibraryItem& one, const LibraryItem& other) {
            const auto is_like = [&](const LibraryItem& item) {
                return one.has_content_of(item) && one.title == item.title;
            };
            return is_like(old) || is_like(other) ||
                   (one.kind != LibraryItem::Kind::level && one.copy.name.empty());
        };
        const bool ours_is_covered = says_nothing_new(our, their);
        if (!ours_is_covered && !says_nothing_new(their, our)) {
            LibraryItem& other = other_versions[id_of_other_version(id, our)] = our;
            other.file.clear();
            return their;
        }
        LibraryItem result = ours_is_covered ? their : our;
        result.deleted = our.deleted && their.deleted;
        return result;
    };
    SavedLibrary result{merged_by_key(base.items, ours.items, theirs.items, keep_both),
                        ours.migrated};
    result.items.merge(other_versions);
    result.migrated.insert(theirs.migrated.begin(), theirs.migrated.end());
    return result;
}

SavedState merged(const SavedState& base, const SavedState& ours, const SavedState& theirs) {
    SavedState result;
    for_each_document([&](const char* /*name*/, auto /*folder*/, auto part) {
        part(result) = merged(part(base), part(ours), part(theirs));
    });
    return result;
}

}  // namespace sokoscope
