#include <gmock/gmock.h>

#include "options/link.h"
#include "session/scenes.h"
#include "session/visit.h"

namespace sokoscope {
namespace {

void open_room_backward(test::Visit& visit) {
    visit.paste("########\n#      #\n#@$    #\n#   .  #\n#      #\n#      #\n########\n");
    visit.go_to(Mode::play);
    if (!visit.model().play.is_backward()) {
        visit.model().play.turn_round();
    }
}

TEST(BackwardGame, ComesBackAfterARestartAsThePlayersOwn) {
    const test::ScratchFolder home;
    test::Visit visit(home);
    open_room_backward(visit);
    visit.play("rrrul");
    visit.model().play.undo();
    visit.start();
    const Play& play = visit.model().play;
    ASSERT_TRUE(play.is_backward());
    EXPECT_EQ(play.game().played(), "rrrU");
    EXPECT_EQ(play.game().line(), "rrrUl");
    EXPECT_FALSE(play.game().is_helped());
}

TEST(BackwardGame, OfEachWindowSurvivesExportAndImport) {
    const test::ScratchFolder home;
    test::Visit one(home);
    open_room_backward(one);
    one.save();
    test::Visit two(home);
    open_room_backward(two);
    one.play("rrru");
    two.play("drrl");
    one.close();
    two.start();

    const test::ScratchFolder elsewhere;
    test::Visit other(elsewhere);
    other.paste(two.my_data());
    open_room_backward(other);
    EXPECT_THAT(other.attempts(), testing::IsSupersetOf({"rrrU", "drrL"}));
}

TEST(BackwardGame, TravelsInALinkAndArrivesByPasting) {
    const test::ScratchFolder home;
    test::Visit visit(home);
    open_room_backward(visit);
    visit.paste("[3r]U\nl\n");
    EXPECT_EQ(visit.model().play.game().line(), "rrrUl");
    visit.model().play.seek(4);

    const test::ScratchFolder elsewhere;
    test::Visit reader(elsewhere);
    reader.paste("#" + fragment_for(scene_of(visit.model())));
    EXPECT_TRUE(reader.model().play.is_backward());
    EXPECT_EQ(reader.model().play.game().played(), "rrrU");
}

}  // namespace
}  // namespace sokoscope
