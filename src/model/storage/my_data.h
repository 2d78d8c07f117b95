#pragma once

#include <filesystem>
#include <string>

#include "model/storage/saved_state.h"

// "Export my data" and "Import my data": all the stored files as one, to take to another browser or
// computer.
namespace sokoscope {

struct Model;

// With what other windows have stored meanwhile.
std::string my_data_text(Model& model);

// By the file's first bytes, whatever its name.
bool is_my_data(const std::filesystem::path& file);

// Throws FormatError, and then nothing has changed. Returns what it found, in words.
std::string import_my_data(Model& model, const std::filesystem::path& file);

// All the work of both. Where there can be only one of a thing, ours stays unless we have none.
SavedState merged_states(SavedState ours, const SavedState& theirs);

}  // namespace sokoscope
