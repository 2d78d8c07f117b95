#pragma once

#include <string>

#include "model/model.h"
#include "model/storage/saved_state.h"

// "Export my data" and "Import my data": all the stored files as one, to take to another browser or
// computer.
namespace sokoscope {

std::string my_data_text(SavedState state);

// Throws FormatError.
SavedState state_in_my_data(const std::string& text, const std::string& file);

// Adds all of it to the user's own work. Returns what it held, in words.
std::string import_my_data(Model& model, SavedState theirs);

}  // namespace sokoscope
