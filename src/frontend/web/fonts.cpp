#include "host/fonts.h"

#include <string>

#include "host/web/page.h"

namespace sokoscope {

Lettering system_lettering(std::u32string_view text, Weight weight, float size) {
    const auto drawn = host::page().call<emscripten::val>("letter", std::u32string(text),
                                                          weight == Weight::bold, size);
    const auto rgba = drawn["rgba"].as<std::string>();
    return {drawn["left"].as<int>(),          drawn["top"].as<int>(),
            drawn["width"].as<int>(),         drawn["height"].as<int>(),
            drawn["advance"].as<float>(),     {rgba.begin(), rgba.end()},
            drawn["hasOwnColours"].as<bool>()};
}

}  // namespace sokoscope
