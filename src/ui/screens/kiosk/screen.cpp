#include "mark1/ui/screens/kiosk/screen.hpp"

#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

namespace mark1::ui {

using namespace std::chrono_literals;

bool KioskScreen::advance(RealTime time) {
    // Some captions change while nothing moves.
    since_redraw_ += time;
    const bool second_passed = since_redraw_ >= 1s;
    since_redraw_ %= 1s;
    // With nobody there, fifteen frames a second will do, and they cost a quarter of the power.
    undrawn_ += time;
    const auto& visit = kiosk_.visit();
    if (!visit && undrawn_ < 60ms) {
        return second_passed;
    }
    const bool was_moving = visit ? visit->moving() : !kiosk_.dark();
    const auto countdown = kiosk_.countdown();
    kiosk_.advance(std::exchange(undrawn_, 0s));
    preferences_.language = kiosk_.choices().language;
    return was_moving || second_passed || countdown != kiosk_.countdown();
}

SoundState KioskScreen::sound() const {
    // An empty hall is left in peace.
    return kiosk_.visit()
               ? SoundState::of(kiosk_.kiosk_machine().machine_in_view(),
                                kiosk_.kiosk_machine().motors_running() || kiosk_.sound_test())
               : SoundState{};
}

TextStyle KioskScreen::sized(TextStyle style, float size) const {
    return style.sized(size * (kiosk_.choices().large_text ? 1.25F : 1));
}

Action KioskScreen::touching(Action then) {
    return [this, then = std::move(then)] {
        kiosk_.touch();
        then();
        preferences_.language = kiosk_.choices().language;
    };
}

void KioskScreen::draw_heading(Surface surface, Rect bar) {
    const KioskSettings& settings = kiosk_.settings();
    if (kiosk_.trouble()) {
        // A sign for the staff, who can read the cause on their page.
        surface.canvas.text(bar.cut_right(30), verbatim("!"), theme::big_key.in(theme::neon));
    }
    if (const auto& logo = settings.logo) {
        const float ratio = real(logo->width) / real(logo->height);
        surface.canvas.photo(
            bar.cut_right(std::min(220.F, ratio * bar.height), theme::padding).inset(0, 4), logo);
    }
    const std::string& title = settings.title.in(kiosk_.choices().language);
    surface.canvas.text(bar.inset(8, 0),
                        title.empty() ? message("Mark I Perceptron") : verbatim(title),
                        title.empty() ? theme::title.sized(26) : theme::big_key.sized(28).left());
}

void KioskScreen::draw_machine(Canvas& canvas, Rect area, Prompt::Part marked) {
    const Machine machine = kiosk_.kiosk_machine().machine_in_view();
    plate(canvas, area);
    area = area.inset(theme::padding + 2);
    const bool wide = area.width > area.height * 1.45F;
    Rect side =
        wide ? area.cut_left(std::min(area.height * 0.62F, 230.F), 12) : area.cut_bottom(158, 12);
    const Rect eye = wide ? side.cut_top(side.width, 12) : side.cut_left(side.height, 12);
    Rect answer = wide ? side : side.cut_right(side.width * 0.56F, 12);
    if (!wide || area.width > area.height * 2.6F) {
        const Rect close_up = wide ? area.cut_right(area.height, 12) : side;
        const int unit = KioskMachine::unit_in_close_up(machine);
        well(canvas, close_up);
        draw_large_dial(canvas, close_up.inset(6), machine.dials().dial(unit),
                        fires(machine.activity(), unit));
    }
    draw_photocells(canvas, eye, machine.retina());
    well(canvas, area);
    draw_dial_bay(canvas, area.inset(3), machine);

    well(canvas, answer);
    const auto verdict = kiosk_.verdict();
    answer = answer.inset(6, 2);
    if (answer.height > 100) {
        canvas.text(answer.cut_top(44), message("The machine answers"),
                    theme::label.sized(18).in(theme::soft_chalk));
    }
    canvas.text(answer,
                verdict ? verbatim(named(kiosk_.kiosk_machine().learner().classes[*verdict]))
                        : verbatim("?"),
                theme::answer);
    if (marked != Prompt::Part::none) {
        outline(canvas, (marked == Prompt::Part::eye ? eye : area).inset(-3), 6, theme::neon);
    }
}

void KioskScreen::draw(Canvas& canvas) {
    controls().clear();
    pictures_.sweep();
    const Rect whole = canvas.bounds();
    const Surface surface{canvas, controls()};
    const Control anywhere{"anywhere", whole, [this](Point) { kiosk_.touch(); }};
    controls().add(anywhere);
    canvas.box(whole, 0, kiosk_.dark() ? theme::black : theme::room);
    if (kiosk_.dark()) {
        return;
    }

    // The picture wanders a little each minute, against burn-in.
    Rect area = whole.inset(16, 10).moved(towards({}, real(kiosk_.clock().minute * 47), 7));
    draw_heading(surface, area.cut_top(44));
    const Prompt prompt = kiosk_.prompt();
    draw_keys(surface, area.cut_bottom(portrait() ? 132 : 60, 12), kiosk_.bar_keys(), 21);
    const bool low = kiosk_.choices().low_reach;
    const float caption_height = portrait() ? 170.F : (low ? 84.F : 104.F);
    const TextStyle caption = sized(theme::big_key, low && !portrait() ? 28 : 36);
    if (portrait() || low) {
        const Rect within_reach = area.cut_bottom(portrait() ? (low ? 360.F : 500.F) : 320.F);
        canvas.text(area.cut_bottom(caption_height), prompt.caption, caption.announced());
        draw_machine(canvas, area, prompt.points_at);
        draw_prompt(surface, within_reach, prompt);
    } else {
        canvas.text(area.cut_top(caption_height, 4), prompt.caption, caption.announced());
        draw_machine(canvas, area.cut_left(area.width * 0.43F, theme::seam + 3), prompt.points_at);
        draw_prompt(surface, area, prompt);
    }
    if (kiosk_.countdown()) {
        // The touch that answers must not press whatever comes back under the finger.
        controls().add(anywhere);
    }
    controls().add({"corner", {0, 0, 90, 64}, [this](Point) { kiosk_.touch_corner(); }});
}

} // namespace mark1::ui
