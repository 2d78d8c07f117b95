#include "ui/lessons/question_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "text/strings.h"
#include "ui/kit/draw.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

void draw_lesson_key_hint(std::string_view for_keys, std::string_view for_fingers) {
    paragraph(by_finger() ? for_fingers : for_keys, note_style());
}

// The room beside a choice's label: for its key on the left, and as much on the right.
float lesson_choice_margin() {
    return px(by_finger() ? 5 : 36);
}

bool fits_on_button(std::string_view label, float width) {
    return text_width(label) + 2 * lesson_choice_margin() <= width && !has_any_of(label, "\n");
}

// A label that is too long for one line is wrapped.
void draw_lesson_choice(Answer& answer, std::size_t index, std::string_view label, Rect place,
                        bool wraps) {
    const Key key(SDLK_1 + static_cast<SDL_Keycode>(index));
    if (wraps) {
        const float left = std::max(lesson_choice_margin(), px(10));
        const float width = remaining_area().width - left - px(8);
        const float height = paragraph_height(label, width);
        place = next_row(std::max(control_height(), height + px(12)));
        draw_box(place, theme().well, px(8));
        if (button(place, label, {.key = key, .look = Look::bare})) {
            answer.choose(index);
        }
        draw_paragraph({place.x + left, place.centre().y - height / 2, width, height}, label);
    } else if (button(place, label, {key})) {
        answer.choose(index);
    }
    Rect inside = place.inset(px(8), 0);
    if (!by_finger()) {
        key_cap(inside, key_name(key));
    }
}

// A phone puts two or three choices in a row. True if they are the panel's main action.
bool draw_lesson_choices(Answer& answer, const ChoiceQuestion& question) {
    constexpr int most_pinned_rows = 2;
    const auto& choices = question.choices;
    const int count = static_cast<int>(choices.size());
    const auto fit_in_columns = [&](int columns) {
        const Rect place = Rect{0, 0, remaining_area().width, control_height()}
                               .column(0, columns, px(6))
                               .inset(px(4), 0);
        return compact() && std::ranges::all_of(choices, [&](const ChoiceQuestion::Choice& choice) {
                   return text_width(choice.label) <= place.width ||
                          fits_two_lines(choice.label, place);
               });
    };
    const int columns = count % 3 == 0 && fit_in_columns(3) ? 3 : fit_in_columns(2) ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    // Where the choices are boards, a phone needs no buttons as well.
    const bool are_boards = compact() && choices.front().position;
    const bool wraps = !are_boards && std::ranges::any_of(choices, [](const auto& choice) {
        return !fits_on_button(choice.label, remaining_area().width);
    });
    std::optional<MainAction> action;
    if (are_boards) {
        draw_lesson_key_hint("", "Tap one of the boards.");
    } else if (rows <= most_pinned_rows && !wraps) {
        action.emplace(rows);
    }
    Rect row;
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0 && !are_boards && !wraps) {
            row = action ? action->row(index / columns) : next_row(control_height());
        }
        draw_lesson_choice(answer, index, choices[index].label,
                           row.column(index % columns, columns, px(6)), wraps);
    }
    return action.has_value();
}

void draw_lesson_play_controls(Answer& answer) {
    draw_lesson_key_hint("Move with the arrow keys, or click a cell beside the player.",
                         "Swipe on the board, or tap a cell beside the player.");
    const MainAction action;
    const Rect row = action.row();
    if (button(row.column(0, 2, px(8)), "Undo", {SDLK_BACKSPACE, {}, answer.game()->can_undo()})) {
        answer.undo();
    }
    if (button(row.column(1, 2, px(8)), "Restart", {SDLK_r, {}, answer.game()->moves() > 0})) {
        answer.restart();
    }
}

// Returns true once the learner hands in what was typed.
bool draw_answer_field(std::string& typed, bool is_number) {
    constexpr std::size_t most_digits = 12;
    const MainAction action;
    Rect row = action.row();
    const Rect check = row.cut_right(button_width("Check"), px(8));
    const bool entered =
        text_field(row, "Answer", typed, is_number ? "Type a number" : "Type your answer").entered;
    if (is_number) {
        std::erase_if(typed, std::not_fn(is_digit));
        typed.resize(std::min(typed.size(), most_digits));
    }
    const bool has_answer = !trimmed(typed).empty();
    return (button(check, "Check", {SDLK_RETURN, "Check the answer", has_answer, Look::primary}) ||
            entered) &&
           has_answer;
}

// A word as well as a colour says how it went.
Rect draw_lesson_feedback(const Answer& answer) {
    using Outcome = Answer::Outcome;
    std::string words = answer.feedback();
    Colour colour = theme().frontier;
    std::string verdict = "Not yet";
    if (const Outcome outcome = answer.outcome(); outcome == Outcome::right) {
        colour = theme().good;
        verdict = answer.task<RunQuestion>() != nullptr || answer.task<PlayQuestion>() != nullptr
                      ? "Done"
                      : "Right";
    } else if (outcome != Outcome::open) {
        colour = outcome == Outcome::wrong ? theme().bad : theme().accent;
        verdict = outcome == Outcome::wrong ? "Not so" : "The answer";
    }
    if (const auto* question = answer.task<ChoiceQuestion>()) {
        const std::string& label = question->choices[question->right].label;
        words = fmt::format("{}{} {}", label, label.ends_with('.') ? "" : ".", words);
        if (answer.outcome() == Outcome::wrong) {
            const std::string& reason = question->choices[*answer.chosen()].reason;
            words = fmt::format("{}{}The answer: {}", reason, reason.empty() ? "" : "\n", words);
        }
    }
    announce(verdict + ". " + words);
    const float margin = px(10);
    const float height =
        words.empty() ? 0 : paragraph_height(words, remaining_area().width - 2 * margin);
    const Rect card = next_row(line_height(Font::strong) + height + 2 * margin, px(10));
    draw_box(card, theme().panel.mixed(colour, 0.14F), px(8));
    Rect inside = card.inset(margin);
    draw_text(inside.cut_top(line_height(Font::strong)), verdict, {Font::strong, colour});
    draw_paragraph(inside, words);
    return card;
}

}  // namespace

bool QuestionView::draw(Lessons& lessons, bool roomy) {
    const LessonStep& step = lessons.step();
    Answer& answer = lessons.answer();
    // What is to be read now is large, if there is room. What has been dealt with steps back.
    const TextStyle prominent{roomy ? Font::large : Font::body};
    const bool dealt_with = step.question && !answer.is_open();
    if (roomy || !dealt_with || step.text_has_facts) {
        announce(step.text);
        paragraph(step.text, dealt_with ? muted_style() : prominent);
    }
    if (!step.question) {
        return false;
    }
    add_space(px(6));
    if (roomy || !dealt_with || !step.text_has_facts || answer.task<NumberQuestion>() != nullptr) {
        announce(step.question->prompt);
        paragraph(step.question->prompt, {roomy && !dealt_with ? Font::title : Font::strong});
    }
    add_space(px(4));
    bool has_action = false;
    if (answer.is_open()) {
        has_action = draw_controls(answer);
        if (button(next_row(control_height(), px(10)), "Show me",
                   {SDLK_h, "Show the answer", true, Look::quiet})) {
            answer.give_up();
        }
    }
    const bool has_card = !answer.feedback().empty() || answer.outcome() == Answer::Outcome::right;
    const Rect card = has_card ? draw_lesson_feedback(answer) : next_row(0, 0);
    if (!answer.is_open()) {
        announce(step.explanation);
        paragraph(step.explanation, prominent);
    }
    if (std::exchange(last_feedback_, answer.feedback()) != answer.feedback() && has_card) {
        frames_to_scroll_ = 3;  // A sheet takes that long to find its new height.
    }
    if (frames_to_scroll_ > 0) {
        --frames_to_scroll_;
        scroll_to(card);
        keep_drawing();
    }
    return has_action;
}

bool QuestionView::draw_controls(Answer& answer) {
    if (const auto* question = answer.task<ChoiceQuestion>()) {
        return draw_lesson_choices(answer, *question);
    }
    if (answer.task<NumberQuestion>() != nullptr) {
        draw_number_entry(answer);
    } else if (answer.task<TextQuestion>() != nullptr) {
        if (draw_answer_field(typed_, false)) {
            answer.write(std::exchange(typed_, {}));
        }
    } else if (answer.task<PlayQuestion>() != nullptr) {
        draw_lesson_play_controls(answer);
    } else if (answer.task<RunQuestion>() != nullptr) {
        draw_lesson_key_hint("Space runs the search, and → makes one expansion.",
                             "Run starts the search, and Step makes one expansion.");
        return false;
    } else {
        draw_lesson_key_hint("Click cells, or use the arrow keys and Space.",
                             "Tap cells to mark them.");
        if (button(MainAction().row(), "Check",
                   {SDLK_RETURN, "Check the marked cells", true, Look::primary})) {
            answer.check_cells();
        }
    }
    return true;
}

// Digits work without the focus, so the other keys stay free for a lecturer who skips the question.
void QuestionView::draw_number_entry(Answer& answer) {
    constexpr std::array keypad{SDLK_KP_0, SDLK_KP_1, SDLK_KP_2, SDLK_KP_3, SDLK_KP_4,
                                SDLK_KP_5, SDLK_KP_6, SDLK_KP_7, SDLK_KP_8, SDLK_KP_9};
    for (int digit = 0; digit <= 9; ++digit) {
        if (shortcut({SDLK_0 + digit, keypad[digit]}, "")) {
            typed_ += static_cast<char>('0' + digit);
        }
    }
    if (!typed_.empty() && shortcut({SDLK_BACKSPACE}, "")) {
        typed_.pop_back();
    }
    if (draw_answer_field(typed_, true)) {
        answer.guess(std::stoull(std::exchange(typed_, {})));
    }
}

}  // namespace sokoscope::ui
