#pragma once

#include <string>

namespace sokoscope {

// What the user knows about the input and its content cannot say.
struct ReadOptions {
    std::string encoding;          // A name that iconv knows.
    std::string legend;            // "wall=X,box=*", or "auto".
    std::string keys;              // The letters for up, down, left and right.
    bool expects_weights = false;  // Then a lone number above one box is no title.
};

}  // namespace sokoscope
