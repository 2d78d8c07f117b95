#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "model/library/my_library.h"

// Boards, levels and collections as they are stored. This does not use the readers of level files,
// which may change, so a stored level opens in the same way in every release. The readers here
// throw if the JSON makes no sense.
namespace sokoscope {

Grid stored_grid(const nlohmann::json& rows, const nlohmann::json& weights);

// A board is stored in the members "board" and "weights".
Grid stored_board(const nlohmann::json& parent);
void store_board(nlohmann::json& parent, const Grid& grid);

OwnLevel stored_level(const nlohmann::json& parent);
void store_level(nlohmann::json& parent, const OwnLevel& level);

// A copy includes the invalid levels. It does not include the collection's title and file.
Copy copy_of(const Collection& collection);
Collection collection_in_copy(const std::string& text);

std::string text_of_json(const nlohmann::json& value, int indent = -1);

}  // namespace sokoscope
