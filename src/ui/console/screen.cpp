#include "mark1/ui/console/screen.hpp"

#include "mark1/exhibit/narration.hpp"
#include "mark1/ui/console/panels.hpp"

namespace mark1::ui {
namespace {

/// A window of extreme shape gets margins, not a stretched console.
constexpr Point most_room{1640, 960};
constexpr float seam = 7;

void draw_top_bar(const Scene& scene, Rect bar) {
    View& view = scene.view;
    const Grid keys{bar.cut_right(474, theme::padding).inset(0, 12), 4, 1, theme::gap};
    bar.cut_left(6);
    bar.cut_left(
        scene.canvas.text(bar.moved({0, 1}), message("MARK I PERCEPTRON"), theme::title).width, 26);
    scene.canvas.text(bar.moved({0, 3}), message("Cornell Aeronautical Laboratory, 1960"),
                      theme::caption);
    key(scene, "undo", keys[0], message("Undo"), scene.action(&Console::undo),
        {.enabled = scene.console.can_undo()});
    key(scene, "sound", keys[1], view.muted ? message("Sound: off") : message("Sound: on"),
        [&view] { view.muted = !view.muted; });
    key(scene, "help", keys[2], message("Help"), [&view] { view.help = true; });
    key(scene, "drawer", keys[3], message("More…"), scene.action(&View::toggle_drawer),
        {.lit = view.drawer_open});
}

} // namespace

void ConsoleScreen::draw(Canvas& canvas) {
    const Machine machine = console_.machine_in_view();
    if (view_.unit >= machine.plugboard().size()) {
        view_.unit.reset();
    }
    controls_.clear();
    pictures_.sweep();
    const Scene scene{{canvas, controls_}, console_, view_, pictures_, machine};

    const Rect window = canvas.bounds();
    canvas.box(window, 0, theme::room);
    Rect area = Rect::around(window.centre(), std::min(window.width, most_room.x),
                             std::min(window.height, most_room.y))
                    .inset(12, 0);
    const Rect top_bar = area.cut_top(63);
    canvas.text(area.cut_bottom(80).inset(theme::padding, 4), narrate(console_, machine),
                theme::sentence);

    const bool narrow = area.width < 1320;
    draw_card_panel(scene, area.cut_left(narrow ? 316 : 330, seam));
    draw_plugboard(scene, area.cut_left(narrow ? 80 : 98, seam));
    const Rect teach_panel = area.cut_right(narrow ? 248 : 260, seam);
    draw_middle_panel(scene, area);
    draw_teach_panel(scene, teach_panel);
    draw_top_bar(scene, top_bar);
    if (view_.help) {
        draw_help(scene, window);
    }
    show_focus(scene);
}

} // namespace mark1::ui
