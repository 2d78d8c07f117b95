#include "options/link.h"

#include <algorithm>
#include <regex>

#include "formats/link.h"
#include "formats/read.h"
#include "formats/write.h"
#include "model/model.h"
#include "support/examples.h"
#include "ui/app.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string corridor_link =
    "https://example.org/sokoscope.html#board=#######|#-----#|#@-$-.#|#######&mode=play";

class Links : public WindowTest {
protected:
    void paste(const std::string& text) {
        ui::copy_to_clipboard(text);
        press("ctrl+v");
    }

    std::string copied_link() {
        press("ctrl+shift+l");
        return ui::clipboard_text();
    }

    std::string played() { return std::string(model().play.game().played()); }
};

TEST(LinkText, IsToldFromLevelsAndPaths) {
    for (const char* link : {"sokoscope.html#mode=play", "<https://a.org/b/#lesson=2>\n", "#embed",
                             "#after=3", "C:/My slides/Sokoscope.HTML#x"}) {
        EXPECT_TRUE(is_link(link)) << link;
    }
    for (const char* other : {"", "#", "#####\n#@$.#\n#####", "5#|#@$.#|5#", "#pb.#",
                              "/levels/#1.xsb", "; https://a.org/\n####"}) {
        EXPECT_FALSE(is_link(other)) << other;
    }
}

TEST(LinkText, ReadsKeysAsOptions) {
    const Scene scene = read_link(
        "sokoscope.html#board=%23%23%23%23%23%23%7C%23+$*-%23%7c%23%23%23%23%23%23&title=C++%20%26%"
        "20%F0%A0%AE%B7"
        "&Algorithm=astar&prune=none&moves=2r&&after=\n12&keep-duplicates&presenter=0&embed=true");
    EXPECT_EQ(to_xsb(scene.board->grid), "######\n#+$* #\n######\n");
    EXPECT_EQ(scene.board->title, "C++ & 𠮷");
    EXPECT_EQ(scene.search,
              (SearchOptions{.algorithm = Algorithm::astar, .rules = {}, .keep_duplicates = true}));
    EXPECT_EQ(scene.moves, Route(2, Direction::right));
    EXPECT_EQ(scene.after, 12U);
    EXPECT_FALSE(scene.presenter);
    EXPECT_TRUE(scene.embed);
}

TEST(LinkText, IsWrittenAsItIsRead) {
    for (const std::string fragment :
         {"board=--%23%23%23%23%7C%23%23%23-.%23%7C%23@%24--%23%7C%23%23%23%23%23%23&title=100%25%"
          "20%28a%29&mode=watch&after=0&moves=r&view=tree&overlays=dead,path&algorithm=dfs&metric="
          "pushes&prune=none&order=lrud&keep-duplicates&presenter",
          "board=7%2090%7C%23%23%23%23%23%23%23%7C%23.%24@%24.%23%7C%23%23%23%23%23%23%23",
          "mode=lessons&lesson=3&step=2", "race=bfs:moves:none/dfs:pushes:all"}) {
        EXPECT_EQ(fragment_for(read_link("#" + fragment)), fragment);
    }
}

TEST_F(Links, ACopiedLinkReopensTheSceneForAnotherUser) {
    start_on(";Room\n######\n#@   #\n# $ .#\n######\n",
             {.search = {.algorithm = Algorithm::dfs}, .after = 3, .view = View::tree});
    const std::string link = copied_link();
    const Counters counters = model().watch.search().counters();
    quit();
    std::filesystem::remove_all(home.path() / "sokoscope");
    start({.page = PageStart{link}});
    ASSERT_TRUE(run_until([&] { return app().settled(); }));
    EXPECT_EQ(workspace().title(), "Room");
    EXPECT_EQ(model().watch.search().counters().visited, counters.visited);
    EXPECT_EQ(copied_link(), link);
}

TEST_F(Links, OneIsPastedInAnyModeAndABuiltInLevelKeepsItsCollection) {
    start({.after = 4027});
    const std::string link = copied_link();
    for (const char* mode : {"Play", "Edit", "Compare", "Lessons"}) {
        paste(corridor_link);
        click(mode);
        paste(link);
        ASSERT_TRUE(run_until([&] { return app().settled(); }));
        EXPECT_THAT(app().status(), HasSubstr("visited 5,006")) << mode;
        EXPECT_TRUE(workspace().can_step_level(1));
    }
}

// The manual gives each scene of the class both ways, in the same order.
TEST(LinkText, ThoseOfTheClassShowWhatItsCommandsDo) {
    const std::string manual = contents_of(source_path("docs/teaching.md"));
    const std::regex command(R"([\n`]sokoscope (?:(levels/\S+) --level (\d+) )?--([^\n`]*))");
    const std::regex link(R"(\]: (sokoscope.html#\S+))");
    std::sregex_iterator commands(manual.begin(), manual.end(), command);
    int count = 0;
    for (std::sregex_iterator links(manual.begin(), manual.end(), link);
         links != std::sregex_iterator(); ++links, ++commands, ++count) {
        ASSERT_NE(commands, std::sregex_iterator());
        std::string keys = std::regex_replace(commands->str(3), std::regex(" --"), "&");
        std::ranges::replace(keys, ' ', '=');
        Scene scene = read_link("#" + keys);
        if ((*commands)[1].matched) {
            scene.board = entry_of(read_file(source_path(commands->str(1)))
                                       .entries.at(std::stoul(commands->str(2)) - 1)
                                       .grid);
        }
        EXPECT_EQ(fragment_for(read_link(links->str(1))), fragment_for(scene));
    }
    EXPECT_GE(count, 12);
}

TEST_F(Links, TheSavedGameSurvivesALinksMoves) {
    start({.page = PageStart{corridor_link}});
    press("Up Right Right BackSpace");
    const PlayRecords saved = model().play.records();
    start({.page = PageStart{corridor_link + "&moves=rRR"}});
    EXPECT_TRUE(model().play.game().is_won());
    press("Home End");
    EXPECT_EQ(model().play.records(), saved);

    start({.page = PageStart{corridor_link}});
    EXPECT_EQ(played(), "ur");
    EXPECT_EQ(model().play.game().line(), "urr");
    paste(corridor_link + "&moves=r");
    press("Right");
    EXPECT_THAT(model().play.records().games.begin()->second.attempts,
                testing::ElementsAre("u r r", "?r R"));
}

TEST_F(Links, ABrokenOneSaysWhyAndOpensNothing) {
    start({.mode = Mode::edit});
    for (const auto& [tail, message] :
         {std::pair{"&prun=all", "\"prun\" is not a key"},
          {"&screenshot=out.png", "\"screenshot\" is not a key"},
          {"&after=%25s%23%23x", "after: expected a whole number from 0 up, not \"%s##x\""},
          {"&title=50%", "title: \"%\" is not the code"},
          {"&moves=rl%1B", "moves: "},
          {"&moves=rd", "moves: move 2 is blocked"},
          {"&lesson=99", "there is no lesson 99"},
          {"&board=", "board: "},
          {"&board=#####|#-$.#|#####", "board: "}}) {
        paste(corridor_link + tail);
        EXPECT_THAT(app().status(), HasSubstr(std::string("This link is broken. ") + message));
        EXPECT_EQ(workspace().title(), "Seven boxes");
        EXPECT_EQ(workspace().mode, Mode::edit);
        click("Dismiss");
    }
}

TEST_F(Links, AnUnfinishedDraftTravelsToTheEditor) {
    start({.page = PageStart{"#board=#####|#-$.#|#####&title=Half&mode=edit"}});
    EXPECT_EQ(model().editor.title, "Half");
    EXPECT_EQ(to_xsb(read_link(copied_link()).board->grid), "#####\n# $.#\n#####\n");
}

TEST_F(Links, EmbedHidesTheTopBarButNotTheKeys) {
    start({.after = 1, .embed = true});
    EXPECT_THROW(area_of("Play"), std::runtime_error);
    EXPECT_LT(area_of("Tree").y, 52);
    EXPECT_TRUE(is_painted_cleanly());
    press("ctrl+2");
    EXPECT_EQ(workspace().mode, Mode::play);
}

TEST_F(Links, AThemeInALinkIsNotKept) {
    starts_as_beginner = true;
    start();
    paste("#theme=light");
    paste("#theme=light&scale=1.25");
    EXPECT_EQ(&ui::theme(), &light_theme());
    EXPECT_EQ(workspace().lasting_settings(), Settings{});
}

TEST_F(Links, TheStatusFollowsTheLiveLight) {
    start({.page = PageStart{corridor_link}});
    ASSERT_TRUE(run_until([&] { return app().settled(); }));
    EXPECT_THAT(app().status(), HasSubstr("Still winnable"));
    press("Up Right Right Right Down Left Left");
    ASSERT_TRUE(run_until([&] { return app().status().find("Lost") != std::string::npos; }));
    EXPECT_THAT(app().status(), Not(HasSubstr("Still winnable")));
}

}  // namespace
}  // namespace sokoscope::test
