#pragma once

#include "model/storage/saved_state.h"

namespace sokoscope {

struct Model;

SavedState snapshot_of(const Model& model);
void restore(Model& model, SavedState state);

}  // namespace sokoscope
