#pragma once

#include "model/storage/saved_state.h"

// The one way in which two versions of the user's work become one. It serves two windows that share
// a store, and "Import my data".
//
// Both versions grew from `base`. What only one side has changed, added or deleted is taken from
// that side. Where both have changed the same thing, both versions stay; if there can be only one,
// as with a setting, ours stays. With an empty base nothing counts as deleted, so the result is the
// union.
namespace sokoscope {

SavedState merged(const SavedState& base, const SavedState& ours, const SavedState& theirs);

Settings merged(const Settings& base, const Settings& ours, const Settings& theirs);
std::optional<SavedPlace> merged(const std::optional<SavedPlace>& base,
                                 const std::optional<SavedPlace>& ours,
                                 const std::optional<SavedPlace>& theirs);
LessonProgress merged(const LessonProgress& base, const LessonProgress& ours,
                      const LessonProgress& theirs);
SavedLegends merged(const SavedLegends& base, const SavedLegends& ours, const SavedLegends& theirs);
BestsByBoard merged(const BestsByBoard& base, const BestsByBoard& ours, const BestsByBoard& theirs);
BookmarksByBoard merged(const BookmarksByBoard& base, const BookmarksByBoard& ours,
                        const BookmarksByBoard& theirs);

// Their attempts come before ours, so that Undo leads to them.
GamesByBoard merged(const GamesByBoard& base, const GamesByBoard& ours, const GamesByBoard& theirs);

// Where both have changed an item, theirs keeps the id and ours gets a new one.
SavedLibrary merged(const SavedLibrary& base, const SavedLibrary& ours, const SavedLibrary& theirs);

}  // namespace sokoscope
