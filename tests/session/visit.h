#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <memory>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "core/replay.h"
#include "session/my_data.h"
#include "session/session.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {

inline UserFolders folders_in(const ScratchFolder& home) {
    return {home.path() / "config/sokoscope", home.path() / "state/sokoscope",
            home.path() / "data/sokoscope"};
}

// A window without its pixels. It offers only what the interface does.
class Visit {
public:
    explicit Visit(const ScratchFolder& home, const Scene& launch = {.is_bare = true})
        : folders_(folders_in(home)) {
        start(launch);
    }
    ~Visit() { close(); }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    Session& session() { return *session_; }
    Model& model() { return session_->model; }
    Workspace& workspace() { return model().workspace; }
    Library& library() { return model().library; }

    void start(const Scene& launch = {.is_bare = true}) {
        close();
        session_ = std::make_unique<Session>(launch, folders_);
        library().published_folder.clear();  // A thousand files would be read at every start.
        settle();
    }
    void close() {
        if (session_) {
            save();
            session_.reset();
        }
    }
    void save() { session_->autosave->finish(); }

    void frame() {
        session_->update();
        switch (workspace().mode) {
            case Mode::watch: model().watch_mode.update({}); break;
            case Mode::compare: model().compare_mode.update({}); break;
            case Mode::lessons: model().lessons.update({}, workspace().notices); break;
            default: break;
        }
    }
    void settle() {
        frame();
        const auto is_at_work = [&] {
            return session_->busy() ||
                   (workspace().mode == Mode::lessons && model().lessons.is_opening_file()) ||
                   model().importer.busy() ||
                   (workspace().mode == Mode::watch && model().watch_mode.is_on_the_way());
        };
        for (; is_at_work(); frame()) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }

    void go_to(Mode mode) {
        workspace().mode = mode;
        settle();
    }
    void paste(std::string text) {
        workspace().bring_paste(std::move(text));
        settle();
    }
    void drop(const std::filesystem::path& file) {
        workspace().bring_file(file.string());
        settle();
    }
    void draw(const std::string& rows, const std::string& title) {
        go_to(Mode::edit);
        model().editor.take_blank_sheet();
        model().editor.draft.replace(Grid::from_symbols(rows));
        model().editor.title = title;
        settle();
    }
    void play(std::string_view lurd) {
        go_to(Mode::play);
        for (const Direction direction : route_of(lurd)) {
            model().play.step(direction);
        }
    }
    std::string my_data() { return my_data_text(session_->everything()); }

    // The titles that the library's search finds.
    std::vector<std::string> find(const std::string& query) {
        library().prepare_to_show();
        settle();
        library().search(query);
        std::vector<std::string> titles;
        for (const auto [shelf, level] : library().listed()) {
            titles.push_back(display_title(*library().shelves()[shelf].collection, level));
        }
        return titles;
    }
    void open(const std::string& query) {
        ASSERT_FALSE(find(query).empty()) << query;
        ASSERT_TRUE(library().open(library().listed().front())) << query;
        settle();
    }

    // The user's shelves, as in "My levels 3".
    std::vector<std::string> own_shelves() {
        find("");
        std::vector<std::string> names;
        for (const Shelf& shelf : library().shelves()) {
            if (shelf.section == Shelf::Section::yours) {
                names.push_back(shelf.name + " " + std::to_string(shelf.size()));
            }
        }
        return names;
    }

    // Every line of play on the current level that Undo and Redo lead to.
    std::set<std::string> attempts() {
        go_to(Mode::play);
        Game game = model().play.game();
        while (game.can_undo()) {
            game.undo();
        }
        std::set<std::string> lines{std::string(game.played())};
        for (; game.can_redo(); lines.emplace(game.played())) {
            game.redo();
        }
        return lines;
    }

    std::string notices() {
        std::string all;
        for (const Notice& notice : workspace().notices.showing()) {
            all += notice.text + '\n';
        }
        return all;
    }

private:
    UserFolders folders_;
    std::unique_ptr<Session> session_;
};

}  // namespace sokoscope::test
