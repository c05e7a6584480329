#include "mark1/ui/screens/kiosk/screen.hpp"

namespace mark1::ui {
namespace {

using namespace std::chrono_literals;

void cut_title(const KioskScene& scene, Rect& area) {
    Canvas& canvas = scene.canvas;
    Rect bar = area.cut_top(44);
    cut_logo(scene, bar);
    const std::string& own = scene.kiosk.settings().title.in(scene.kiosk.choices().language);
    bar.cut_left(4);
    const Rect title = own.empty() ? canvas.text(bar, message("Mark I Perceptron"),
                                                 theme::title.sized(scene.grown(24)))
                                   : canvas.text(bar, verbatim(own), scene.text(24).left());
    bar.cut_left(title.width, 22);
    const Message maker = message("Frank Rosenblatt's learning machine of 1960");
    const TextStyle style = theme::caption.sized(scene.grown(20));
    canvas.text(
        canvas.width_of(maker, style) < bar.width ? bar : area.cut_top(scene.grown(26)).inset(4, 0),
        maker, style);
}

} // namespace

void cut_logo(const KioskScene& scene, Rect& bar) {
    if (scene.kiosk.trouble()) {
        scene.canvas.text(bar.cut_right(30), verbatim("!"), theme::big_key.in(theme::neon));
    }
    if (const auto& logo = scene.kiosk.settings().logo) {
        const float width = std::min(220.F, bar.height * real(logo->width) / real(logo->height));
        scene.canvas.photo(bar.cut_right(width, theme::padding).inset(0, 2), logo);
    }
}

void cut_caption(const KioskScene& scene, Rect& area) {
    const float lines = scene.portrait ? 3 : 2;
    const TextStyle style = scene.text(29).in(theme::glow);
    scene.canvas.text(area.cut_top(lines * style.size * Paragraph::leading + 2, 4),
                      scene.prompt.caption, style.announced());
}

void draw_touchable_room(const KioskScene& scene, const RoomPicture& picture) {
    picture.draw(scene.canvas);
    scene.view.guard.note("room", picture.window);
    picture.add_controls(scene, [&kiosk = scene.kiosk, &guard = scene.view.guard](
                                    RoomPart part, std::optional<int> unit) {
        guard.has_been_read("room") && !kiosk.covered() ? kiosk.touch_room(part, unit)
                                                        : kiosk.touch();
    });
}

bool KioskScreen::advance(RealTime time) {
    view_.guard.advance(time);
    // Some captions change while nothing moves.
    since_redraw_ += time;
    const bool due = since_redraw_ >= 500ms;
    since_redraw_ %= 500ms;
    // With nobody there, fewer frames will do, and they cost that much less power.
    undrawn_ += time;
    if (!kiosk_.visit() && undrawn_ < (kiosk_.kiosk_machine().focus().gliding() ? 30ms : 60ms)) {
        return due;
    }
    const bool was_moving = kiosk_.moving();
    const auto countdown = kiosk_.countdown();
    kiosk_.advance(std::exchange(undrawn_, 0s));
    return was_moving || due || countdown != kiosk_.countdown();
}

SoundState KioskScreen::sound() const {
    // An empty hall is left in peace.
    const KioskMachine& machine = kiosk_.kiosk_machine();
    return kiosk_.visit() ? SoundState::of(machine.machine_in_view(),
                                           (machine.motors_running() && kiosk_.moving()) ||
                                               kiosk_.sound_test())
                          : SoundState{};
}

void KioskScreen::draw(Canvas& canvas) {

    view_.pictures.sweep();
    view_.guard.sweep();
    const Rect whole = canvas.bounds();
    controls().add({"anywhere", whole, [this](Point) { kiosk_.touch(); }});
    canvas.box(whole, 0, kiosk_.dark() ? theme::black : theme::wall_top);
    if (kiosk_.dark()) {
        return;
    }
    if (const auto& accent = kiosk_.settings().accent) {
        canvas.accent_bottom = {(*accent)[0], (*accent)[1], (*accent)[2]};
        canvas.accent_top = canvas.accent_bottom.mixed(theme::white, 0.3F);
    }
    if (kiosk_.visit()) {
        view_.first_stroke.clear();
    }
    const Prompt prompt = kiosk_.prompt();
    const RoomState room = kiosk_.room();
    const KioskScene scene{{canvas, controls()}, kiosk_, view_, prompt, room, portrait()};
    // The picture wanders a little each minute, against burn-in.
    Rect area = whole.inset(16, 10).moved(towards({}, real(kiosk_.clock().minute * 47), 7));
    if (prompt.layout != Prompt::Layout::attract) {
        cut_title(scene, area);
    }
    // In the order of `Prompt::Layout`.
    constexpr std::array layouts{draw_attract_layout, draw_drawing_layout, draw_choice_layout,
                                 draw_page_layout,    draw_inside_layout,  draw_pin_layout,
                                 draw_staff_layout};
    layouts[static_cast<int>(prompt.layout)](scene, area);
    controls().add({"corner", {0, 0, 90, 64}, [this](Point) { kiosk_.touch_corner(); }});
}

} // namespace mark1::ui
