#include "support/examples.h"

namespace sokoscope::test {

Level level_of(std::string_view rows) {
    return Level(Grid::from_symbols(rows));
}

Level seven_box_example() {
    return level_of(
        "########\n"
        "###   ##\n"
        "#.@$  ##\n"
        "### $.##\n"
        "#.##$ ##\n"
        "# # . ##\n"
        "#$ *$$.#\n"
        "#   .  #\n");
}

Level one_box_example() {
    return level_of(
        " @#  .\n"
        " # $  \n"
        "      \n");
}

Level goal_room_example() {
    return level_of(
        "  ##############\n"
        "  #   #     #  #\n"
        "### $   # $$   ##\n"
        "# $ #$ ##  # $  #\n"
        "#   $   $$  $$  #\n"
        "#    $#    #    #\n"
        "#  ## ######## ##\n"
        "##$   #....  #  #\n"
        " # # $#.....    #\n"
        " #    #..... #  #\n"
        " #@ #############\n"
        " ####\n");
}

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(SOKOSCOPE_SOURCE_DIR) / relative;
}

}  // namespace sokoscope::test
