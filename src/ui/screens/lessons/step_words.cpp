#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/step_layout.hpp"

namespace mark1::ui {
namespace {

/// A sentence with a dark tag before it. In a narrow window the sentence itself is on the dark.
void draw_tagged(Canvas& canvas, Rect area, const Message& tag, const Message& words) {
    if (canvas.narrow()) {
        canvas.box(area, 5, theme::board);
        canvas.text(area.inset(7, 1), words,
                    type_of_size(canvas, theme::lesson_label, 0, 14.5F).in(theme::glow).left());
        return;
    }
    const TextStyle style = theme::lesson_label.sized(18).in(theme::glow);
    const Rect label = area.cut_left(std::max(112.F, canvas.width_of(tag, style) + 24), 12);
    canvas.box(Rect::around(label.centre(), label.width, 29), 6, theme::board);
    canvas.text(label, tag, style);
    canvas.text(area, words, theme::lesson_label.sized(24).in(theme::print).left());
}

void draw_outcome(Canvas& canvas, Rect area, const LessonPlayer::Outcome& outcome) {
    const bool narrow = canvas.narrow();
    canvas.box(area.inset(-1.5F), 7, theme::lit_key_bottom);
    canvas.box(area, 6, theme::paper);
    area = narrow ? area.inset(7, 2) : area.inset(16, 4);
    const TextStyle heading = type_of_size(canvas, theme::lesson_label, 22, 14)
                                  .in(outcome.bet_lost ? theme::needle : theme::tick)
                                  .left();
    const float lines =
        std::min(2.F, std::ceil(canvas.width_of(outcome.heading, heading) / area.width));
    canvas.text(area.cut_top(narrow ? 18 * lines + 2 : 32), outcome.heading, heading);
    canvas.text(area, outcome.finding,
                type_of_size(canvas, theme::lesson_text, 25, 15).announced());
}

} // namespace

void draw_step_words(Canvas& canvas, Rect area, const LessonPlayer& player) {
    if (const auto& outcome = player.outcome()) {
        return draw_outcome(canvas, area, *outcome);
    }
    const bool narrow = canvas.narrow();
    const LessonStep& step = player.step();
    const Bet* bet = player.open_bet();
    const Message text = bet != nullptr ? bet->text.value_or(step.text) : step.text;
    const TextStyle style = type_of_size(canvas, theme::lesson_text, 25, 15).announced();
    // On a phone, the hint takes the text's place.
    const bool hint_alone = narrow && player.hint_shown();
    if (player.hint_shown() && !narrow) {
        draw_tagged(canvas, area.cut_bottom(32), message("Hint"), step.hint);
    }
    draw_tagged(canvas, area.cut_bottom(narrow ? 42 : 34, narrow ? 3 : 0),
                bet != nullptr ? message("Your bet") : message("Your goal"),
                bet != nullptr ? bet->question : step.goal);
    if (hint_alone) {
        canvas.box(area, 5, theme::paper);
    }
    canvas.text(area.inset(hint_alone ? 7 : 1, 0), hint_alone ? step.hint : text, style);
}

} // namespace mark1::ui
