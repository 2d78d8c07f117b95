#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "model/library/my_library.h"

// Boards, levels and collections as they are stored. No reader of users' files takes part, so a
// stored level opens the same in every release. The readers here throw if the JSON makes no sense.
namespace sokoscope {

Grid stored_grid(const nlohmann::json& rows, const nlohmann::json& weights);

// In the members "board" and "weights".
Grid stored_board(const nlohmann::json& parent);
void store_board(nlohmann::json& parent, const Grid& grid);

OwnLevel stored_level(const nlohmann::json& parent);
void store_level(nlohmann::json& parent, const OwnLevel& level);

// With the invalid levels too, and without the collection's title and file.
Copy copy_of(const Collection& collection);
Collection collection_in_copy(const std::string& text);

std::string text_of_json(const nlohmann::json& value, int indent = -1);

}  // namespace sokoscope
