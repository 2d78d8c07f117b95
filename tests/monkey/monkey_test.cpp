// Drives the real interface with random input. Nothing may crash, hang, leak or trip an assertion.
// MONKEY_ACTIONS and MONKEY_SEED set the length and the course of a run.

#include <SDL.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <random>
#include <set>

#include "model/model.h"
#include "render/board_painter.h"
#include "support/cavepacker.h"
#include "support/examples.h"
#include "support/random_level.h"
#include "support/scratch_folder.h"
#include "ui/app.h"
#include "ui/frames.h"
#include "ui/kit/exchange.h"

namespace sokoscope::test {
namespace {

int number_from_environment(const char* name, int usual) {
    const char* text = std::getenv(name);
    return text == nullptr ? usual : std::stoi(text);
}

std::string largest_board_text() {
    Grid grid(max_board_side, max_board_side);
    for (int y = 2; y < max_board_side - 2; y += 6) {
        for (int x = 2; x < max_board_side - 3; x += 6) {
            grid.at(x, y).box = grid.at(x + 1, y + 1).goal = grid.at(x + 3, y + 3).wall = true;
        }
    }
    grid.at(0, 0).player = true;
    return grid.to_symbols();
}

std::string board_picture() {
    const Level level = seven_box_example();
    const Canvas canvas(240, 240);
    Stamps stamps(canvas.renderer());
    paint_board(stamps, scene_of(level.board, level.start), {{24, 24}, 24}, {0, 0, 240, 240},
                dark_theme());
    return encode_png(canvas.image());
}

class Monkey {
public:
    Monkey(Model& model, ui::App& app, std::vector<std::string> files, int seed)
        : workspace_(model.workspace), app_(app), files_(std::move(files)), random_(seed) {}

    void act() {
        const int roll = below(1000);
        if (roll < 400) {
            click_a_control();
        } else if (roll < 500) {
            use_a_finger();
        } else if (roll < 800) {
            press_a_key();
        } else if (roll < 900) {
            drag(point_in(whole_window()), point_in(whole_window()), 1 + below(3));
        } else if (roll < 940) {
            turn_the_wheel();
        } else if (roll < 975) {
            type();
        } else if (roll < 982) {
            resize();
        } else if (roll < 994) {
            workspace_.mode = static_cast<Mode>(below(mode_names.size()));
        } else {
            bring_a_level();
        }
        do {
            app_.think(below(8) == 0 ? 0.25 : 1.0 / 60);
        } while (SDL_HasEvents(SDL_KEYDOWN, SDL_DROPCOMPLETE) == SDL_TRUE);
        // Painting in software is slow, and changes no state.
        if (below(100) == 0) {
            app_.show();
        }
    }

    std::set<std::string> clicked;

private:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

    Rect whole_window() {
        const Point size = app_.window().size_in_pixels();
        return {0, 0, size.x, size.y};
    }

    Point point_in(Rect area) {
        return {area.x + area.width * below(1000) / 1000,
                area.y + area.height * below(1000) / 1000};
    }

    static void post(SDL_Event event) { SDL_PushEvent(&event); }

    static void drag(Point from, Point to, int button) {
        const auto at = [&](Uint32 type, Point place) {
            return SDL_Event{.button = {.type = type,
                                        .button = static_cast<Uint8>(button),
                                        .x = static_cast<int>(place.x),
                                        .y = static_cast<int>(place.y)}};
        };
        post(at(SDL_MOUSEBUTTONDOWN, from));
        post(at(SDL_MOUSEBUTTONUP, to));
    }

    void click_a_control() {
        std::vector<ui::Control> controls = ui::context().now.controls;
        std::erase_if(controls, [](const ui::Control& control) {
            return !control.visible || control.layer != ui::context().now.top_layer;
        });
        if (!controls.empty()) {
            const ui::Control& control = controls[below(controls.size())];
            const Point place = point_in(control.area);
            clicked.insert(control.name);
            drag(place, below(4) == 0 ? point_in(control.area) : place, SDL_BUTTON_LEFT);
        }
    }

    // In any order, as after lost events.
    void use_a_finger() {
        constexpr std::array types{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP, SDL_FINGERUP};
        for (int count = below(8); count > 0; --count) {
            const Point place = point_in({0, 0, 1, 1});
            post({.tfinger = {.type = types[below(types.size())],
                              .fingerId = below(3),
                              .x = place.x,
                              .y = place.y}});
        }
    }

    void press_a_key() {
        std::vector<ui::Key> keys{SDLK_TAB,  SDLK_RETURN, SDLK_ESCAPE, SDLK_BACKSPACE,    SDLK_UP,
                                  SDLK_DOWN, SDLK_LEFT,   SDLK_RIGHT,  SDLK_a + below(26)};
        const auto& listed = ui::context().now.shortcuts;
        if (!listed.empty() && below(3) != 0) {
            keys = listed[below(listed.size())].keys;
        }
        const ui::Key key = keys[below(keys.size())];
        if (key == ui::ctrl(SDLK_q)) {
            return;
        }
        const auto modifiers =
            static_cast<Uint16>((key.ctrl ? KMOD_LCTRL : 0) | (key.shift ? KMOD_LSHIFT : 0));
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            post({.key = {.type = type,
                          .keysym = {SDL_GetScancodeFromKey(key.code), key.code, modifiers}}});
        }
    }

    void turn_the_wheel() { post({.wheel = {.type = SDL_MOUSEWHEEL, .y = below(11) - 5}}); }

    void type() {
        constexpr std::array texts{"7", "4027", "0", "-1", "1e99", "%s%n", "##", "倉庫番", "level"};
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, texts[below(texts.size())], sizeof event.text.text);
        post(event);
    }

    void resize() {
        const bool tiny = below(4) == 0;
        SDL_SetWindowSize(app_.window().handle(), tiny ? 1 + below(300) : 300 + below(1300),
                          tiny ? 1 + below(200) : 300 + below(700));
    }

    void bring_a_level() {
        if (below(2) == 0) {
            post({.drop = {.type = SDL_DROPFILE,
                           .file = SDL_strdup(files_[below(files_.size())].c_str())}});
            return;
        }
        const Level level = random_level(random_(), 8, 4);
        const Grid grid = to_grid(level.board, level.start);
        workspace_.open({.entries = {entry_of(grid, "%s ## =SUM(1) \x1b[31m")}});
        ui::copy_to_clipboard(below(2) == 0 ? grid.to_symbols() : "2(lu)rrDD");
    }

    Workspace& workspace_;
    ui::App& app_;
    std::vector<std::string> files_;
    std::mt19937 random_;
};

TEST(Monkey, CannotBreakTheInterface) {
    const ScratchFolder home;
    for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        setenv(folder, home.path().c_str(), 1);
    }
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    std::filesystem::current_path(home.path());
    const std::vector<std::string> files{
        home.write("huge.xsb", largest_board_text()),
        home.write("hard.sok", contents_of(cavepacker_folder() / "xsokoban0029.sok")),
        home.write("examples.sok", contents_of(source_path("levels/examples.sok"))),
        home.write("broken.slc", "<SokobanLevels><Level"),
        home.write("screenshot.png", board_picture()),
        home.path() / "missing.xsb",
        home.path()};

    ui::Program program({});
    Model& model = program.session.model;
    ui::App& app = program.app;
    Monkey monkey(model, app, files, number_from_environment("MONKEY_SEED", 1));
    const int actions = number_from_environment("MONKEY_ACTIONS", 2000);
    std::set<Mode> modes;
    for (int action = 0; action < actions; ++action) {
        monkey.act();
        modes.insert(model.workspace.mode);
        ASSERT_FALSE(app.closing());
        if (action % 5000 == 4999) {
            std::cerr << action + 1 << " actions so far\n";
        }
    }
    std::cout << actions << " actions clicked " << monkey.clicked.size() << " different controls\n";
    EXPECT_EQ(modes.size(), mode_names.size());
    EXPECT_GT(monkey.clicked.size(), 50U);
}

}  // namespace
}  // namespace sokoscope::test
