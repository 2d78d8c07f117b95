#pragma once

#include <string>

#include "atlas/colouring.h"

namespace sokoscope {

// What became of a state of the map.
struct StateWords {
    std::string title;
    std::string detail;
};

StateWords words_for(const Colouring& colouring, const Record& search, MapId state);

}  // namespace sokoscope
