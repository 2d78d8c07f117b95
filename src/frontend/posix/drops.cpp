#include "ui/desktop.h"

namespace sokoscope::ui {

// SDL or the page sends both kinds of drop already.
void accept_drops(SDL_Window* /*window*/) {}

}  // namespace sokoscope::ui
