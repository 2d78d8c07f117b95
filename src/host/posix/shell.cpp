#include "host/shell.h"

namespace sokoscope {

ShellKind users_shell() {
    return ShellKind::posix;
}

std::string program_for_shell() {
    return "sokoscope";
}

}  // namespace sokoscope
