#include "ui/imgui_glue.h"

#include <SDL_mouse.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <span>
#include <utility>

#include "ui/kit/context.h"
#include "ui/kit/convert.h"

namespace sokoscope::ui {
namespace {

// Only popups and scroll bars are drawn by ImGui itself.
void style_imgui() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = 0;
    style.AntiAliasedLinesUseTex = false;
    style.WindowRounding = style.PopupRounding = px(10);
    style.ScrollbarSize = px(sizes::scroll_bar);
    const auto set = [&](ImGuiCol part, Colour colour) {
        style.Colors[part] = ImColor(im(colour));
    };
    const Theme& colours = theme();
    set(ImGuiCol_PopupBg, colours.panel);
    set(ImGuiCol_Border, colours.faint);
    set(ImGuiCol_ScrollbarBg, black.faded(0));
    set(ImGuiCol_ScrollbarGrab, colours.faint);
    set(ImGuiCol_ScrollbarGrabHovered, colours.muted);
    set(ImGuiCol_ScrollbarGrabActive, colours.accent);
    set(ImGuiCol_ModalWindowDimBg, black.faded(0.55F));
}

SDL_Vertex sdl_vertex(const ImDrawVert& vertex) {
    const auto part = [&](int shift) { return static_cast<Uint8>(vertex.col >> shift); };
    return {{vertex.pos.x, vertex.pos.y},
            {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT),
             part(IM_COL32_A_SHIFT)},
            {vertex.uv.x, vertex.uv.y}};
}

}  // namespace

ImGuiGlue::ImGuiGlue(const Window& window)
    : window_(window),
      text_cursor_(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM), SDL_FreeCursor) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // ImGui wants a font of its own. It draws no text with it, so its shapes need no texture.
    io.Fonts->Build();
}

ImGuiGlue::~ImGuiGlue() {
    ImGui::DestroyContext();
}

void ImGuiGlue::begin_frame(Context& ui, double seconds) {
    ui.fonts.refresh(ui.scale);
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
    io.DisplaySize = im(window_.size_in_pixels());
    io.MousePos = im(ui.pointer.place);
    std::ranges::copy(ui.pointer.buttons, io.MouseDown);
    io.MouseWheel = ui.pointer.ctrl ? 0 : ui.now.wheel * ui.scale;
    io.MouseDoubleClickMaxDist = px(ui.pointer.finger ? 16 : 6);
    style_imgui();
    ImGui::NewFrame();
    // The backdrop of a dialog appears at once, since no frames may follow to fade it in.
    if (ImGui::GetTopMostPopupModal() != nullptr) {
        ImGui::GetCurrentContext()->DimBgRatio = 1;
    }
    if (ui.now.focus_moved) {
        ImGui::ClearActiveID();
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("Sokoscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void ImGuiGlue::end_frame() {
    // A dialog whose screen has gone would otherwise block the window, unseen.
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    for (int level = 0; level < imgui.OpenPopupStack.Size; ++level) {
        const ImGuiPopupData& popup = imgui.OpenPopupStack[level];
        if (popup.OpenFrameCount < imgui.FrameCount &&
            (popup.Window == nullptr || !popup.Window->Active)) {
            ImGui::ClosePopupToLevel(level, true);
        }
    }
    ImGui::End();
    ImGui::Render();
    const bool over_text = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput;
    if (std::exchange(shows_text_cursor_, over_text) != over_text) {
        SDL_SetCursor(over_text ? text_cursor_.get() : SDL_GetDefaultCursor());
    }
}

void ImGuiGlue::paint() {
    SDL_Renderer* renderer = window_.renderer();
    const Colour back = theme().background;
    SDL_SetRenderDrawColor(renderer, back.red, back.green, back.blue, 255);
    SDL_RenderClear(renderer);
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImDrawList& list = *frame.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 edges = command.ClipRect;
            const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                                static_cast<int>(edges.z - edges.x),
                                static_cast<int>(edges.w - edges.y)};
            if (SDL_RectEmpty(&clip) == SDL_TRUE) {
                continue;
            }
            SDL_RenderSetClipRect(renderer, &clip);
            if (command.UserCallback != nullptr) {
                command.UserCallback(&list, &command);
                continue;
            }
            triangles_.clear();
            for (const ImDrawIdx corner :
                 std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                triangles_.push_back(sdl_vertex(list.VtxBuffer.Data[command.VtxOffset + corner]));
            }
            SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
            SDL_RenderGeometry(renderer, reinterpret_cast<SDL_Texture*>(command.GetTexID()),
                               triangles_.data(), static_cast<int>(triangles_.size()), nullptr, 0);
        }
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace sokoscope::ui
