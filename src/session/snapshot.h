#pragma once

#include "model/model.h"
#include "model/storage/saved_state.h"

namespace sokoscope {

SavedState snapshot_of(const Model& model);

// Puts all but the place into the model. What is the same in `present` is left alone.
void restore(Model& model, SavedState state, const SavedState& present = {});

}  // namespace sokoscope
