#include "ui/imgui_glue.h"

#include <SDL_render.h>
#include <imgui.h>
#include <imgui_internal.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#if __has_include(<imgui_impl_sdlrenderer2.h>)
#include <imgui_impl_sdlrenderer2.h>
#define RENDERER_BACK_END(function) ImGui_ImplSDLRenderer2_##function
#else
#include <imgui_impl_sdlrenderer.h>
#define RENDERER_BACK_END(function) ImGui_ImplSDLRenderer_##function
#endif

#include "ui/kit/context.h"
#include "ui/kit/convert.h"

namespace sokoscope::ui {
namespace {

// Only popups, scroll bars and text fields are drawn by ImGui itself.
void style_imgui() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = 0;
    style.AntiAliasedLinesUseTex =
        false;  // It needs texture filtering, which not every renderer has.
    style.WindowRounding = style.PopupRounding = px(10);
    style.FrameRounding = px(7);
    style.ScrollbarSize = px(7);
    const auto set = [&](ImGuiCol part, Colour colour) {
        style.Colors[part] = ImColor(im(colour));
    };
    const Theme& colours = theme();
    set(ImGuiCol_Text, colours.text);
    set(ImGuiCol_PopupBg, colours.panel);
    set(ImGuiCol_Border, colours.faint);
    set(ImGuiCol_FrameBg, colours.well);
    set(ImGuiCol_TextSelectedBg, colours.accent.faded(0.4F));
    set(ImGuiCol_ScrollbarBg, black.faded(0));
    set(ImGuiCol_ScrollbarGrab, colours.faint);
    set(ImGuiCol_ScrollbarGrabHovered, colours.muted);
    set(ImGuiCol_ScrollbarGrabActive, colours.accent);
    set(ImGuiCol_ModalWindowDimBg, black.faded(0.55F));
}

}  // namespace

ImGuiGlue::ImGuiGlue(const Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // The frame loop does that.
#endif
    ImGui_ImplSDL2_InitForSDLRenderer(window.handle()
#if IMGUI_VERSION_NUM >= 18700
                                          ,
                                      window.renderer()
#endif
    );
    RENDERER_BACK_END(Init)(window.renderer());
}

ImGuiGlue::~ImGuiGlue() {
    RENDERER_BACK_END(Shutdown)();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiGlue::handle(const SDL_Event& event) {
    const auto point_at = [&](int x, int y) {
        const float density = window_.size_in_pixels().x / window_.size_in_points().x;
        pointer_ = Point{static_cast<float>(x), static_cast<float>(y)} * density;
    };
    if (event.type == SDL_MOUSEMOTION) {
        point_at(event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        point_at(event.button.x, event.button.y);
        constexpr std::array order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
        for (std::size_t index = 0; index < order.size(); ++index) {
            if (event.button.button == order[index]) {
                buttons_[index] = event.type == SDL_MOUSEBUTTONDOWN;
            }
        }
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
               buttons_ == std::array<bool, 3>{}) {
        pointer_ = {-1e6F, -1e6F};
    } else if (event.type != SDL_KEYDOWN || event.key.keysym.sym != SDLK_TAB) {  // Tab is ours.
        ImGui_ImplSDL2_ProcessEvent(&event);
#if IMGUI_VERSION_NUM < 18700
        // This back end asks for the modifiers as they are now, which a quick Ctrl+V has outrun.
        if (event.type == SDL_KEYDOWN) {
            ImGui::GetIO().KeyCtrl = key_of(event.key.keysym).ctrl;
            ImGui::GetIO().KeyShift = key_of(event.key.keysym).shift;
        }
#endif
    }
}

// The back end asks where the pointer is now, in points. We want where it was when the event
// happened, in pixels, so that a quick click lands where it was made.
void ImGuiGlue::feed_pointer() const {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(pointer_.x, pointer_.y);
    for (int index = 0; index < 3; ++index) {
        io.AddMouseButtonEvent(index, buttons_[index]);
    }
#else
    io.MousePos = im(pointer_);
    std::copy(buttons_.begin(), buttons_.end(), io.MouseDown);
#endif
}

void ImGuiGlue::begin_frame(Context& ui) {
    if (ui.fonts.refresh(ui.scale)) {
#if IMGUI_VERSION_NUM < 19200
        RENDERER_BACK_END(DestroyFontsTexture)();  // NewFrame makes it again.
#endif
    }
    RENDERER_BACK_END(NewFrame)();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = im(window_.size_in_pixels());
    io.DisplayFramebufferScale = {1, 1};
    feed_pointer();
    style_imgui();
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = ui.fonts.face(Font::body).height;
#endif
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
}

void ImGuiGlue::paint() {
    const Colour back = theme().background;
    SDL_SetRenderDrawColor(window_.renderer(), back.red, back.green, back.blue, 255);
    SDL_RenderClear(window_.renderer());
    RENDERER_BACK_END(RenderDrawData)(ImGui::GetDrawData()
#if IMGUI_VERSION_NUM >= 19063
                                          ,
                                      window_.renderer()
#endif
    );
}

}  // namespace sokoscope::ui
