#include "ui/lessons/lesson_board.h"

#include "ui/kit/draw.h"
#include "ui/kit/glide_scene.h"
#include "ui/kit/keys.h"
#include "ui/kit/touch.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

std::optional<Direction> lesson_arrow_pressed(std::string_view help) {
    constexpr std::array keys{SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT};
    std::optional<Direction> pressed;
    for (const Direction direction : all_directions) {
        if (shortcut({keys[index_of(direction)]},
                     std::string(help) + " " + std::string(name_of(direction)))) {
            pressed = direction;
        }
    }
    return pressed;
}

BoardScene lesson_pieces(const Lessons& lessons) {
    const Level& level = lessons.scene().level;
    if (const std::optional<Glide>& glide = lessons.glide()) {
        return reduced_motion() ? scene_of(level.board, lessons.answer().game()->position())
                                : scene_of_glide(level.board, *glide);
    }
    const auto* question = lessons.answer().task<ChoiceQuestion>();
    if (question == nullptr || !question->position) {
        return scene_of(level.board, level.start);
    }
    BoardScene scene = scene_of(level.board, *question->position);
    if (question->arrow) {
        mark_step(scene, level.board, question->position->player, *question->arrow);
    }
    return scene;
}

}  // namespace

bool LessonBoard::is_needed(const Lessons& lessons) {
    const Answer& answer = lessons.answer();
    const auto* question = answer.task<ChoiceQuestion>();
    return answer.game() || answer.task<CellsQuestion>() != nullptr ||
           (question != nullptr && question->position);
}

void LessonBoard::draw(Lessons& lessons, Rect area) {
    Answer& answer = lessons.answer();
    const Level& level = lessons.scene().level;
    const Board& board = level.board;
    BoardScene scene = lesson_pieces(lessons);
    if (lessons.scene().views.dead) {
        mark_dead(scene, board, lessons.watch().dead_cells());
    }
    if (lessons.scene().views.region) {
        const Position& position = answer.game() ? answer.game()->position() : level.start;
        mark_cells(scene, board, player_region(board, position), Mark::Kind::tint,
                   theme().region());
    }
    if (const std::optional<Evidence>& evidence = answer.evidence()) {
        mark_evidence(scene, board, *evidence, theme().trap());
    }
    const auto* cells = answer.task<CellsQuestion>();
    if (cells != nullptr) {
        add_cell_marks(scene, lessons, *cells);
    }
    const Placement placement = draw_board(scene, area);
    if (!answer.is_open()) {
        return;
    }

    std::optional<Cell> clicked;
    const Touch state = touch(area, "Lesson board", Control::Kind::area);
    if (state.pressed && !state.dragged && placement.rect_of(scene).contains(state.pointer)) {
        const Point square = placement.square_at(state.pointer);
        clicked = board.cell_at(static_cast<int>(square.x), static_cast<int>(square.y));
    }
    if (cells != nullptr) {
        read_cell_keys(answer, level);
        if (clicked) {
            answer.toggle(*clicked);
        }
    } else if (answer.game()) {
        const std::optional<Direction> pressed = lesson_arrow_pressed("Move");
        const Cell player = answer.game()->position().player;
        for (const Direction direction : all_directions) {
            if (pressed == direction || state.swipe == direction ||
                clicked == board.neighbour(player, direction)) {
                answer.move(direction);
            }
        }
    }
}

void LessonBoard::add_cell_marks(BoardScene& scene, const Lessons& lessons,
                                 const CellsQuestion& question) const {
    const Answer& answer = lessons.answer();
    const Board& board = lessons.scene().level.board;
    if (question.subject == CellsQuestion::Subject::region) {
        mark_cells(scene, board, answer.marked(), Mark::Kind::tint, theme().region());
        mark_cells(scene, board, answer.marked(), Mark::Kind::dot, theme().player);
    } else {
        mark_dead(scene, board, answer.marked());
    }
    mark_dead(scene, board, question.given);
    if (const std::optional<Cell> wrong = answer.wrongly_marked()) {
        scene.marks.push_back({Mark::Kind::cross, square_of(board, *wrong), theme().text});
    }
    if (cursor_ && answer.is_open()) {
        scene.marks.push_back({Mark::Kind::outline, square_of(board, *cursor_), theme().text});
    }
}

void LessonBoard::read_cell_keys(Answer& answer, const Level& level) {
    const Board& board = level.board;
    const Cell here = cursor_.value_or(level.start.player);
    if (const std::optional<Direction> direction = lesson_arrow_pressed("Cursor")) {
        const Cell next = board.neighbour(here, *direction);
        cursor_ = board.cell_at(std::clamp(board.x_of(next), 0, board.width() - 1),
                                std::clamp(board.y_of(next), 0, board.height() - 1));
    }
    if (shortcut({SDLK_SPACE}, "Mark or clear the cell")) {
        cursor_ = here;
        answer.toggle(here);
    }
}

}  // namespace sokoscope::ui
