#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

void draw_steps(Canvas& canvas, Rect area) {
    const std::array steps{
        message(
            "Draw a shape. The camera puts it on 400 photocells. Random wires run from them to 512 "
            "association units, and some of those light up."),
        message("Each unit has one dial. The machine adds up the dials of the lit units, and the "
                "sum is its "
                "answer. The dials are all the memory that it has."),
        message(
            "Tell it what you drew. If it was wrong, motors turn the lit dials until it is right. "
            "Three drawings of each thing make a good start.")};
    for (int step = 0; step < size_of(steps); ++step) {
        Rect row = Grid{area, 1, size_of(steps)}[step];
        const Rect badge = row.cut_left(36, theme::padding);
        canvas.sprite(sprites::disc, badge.centre(), 17, theme::lit_key_bottom);
        canvas.text(badge, verbatim(std::to_string(step + 1)), theme::big_key.in(theme::print));
        canvas.text(row, steps[step], theme::body.sized(18));
    }
}

void draw_shortcuts(Canvas& canvas, Rect area) {
    const std::vector<std::pair<Message, Message>> shortcuts{
        {verbatim("1 … 9"), message("Teach that class")},
        {verbatim("C  E  N"), message("Clear, erase, next card")},
        {verbatim("V"), message("Camera on or off")},
        {verbatim("← ↑ ↓ →"), message("Shift the card")},
        {verbatim("L  R  K  I"), message("Turn it left or right, speckle, invert")},
        {verbatim("T  P  S"), message("Train itself, pause, single step")},
        {verbatim("Z  W  M"), message("Undo, why, mute")},
        {verbatim("F  D  H"), message("File, more controls, help")},
        {message("Tab"), message("Go to the next control")},
        {message("Space"), message("Press it, or lower and lift the pen")},
        {verbatim("← ↑ ↓ →"), message("Move the pen, once Tab is on the card")},
        {message("Esc"), message("Close what is open")}};
    for (int place = 0; place < size_of(shortcuts); ++place) {
        Rect row = Grid{area, 1, size_of(shortcuts), 4}[place];
        const Rect cap = row.cut_left(canvas.narrow() ? 80 : 96, theme::gap + 3);
        canvas.box(cap, 5, theme::key_top, theme::key_bottom);
        canvas.text(cap, shortcuts[place].first, theme::key.sized(14));
        canvas.text(row, shortcuts[place].second, theme::body);
    }
}

} // namespace

void draw_help(const Scene& scene) {
    Canvas& canvas = scene.canvas;
    Rect sheet = dialog(scene, {1000, 600}, message("How it works"), message("Close"),
                        [&view = scene.view] { view.help = false; });
    const bool narrow = canvas.narrow();
    const int page = narrow ? pager(scene, sheet.cut_bottom(theme::finger, theme::gap),
                                    scene.view.help_page, 2, theme::label)
                            : 0;
    canvas.text(
        sheet.cut_bottom(narrow ? 76 : 44, theme::gap),
        message(
            "Frank Rosenblatt's Mark I is reported to have had 400 photocells, 512 association "
            "units and "
            "motor-driven dials. The motors' speed, the wires of each unit and the aids are ours."),
        theme::label.left());
    well(canvas, sheet);
    if (narrow) {
        (page == 0 ? draw_steps : draw_shortcuts)(canvas, sheet.inset(theme::gap));
        return;
    }
    sheet = sheet.inset(24, 20);
    draw_shortcuts(canvas, sheet.cut_right(400, 36));
    draw_steps(canvas, sheet);
}

} // namespace mark1::ui
