#include "host/storage.h"
#include "model/model.h"
#include "ui/kit/deck.h"
#include "ui/kit/draw.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/parts.h"
#include "ui/solver/solver_screen.h"
#include "ui/watch/clicker.h"
#include "ui/watch/commentary.h"
#include "ui/watch/doors.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

class WatchScreen : public Screen {
public:
    WatchScreen(Model& model, bool is_still)
        : watch_(model.watch),
          mode_(model.watch_mode),
          workspace_(model.workspace),
          view_(mode_.view),
          page_(workspace_.presenting && view_ == View::board ? Page::queue : Page::charts),
          stage_(watch_, mode_, workspace_, is_still) {}

    void update(const Tick& tick) override {
        mode_.follow_workspace();
        if (watch_.solver() != nullptr) {
            mode_.update(tick);
            return;
        }
        stage_.update(tick);
        mode_.update(tick);
        commentary_.update();
        // A scene may name a state to inspect.
        if (std::exchange(is_on_the_way_, mode_.is_on_the_way()) && watch_.inspected()) {
            page_ = Page::state;
        }
    }

    bool settled() const override {
        if (const SolverRun* solver = watch_.solver()) {
            return !mode_.is_on_the_way() && solver->is_settled();
        }
        return !mode_.is_on_the_way() && !watch_.heading_for_breakpoint() && !is_judging() &&
               !commentary_.is_working() && stage_.is_settled();
    }

    void draw(Rect area) override {
        if (watch_.solver() != nullptr) {
            solver_screen_.draw(area);
            return;
        }
        compact() ? draw_deck(area) : draw_panels(area);
        read_setup_keys(watch_, overlays());
        read_spotlight_keys();
        if (presenting()) {
            clicker_.read_keys(watch_, overlays(), view_ == View::board);
        }
        doors_.draw_dialog(workspace_);
        if (const auto file = browser_.draw()) {
            workspace_.bring_file(file->string());
            keep_drawing();
        }
        ask_for_frames();
    }

private:
    Overlays& overlays() { return workspace_.settings.overlays; }

    bool is_judging() const { return watch_.trace() != nullptr && watch_.trace()->working(); }

    // A reset judges a trace's file again, but a page has only the copy that it was given.
    void draw_bar(Rect area) {
        const bool was_reset = draw_transport(watch_, area);
        if (was_reset && watch_.trace() != nullptr && !watch_.trace()->source().file.empty() &&
            !paths_last()) {
            workspace_.notices.warn(
                "This is the trace as it was when you opened it. A page cannot read a file again "
                "by "
                "itself, so choose the file to have it judged anew.");
            browser_.show({.title = "Open a trace"});
        }
    }

    void draw_setup(Rect area) {
        if (draw_setup_panel(watch_, workspace_, view_ != View::map, area)) {
            browser_.show({.title = "Open a trace"});
        }
    }

    void draw_panels(Rect area) {
        draw_bar(area.cut_bottom(px(sizes::bottom_bar)));
        area = area.inset(px(12));
        const float share = std::clamp((area.width - px(1000)) / px(416), 0.0F, 1.0F);
        if (!presenting()) {
            Rect left = area.cut_left(px(250 + 22 * share), px(12));
            if (offers_doors()) {
                const Rect card = left.cut_bottom(Doors::height() + px(24), px(12));
                doors_.draw(workspace_, draw_plate(card).inset(px(12)));
            }
            draw_setup(left);
        }
        // The search's figures would crowd these two views, and give their answer away.
        if (view_ == View::dead_squares || (presenting() && view_ == View::missed)) {
            draw_middle(area);
        } else {
            const Rect right = area.cut_right(px(presenting() ? 320 : 270 + 90 * share), px(12));
            draw_middle(area);
            draw_figures_panel(watch_, workspace_, page_, right);
        }
    }

    void draw_deck(Rect area) {
        constexpr std::size_t search_sheet = 0;
        constexpr std::size_t figures_sheet = 2;
        const auto inspected = watch_.inspected();
        const View view = view_;
        const bool had_card = stage_.has_state_card();
        const float width = Deck::column_width(area.width) - 2 * px(sizes::gap);
        const auto draw_figures = [&](Rect sheet) {
            draw_figures_panel(watch_, workspace_, page_, sheet);
        };
        draw_middle(
            deck_.draw(area,
                       {{"Search", [&](Rect sheet) { draw_search_sheet(sheet); },
                         search_sheet_height(width), false},
                        {"Set-up", [&](Rect sheet) { draw_setup(sheet); }, px(sizes::long_sheet)},
                        {"Figures", draw_figures, px(sizes::long_sheet), true,
                         px(sizes::tabs) + px(sizes::gap) + px(sizes::least_small_board)}},
                       {[&](Rect bar) { draw_bar(bar); }, true}));
        // The views from the tree on need more room than the other sheets leave.
        if ((stage_.has_state_card() && !had_card) || (view_ != view && view_ >= View::tree)) {
            deck_.show(search_sheet);
        } else if (watch_.inspected() && watch_.inspected() != inspected && view_ != View::map) {
            page_ = Page::state;
            deck_.show(figures_sheet);
        }
    }

    bool offers_doors() const { return workspace_.is_first_start && !shows_more(); }

    // On a short phone the counters give way to whatever is being explained.
    float search_sheet_height(float width) const {
        if (stage_.has_state_card()) {
            return MapView::card_height();
        }
        const bool is_short = layout() == Layout::short_phone;
        const float steps = view_ > View::tree ? 0 : commentary_.sheet_height(width);
        if (steps == 0 && view_ >= View::tree && is_short) {
            return 0;
        }
        return steps == 0                          ? px(sizes::counters)
               : is_short && commentary_.is_long() ? steps
                                                   : steps + px(sizes::gap) + px(sizes::counters);
    }

    void draw_search_sheet(Rect area) {
        if (stage_.has_state_card()) {
            stage_.draw_state_card(area);
            return;
        }
        if (const Successor* chosen = watch_.chosen_successor();
            chosen != nullptr && layout() == Layout::sideways_phone) {
            draw_reason(watch_, *chosen, area);
        }
        const bool has_steps = view_ <= View::tree || layout() == Layout::sideways_phone;
        const float steps = has_steps ? commentary_.sheet_height(area.width) : 0;
        if (area.height >= steps + px(sizes::counters)) {
            const Rect row = area.cut_top(px(sizes::counters), px(sizes::gap));
            offers_doors() ? doors_.draw(workspace_, row)
                           : draw_counter_cards(watch_, overlays(), row);
        }
        if (steps > 0) {
            commentary_.draw_on_sheet(area);
        }
    }

    void draw_middle(Rect area) {
        draw_opening_strip(watch_.opening(), workspace_, area);
        stage_.draw_header(area);
        const auto inspected = watch_.inspected();
        if (!compact() && view_ <= View::tree) {
            commentary_.draw_around(area);
        }
        stage_.draw(area);
        if (watch_.inspected() && watch_.inspected() != inspected) {
            page_ = Page::state;
        }
    }

    void read_spotlight_keys() {
        const std::size_t count = watch_.spotlight().expansion.successors.size();
        const auto chosen = watch_.chosen();
        if (shortcut({SDLK_DOWN}, "Explain the next successor")) {
            watch_.choose_successor(chosen ? *chosen + 1 : 0);
        }
        if (shortcut({SDLK_UP}, "Explain the one before")) {
            watch_.choose_successor(chosen.value_or(count) - 1);
        }
        if (const Successor* successor = watch_.chosen_successor();
            shortcut({SDLK_i}, "Inspect that successor") && successor != nullptr &&
            successor->state) {
            watch_.inspect(successor->state);
            page_ = Page::state;
        }
        if (watch_.chosen() && shortcut({SDLK_ESCAPE}, "")) {
            watch_.choose_successor(std::nullopt);
        } else if (watch_.inspected() && shortcut({SDLK_ESCAPE}, "")) {
            watch_.inspect(std::nullopt);
        }
    }

    void ask_for_frames() const {
        const Playback* playback = watch_.playback();
        const bool slow = watch_.pace.per_frame() < 0.1 && !watch_.heading_for_breakpoint();
        if ((playback != nullptr && playback->moving()) || (watch_.running() && !slow) ||
            watch_.solver() != nullptr ||
            (watch_.unrecorded() != nullptr && watch_.unrecorded()->status() == Status::running)) {
            keep_drawing();
        } else if (watch_.running() || is_judging() || stage_.is_plotting() ||
                   commentary_.is_working()) {
            redraw_in(0.04);
        }
    }

    Watch& watch_;
    WatchMode& mode_;
    Workspace& workspace_;
    View& view_;
    bool is_on_the_way_ = true;
    Deck deck_;
    Doors doors_;
    Clicker clicker_;
    Page page_;
    WatchStage stage_;
    Commentary commentary_{watch_, workspace_, stage_, view_};
    SolverScreen solver_screen_{watch_, workspace_};
    FileBrowser browser_;
};

}  // namespace

std::unique_ptr<Screen> make_watch_screen(Model& model, bool is_still) {
    return std::make_unique<WatchScreen>(model, is_still);
}

}  // namespace sokoscope::ui
