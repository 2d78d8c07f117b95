#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/collection.h"
#include "formats/lines.h"

// XSB, and SOK, which is XSB with saved moves. One reader takes both.
namespace sokoscope::formats {

// Has no entries if the text holds no board. Each of `adapted` takes the place of whatever stands
// in its source lines, and gets its title and its moves from the text around.
Collection read_sok(std::span<const Line> lines, bool expects_weights = false,
                    std::vector<Entry> adapted = {});

std::string sok_text(const Collection& collection, bool with_solutions);

}  // namespace sokoscope::formats
