#include "ui/kit/held.h"

#include <imgui.h>

namespace sokoscope::ui {

bool ctrl_held() {
    return ImGui::GetIO().KeyCtrl;
}

bool middle_button_held() {
    return ImGui::IsMouseDown(ImGuiMouseButton_Middle);
}

}  // namespace sokoscope::ui
