#pragma once

#include "model/storage/saved_state.h"

namespace sokoscope {

struct Model;

SavedState snapshot_of(const Model& model);

// What is the same in `present` is left alone.
void restore(Model& model, SavedState state, const SavedState& present = {});

}  // namespace sokoscope
