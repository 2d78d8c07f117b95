#pragma once

#include "model/model.h"
#include "model/storage/saved_state.h"
#include "options/scene.h"

namespace sokoscope {

SavedState snapshot_of(const Model& model);
SavedState snapshot_of(const Model& model, const Scene& own_scene);

// Puts all but the place into the model. What is the same in `present` is left alone.
void restore(Model& model, SavedState state, const SavedState& present = {});

}  // namespace sokoscope
