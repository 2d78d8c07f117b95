#pragma once

namespace sokoscope {

// False only where the environment shows that no window can open. Asking SDL instead makes the
// Wayland library print a complaint of its own.
bool may_have_display();

}  // namespace sokoscope
