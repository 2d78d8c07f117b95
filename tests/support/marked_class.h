#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "classroom/course/zip.h"

namespace sokoscope::test {

// BFS traces of the first two traps. Ada is right, Bo does not mark the start, and Cy prints words.
inline std::vector<TextFile> small_class() {
    const std::string first =
        "dd dR rD rr ddd ddr dRu dRd dRl rDu rDl rDr rrd rrr dddr ddrr dRul dRur";
    const std::string second =
        "ul ur dl dr ulD ull dll ulDu ulDl ulDr ulld ulDul ulDur ulDld ulDrd ulDrr ulldR ulDurr "
        "ulDldR";
    const auto lines = [](std::string text) {
        std::ranges::replace(text, ' ', '\n');
        return text;
    };
    return {{"Ada/1.txt", lines("- d r " + first)},
            {"Ada/2.txt", lines("- u d r " + second)},
            {"Bo/1.txt", lines("- d r du " + first)},
            {"Bo/2.txt", lines("- u d r ud " + second)},
            {"Cy/1.txt", "It works on my machine"}};
}

}  // namespace sokoscope::test
