// Two windows over one store, and a random user. Whatever was made and not deleted must still be
// reachable, after every restart and on another computer.

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <map>
#include <random>

#include "session/visit.h"

namespace sokoscope::test {
namespace {

class RandomUser {
public:
    explicit RandomUser(unsigned seed) : random_(seed) {}

    void act() {
        Visit& window = windows_[below(2)];
        switch (below(12)) {
            case 0: draw(window); break;
            case 1: paste(window); break;
            case 2: open_file(window); break;
            case 3:
            case 4:
            case 5: play(window); break;
            case 6: redraw(window); break;
            case 7: delete_one(window); break;
            case 8: window.start(); break;
            case 9: exports_.push_back(window.my_data()); break;
            case 10: import(window); break;
            default: window.save();
        }
    }

    void check_everything() {
        const ScratchFolder elsewhere;
        windows_[0].close();
        windows_[1].start();
        expect_all_in(windows_[1]);
        Visit moved(elsewhere);
        moved.paste(windows_[1].my_data());
        moved.start();
        expect_all_in(moved);
    }

private:
    struct Made {
        std::set<std::string> boards;  // Two windows may each have drawn their own version.
        std::set<std::string> lines;
        bool is_own_level = false;
    };

    int below(int limit) { return static_cast<int>(random_() % limit); }

    // A room that no other level has, with space to walk in.
    std::string new_board() {
        const int number = ++boards_made_;
        const std::string floor(4 + number % 40, ' ');
        std::string rows = "@" + floor + "\n";
        for (int row = 0; row < 2 + number / 40; ++row) {
            rows += " " + floor + "\n";
        }
        return rows + "#$." + floor.substr(2) + "\n";
    }

    static std::string walled(std::string rows) {
        const std::string wall(rows.find('\n') + 2, '#');
        std::string all = wall + "\n";
        for (std::size_t end = 0; (end = rows.find('\n')) != rows.npos; rows.erase(0, end + 1)) {
            all += "#" + rows.substr(0, end) + "#\n";
        }
        return all + wall + "\n";
    }

    std::pair<std::string, std::string> new_level(bool is_own_level) {
        const std::string board = walled(new_board());
        const std::string title = fmt::format("zq{}x", boards_made_);
        made_[title] = {{board}, {}, is_own_level};
        return {title, board};
    }

    std::string new_levels(int count, bool is_own_level) {
        std::string text;
        for (int index = 0; index < count; ++index) {
            const auto [title, board] = new_level(is_own_level);
            text += fmt::format("{}\n{}\n", title, board);
        }
        return text;
    }

    void draw(Visit& window) {
        const auto [title, board] = new_level(true);
        window.draw(board, title);
    }

    void paste(Visit& window) {
        const int count = below(3);
        window.paste(count == 0 ? "no level at all" : new_levels(count, count == 1));
    }

    // Each is in a folder of its own, and they all have the same name.
    void open_file(Visit& window) {
        const auto file =
            files_.write(fmt::format("{}/levels.xsb", boards_made_), new_levels(2, false));
        window.drop(file);
        if (below(2) == 0) {
            std::filesystem::remove(file);
        }
    }

    // Null if this window does not have the one that chance picks.
    std::pair<const std::string, Made>* open_one(Visit& window) {
        if (made_.empty()) {
            return nullptr;
        }
        auto& level = *std::next(made_.begin(), below(static_cast<int>(made_.size())));
        if (window.find(level.first).empty()) {
            return nullptr;
        }
        window.go_to(Mode::play);
        window.open(level.first);
        return &level;
    }

    void play(Visit& window) {
        auto* level = open_one(window);
        if (level == nullptr || level->second.boards.size() > 1 ||
            !level->second.boards.contains(window.workspace().entry().grid.to_symbols())) {
            return;
        }
        window.model().play.restart();
        for (int move = 0; move < 6; ++move) {
            window.play(std::array{"d", "r", "r", "u", "l"}[move == 0 ? 0 : below(5)]);
        }
        level->second.lines.emplace(window.model().play.game().played());
    }

    // The version that this window had is the user's to replace. Another window's is not.
    void redraw(Visit& window) {
        auto* level = open_one(window);
        if (level == nullptr || !level->second.is_own_level) {
            return;
        }
        window.go_to(Mode::edit);
        Editor& editor = window.model().editor;
        editor.take_current_level();
        level->second.boards.erase(editor.draft.grid().to_symbols());
        level->second.lines.clear();
        const std::string board = walled(new_board());
        level->second.boards.insert(board);
        editor.draft.replace(Grid::from_symbols(board));
        window.settle();
    }

    void delete_one(Visit& window) {
        if (auto* level = open_one(window); level != nullptr && level->second.is_own_level) {
            level->second.boards.erase(window.workspace().entry().grid.to_symbols());
            level->second.lines.clear();
            window.library().mine.set_deleted(window.library().current_item(), true);
            window.settle();
        }
    }

    void import(Visit& window) {
        if (!exports_.empty()) {
            window.paste(exports_[below(static_cast<int>(exports_.size()))]);
            EXPECT_THAT(window.notices(), testing::HasSubstr("Merged"));
        }
    }

    void expect_all_in(Visit& window) {
        window.go_to(Mode::play);
        for (const auto& [title, made] : made_) {
            std::set<std::string> boards;
            std::set<std::string> lines;
            for (std::size_t index = 0; index < window.find(title).size(); ++index) {
                window.library().open(window.library().listed()[index]);
                boards.insert(window.workspace().entry().grid.to_symbols());
                lines.merge(window.attempts());
            }
            EXPECT_THAT(boards, testing::IsSupersetOf(made.boards)) << title;
            EXPECT_THAT(lines, testing::IsSupersetOf(made.lines)) << title;
        }
    }

    std::mt19937 random_;
    ScratchFolder home_;
    ScratchFolder files_;
    std::array<Visit, 2> windows_{Visit(home_), Visit(home_)};
    int boards_made_ = 0;
    std::map<std::string, Made> made_;  // By title.
    std::vector<std::string> exports_;
};

TEST(LosingNothing, WhateverTwoWindowsDo) {
    const char* wanted = std::getenv("SESSION_SEEDS");
    const unsigned seeds = wanted != nullptr ? std::stoi(wanted) : 3;
    for (unsigned seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        RandomUser user(seed);
        for (int action = 0; action < 60; ++action) {
            user.act();
        }
        user.check_everything();
    }
}

}  // namespace
}  // namespace sokoscope::test
