#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "formats/error.h"
#include "formats/legend.h"
#include "model/import/importer.h"
#include "model/storage/documents.h"

namespace sokoscope {
namespace {

nlohmann::json stored_skin(const capture::Skin& skin) {
    nlohmann::json tiles = nlohmann::json::array();
    for (const capture::KnownTile& tile : skin) {
        tiles.push_back({{"role", name_of(tile.role)}, {"look", tile.look}});
    }
    return tiles;
}

// Ours lead. What another window has added stays, and what we have replaced goes.
template <typename Memory>
std::vector<Memory> with_those_of_others(std::vector<Memory> now, const std::vector<Memory>& before,
                                         const std::vector<Memory>& stored) {
    for (const Memory& memory : stored) {
        if (now.size() < Importer::most_remembered &&
            std::ranges::count(now, memory) + std::ranges::count(before, memory) == 0) {
            now.push_back(memory);
        }
    }
    return now;
}

}  // namespace

void read_legends(const nlohmann::json& content, SavedState& state) {
    state.known = {content.value("legends", std::vector<std::string>())};
    try {
        std::ranges::for_each(state.known.legends, parse_legend);
    } catch (const FormatError& error) {
        throw std::invalid_argument(error.what());
    }
    for (const nlohmann::json& tiles : content.value("skins", nlohmann::json::array_t())) {
        capture::Skin& skin = state.known.skins.emplace_back();
        for (const nlohmann::json& tile : tiles) {
            const auto role = role_named(tile.at("role").get<std::string>());
            if (!role) {
                throw std::invalid_argument("not a role");
            }
            skin.push_back({tile.at("look"), *role});
        }
    }
}

void merge_legends(nlohmann::json& content, const SavedState& before, const SavedState& now) {
    SavedState stored;
    read_legends(content, stored);
    content["legends"] =
        with_those_of_others(now.known.legends, before.known.legends, stored.known.legends);
    content["skins"] = nlohmann::json::array();
    for (const capture::Skin& skin :
         with_those_of_others(now.known.skins, before.known.skins, stored.known.skins)) {
        content["skins"].push_back(stored_skin(skin));
    }
}

}  // namespace sokoscope
