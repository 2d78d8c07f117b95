#include "formats/alphabet.h"

namespace sokoscope::formats {

Legend Alphabet::as_legend() const {
    Legend legend;
    for (const Role role : all_roles) {
        for (const char symbol : of(role)) {
            legend.emplace_back(std::string(1, symbol), role);
        }
    }
    return legend;
}

std::string Alphabet::text_of(const Grid& grid) const {
    constexpr std::string_view in_order_of_roles = "# $.@*+";
    std::string text = grid.to_symbols();
    for (char& symbol : text) {
        symbol = symbol == '\n' ? symbol : symbols[in_order_of_roles.find(symbol)].at(0);
    }
    return text;
}

}  // namespace sokoscope::formats
