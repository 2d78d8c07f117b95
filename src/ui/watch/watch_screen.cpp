#include "ui/watch/watch_screen.h"

#include "host/storage.h"
#include "model/model.h"
#include "model/watch/narration.h"
#include "ui/kit/deck.h"
#include "ui/kit/draw.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/map/map_view.h"
#include "ui/map/trace_maps.h"
#include "ui/watch/clicker.h"
#include "ui/watch/dead_squares_view.h"
#include "ui/watch/doors.h"
#include "ui/watch/fingered_board.h"
#include "ui/watch/forecast_panel.h"
#include "ui/watch/missed_view.h"
#include "ui/watch/opening_strip.h"
#include "ui/watch/panels.h"
#include "ui/watch/tree_view.h"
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
          starts_(mode_.starts()),
          page_(workspace_.presenting && view_ == View::board ? Page::queue : Page::charts),
          map_(mode_.map),
          dead_squares_(is_still) {}

    void update(const Tick& tick) override {
        mode_.follow_workspace();
        if (std::exchange(starts_, mode_.starts()) != mode_.starts()) {
            board_ = {};
            tree_ = {};
            dead_squares_ = DeadSquaresView();
            missed_ = {};
        }
        if (view_ == View::dead_squares) {
            dead_squares_.update(tick);
        } else if (view_ == View::missed) {
            watch_.update_misses();
        } else if (shows_trace_maps()) {
            trace_maps_.update(watch_, tick);
        } else if (view_ == View::map) {
            map_.update(watch_, tick);
        } else if (view_ == View::heuristic) {
            watch_.update_plot();
        }
        mode_.update(tick);
        if (watch_.trace() == nullptr) {
            forecaster_.update(watch_.search());
        }
        // A scene may name a state to inspect.
        if (std::exchange(is_on_the_way_, mode_.is_on_the_way()) && watch_.inspected()) {
            page_ = Page::state;
        }
    }

    bool settled() const override {
        return !mode_.is_on_the_way() && !watch_.heading_for_breakpoint() &&
               !watch_.solver().working() && !is_judging() && !is_plotting() &&
               !forecaster_.is_working() &&
               (view_ != View::map ||
                (shows_trace_maps() ? trace_maps_.is_settled() : map_.is_settled(watch_))) &&
               (view_ != View::missed || watch_.misses().result() != nullptr);
    }

    void draw(Rect area) override {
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
    bool shows_trace_maps() const { return view_ == View::map && watch_.trace() != nullptr; }
    bool is_plotting() const { return view_ == View::heuristic && watch_.plot() == nullptr; }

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
                draw_box(card, theme().panel, px(10));
                doors_.draw(workspace_, card.inset(px(12)));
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
        const bool had_card = shows_state_card();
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
        if ((shows_state_card() && !had_card) || (view_ != view && view_ >= View::tree)) {
            deck_.show(search_sheet);
        } else if (watch_.inspected() && watch_.inspected() != inspected && view_ != View::map) {
            page_ = Page::state;
            deck_.show(figures_sheet);
        }
    }

    bool shows_state_card() const {
        return view_ == View::map && !shows_trace_maps() && map_.has_card(watch_);
    }
    bool shows_outcome() const {
        return outcome_of(watch_) && !watch_.inspected() && !watch_.chosen();
    }

    bool offers_doors() const { return workspace_.is_first_start && !shows_more(); }

    bool shows_forecast() const {
        return forecaster_.forecast(watch_.search()) != nullptr && !watch_.solver().active() &&
               !watch_.inspected() && !watch_.chosen();
    }

    bool has_caption() const {
        return view_ == View::map && !shows_trace_maps() && map_.has_caption(watch_) &&
               !shows_forecast();
    }

    // The height does not follow the words, so that the map holds still.
    static float caption_height(float width) {
        return compact() ? 4 * line_height(Font::small)
                         : (width < px(600) ? 3.0F : 2.0F) * line_height(Font::body);
    }

    void draw_caption(Rect area) {
        const std::string words = map_.caption(watch_);
        announce(words);
        const Font font = !compact() && paragraph_height(words, area.width) <= area.height + 1
                              ? Font::body
                              : Font::small;
        const Panel panel("caption", area, Panel::Look::bare);
        draw_paragraph(next_row(paragraph_height(words, area.width, font), 0), words, {font});
    }

    // Of the part of the sheet that is below the counters.
    float steps_height(float width) const {
        return shows_outcome()           ? outcome_panel_height(watch_, width)
               : shows_forecast()        ? forecast_panel_height(watch_, forecaster_, width)
               : watch_.looks_hopeless() ? control_height()
               : has_caption()           ? caption_height(width)
               : view_ == View::board || layout() == Layout::sideways_phone ? px(sizes::successors)
                                                                            : 0;
    }

    // On a short phone the counters give way to whatever is being explained.
    float search_sheet_height(float width) const {
        if (shows_state_card()) {
            return MapView::card_height();
        }
        const bool is_short = layout() == Layout::short_phone;
        const float steps = view_ > View::tree ? 0 : steps_height(width);
        if (steps == 0 && view_ >= View::tree && is_short) {
            return 0;
        }
        return steps == 0 ? px(sizes::counters)
               : is_short && (shows_outcome() || shows_forecast() || watch_.chosen())
                   ? steps
                   : steps + px(sizes::gap) + px(sizes::counters);
    }

    void draw_search_sheet(Rect area) {
        if (shows_state_card()) {
            play_from(map_.draw_card(watch_, overlays(), area));
            return;
        }
        if (const Successor* chosen = watch_.chosen_successor();
            chosen != nullptr && layout() == Layout::sideways_phone) {
            draw_reason(watch_, *chosen, area);
        }
        const bool has_steps = view_ <= View::tree || layout() == Layout::sideways_phone;
        const float steps = has_steps ? steps_height(area.width) : 0;
        if (area.height >= steps + px(sizes::counters)) {
            const Rect row = area.cut_top(px(sizes::counters), px(sizes::gap));
            offers_doors() ? doors_.draw(workspace_, row)
                           : draw_counter_cards(watch_, overlays(), row);
        }
        if (steps == 0) {
            return;
        }
        if (shows_outcome()) {
            draw_outcome_panel(watch_, workspace_, area);
        } else if (shows_forecast()) {
            draw_forecast_panel(watch_, forecaster_, area);
        } else if (watch_.looks_hopeless()) {
            draw_solver_offer(area.cut_bottom(control_height()));
        } else if (has_caption()) {
            draw_caption(area);
        } else {
            draw_expansion_row(watch_, overlays(), area.cut_top(steps + px(24)));
        }
    }

    void draw_header(Rect& area) {
        const bool narrow =
            compact() ||
            area.width < px(shows_more() || presenting() || view_ > View::tree ? 700 : 540);
        Rect header = area.cut_top(px(sizes::tabs), std::min(px(8), px(sizes::gap)));
        // The last tab is only for a search that has an h.
        const std::array<std::string_view, view_names.size()> titles{
            "Map", "Board", "Tree", area.width < px(330) ? "Dead" : "Dead squares", "Missed", "h"};
        const bool has_h = uses_heuristic(watch_.options().algorithm) || view_ == View::heuristic;
        const int views = static_cast<int>(titles.size()) - (has_h ? 0 : 1);
        const bool has_all = shows_more() || presenting() || view_ > View::tree;
        int tab = static_cast<int>(view_);
        segmented(narrow ? header
                         : header.cut_right(px(!has_all ? 210
                                               : has_h  ? 410
                                                        : 390),
                                            px(12)),
                  std::span(titles).first(has_all ? views : static_cast<int>(View::tree) + 1), tab);
        if (shortcut({SDLK_v}, "Next view: map, board, tree, dead squares, missed, h")) {
            tab = (tab + 1) % views;
        }
        view_ = static_cast<View>(tab);
        if (view_ <= View::tree && !narrow) {
            draw_board_title(watch_, header);
        } else if (view_ <= View::tree) {
            const bool has_room = area.height >= px(sizes::least_board) + px(sizes::board_title);
            draw_board_title(watch_, has_room ? area.cut_top(px(sizes::board_title)) : Rect{});
        } else if (!narrow) {
            draw_text(header,
                      view_ == View::heuristic ? "How good is h?"
                      : view_ == View::missed  ? "What the rules miss"
                                               : "Finding the dead squares",
                      {Font::title});
        }
    }

    void draw_middle(Rect area) {
        draw_opening_strip(watch_.opening(), workspace_, area);
        draw_header(area);
        // These do not shrink well, so on a small phone they scroll.
        std::optional<Panel> scrolled;
        if (compact() && view_ > View::tree) {
            scrolled.emplace(view_names[static_cast<int>(view_)].data(), area, Panel::Look::bare);
            const float least = px(sizes::least_figure) + (view_ == View::missed         ? px(110)
                                                           : view_ == View::dead_squares ? -px(50)
                                                                                         : px(46));
            area = next_row(std::max(remaining_area().height, least), 0);
        }
        if (view_ == View::dead_squares) {
            dead_squares_.draw(watch_.board(), area);
            return;
        }
        if (view_ == View::missed) {
            missed_.draw(watch_, area);
            return;
        }
        if (view_ == View::heuristic) {
            segmented(area.cut_top(px(sizes::tabs), px(6)),
                      {"Is it admissible?", "Is it consistent?"}, plot_page_);
            draw_heuristic_plot(watch_, area, plot_page_);
            return;
        }
        const auto inspected = watch_.inspected();
        if (!compact()) {
            if (has_caption()) {
                draw_caption(area.cut_top(caption_height(area.width), px(8)));
            }
            draw_below_board(area);
        }
        if (shows_trace_maps()) {
            trace_maps_.draw(watch_, overlays(), area);
        } else if (view_ == View::map) {
            play_from(map_.draw(watch_, overlays(), area));
        } else if (view_ == View::tree) {
            tree_.draw(watch_, overlays(), area);
        } else {
            board_.draw(watch_, overlays(), area);
        }
        if (watch_.inspected() && watch_.inspected() != inspected) {
            page_ = Page::state;
        }
    }

    void play_from(const std::optional<Route>& path) {
        if (path) {
            Route route = watch_.opening();
            route.insert(route.end(), path->begin(), path->end());
            workspace_.send(Mode::play, std::move(route));
        }
    }

    void draw_solver_offer(Rect row) {
        if (button_from_right(row, "Hand it to the strong solver",
                              {.key = SDLK_s, .look = Look::primary})) {
            watch_.start_solver();
        }
        draw_text(row,
                  fitting_label(row, "This search may never finish.",
                                fitting_label(row, "No end in sight.", "")),
                  {.colour = theme().frontier});
    }

    void draw_below_board(Rect& area) {
        if (shows_outcome()) {
            draw_outcome_panel(watch_, workspace_,
                               area.cut_bottom(outcome_panel_height(watch_, area.width), px(12)));
            return;
        }
        if (shows_forecast()) {
            const float height = forecast_panel_height(watch_, forecaster_, area.width);
            draw_forecast_panel(watch_, forecaster_, area.cut_bottom(height, px(12)));
            return;
        }
        if (watch_.looks_hopeless()) {
            draw_solver_offer(area.cut_bottom(control_height(), px(8)));
        }
        if (view_ == View::board && area.height < px(440) && area.width > px(600)) {
            // The board gains more from the height than it loses in width.
            draw_expansion_row(watch_, overlays(),
                               area.cut_right(std::min(px(250), area.height - 1), px(12)));
            return;
        }
        if (view_ == View::map) {
            return;
        }
        if (view_ == View::board && area.height > px(420)) {
            draw_queue(watch_, overlays(), area.cut_bottom(px(sizes::queue), px(8)));
        }
        draw_expansion_row(watch_, overlays(), area.cut_bottom(px(sizes::successors), px(10)));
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
        if ((playback != nullptr && playback->moving()) || (watch_.running() && !slow)) {
            keep_drawing();
        } else if (watch_.running() || watch_.solver().working() || is_judging() || is_plotting() ||
                   forecaster_.is_working()) {
            redraw_in(0.04);
        }
    }

    Watch& watch_;
    WatchMode& mode_;
    Workspace& workspace_;
    View& view_;
    std::uint64_t starts_;
    bool is_on_the_way_ = true;
    Deck deck_;
    Doors doors_;
    Clicker clicker_;
    Forecaster forecaster_;
    Page page_;
    PlotPage plot_page_ = PlotPage::admissible;
    MapView map_;
    FingeredBoard board_;
    TreeView tree_;
    DeadSquaresView dead_squares_;
    MissedView missed_;
    TraceMaps trace_maps_;
    FileBrowser browser_;
};

}  // namespace

std::unique_ptr<Screen> make_watch_screen(Model& model, bool is_still) {
    return std::make_unique<WatchScreen>(model, is_still);
}

}  // namespace sokoscope::ui
