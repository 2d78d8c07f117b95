#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

#include "model/model.h"
#include "model/storage/saved_state.h"

namespace sokoscope {

// An entry of the browser's history.
struct Address {
    std::string fragment;  // The scene as a link, which works for anyone.
    std::string place;     // What only this browser needs to come back exactly. Nobody sees it.
    bool is_new_entry = false;  // Otherwise it replaces the present entry.
};

// Nothing if the text is not the `place` of an address.
std::optional<SavedPlace> place_in_address(const std::string& text);

// Makes the page's address follow the scene. A change of mode, level or lesson is a new entry.
class AddressFollower {
public:
    // Nothing if the address is as it was.
    std::optional<Address> next_address(const Model& model);

    // The scene has just been set from the address, so it needs no entry of its own.
    void stay_on_entry() { subject_.reset(); }

private:
    using Subject = std::tuple<Mode, std::uint64_t, std::string>;

    std::optional<Subject> subject_;
    std::optional<SavedPlace> place_;
    std::string fragment_;
};

}  // namespace sokoscope
