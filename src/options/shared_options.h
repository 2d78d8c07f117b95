#pragma once

#include "options/option.h"

// The options that several subcommands have.

namespace sokoscope {

Option level_option();
Option level_range_option();
Option theme_option();
Option moves_option(std::string help);
Option out_file_option(std::string value, std::string help);

// The choices are some of "text|json|csv|length|lurd".
Option output_option(const std::string& choices);

// Every command that reads levels has these.
OptionGroup reading_options(bool with_moves);

OptionGroup search_options(const Arguments& defaults = {});
OptionGroup limit_options();

Option required(Option option);

// Mark every option that names a file, so that no output replaces an input by mistake.
Option input_file(Option option);
Option output_file(Option option);

}  // namespace sokoscope
