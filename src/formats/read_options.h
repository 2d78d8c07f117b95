#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

// What the user knows about the input and its content cannot say.
struct ReadOptions {
    static constexpr std::string_view automatic = "auto";

    std::string encoding;          // A name that iconv knows.
    std::string legend;            // "wall=X,box=*", or `automatic`.
    std::string keys;              // The letters for up, down, left and right.
    bool expects_weights = false;  // Then a lone number above one box is no title.
    bool is_in_folder = false;     // The whole folder is read, so its files share one legend.
    std::vector<std::string> known_legends;  // Tried on an unknown alphabet, in this order.

    bool names_legend() const { return !legend.empty() && legend != automatic; }
};

}  // namespace sokoscope
