#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

void draw_steps(Canvas& canvas, Rect area) {
    const std::array steps{
        message("Draw a shape on the card. A camera shows it to 400 light sensors, which together "
                "are the retina. A tangle of wires leads from them to 512 lamps, and some of the "
                "lamps light up."),
        message(
            "Each lamp has a dial, and the number on the dial is its weight. The machine adds up "
            "the weights of the lit dials. The sum moves a meter, and that gives the answer."),
        message("Tell it what you drew. If it was wrong, motors turn the lit dials until it is "
                "right. Each thing that it learns to name is called a class. Three cards of each "
                "make a good start.")};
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
        {verbatim("1 … 9"), message("Teach the card as class 1 to 9")},
        {verbatim("C  E  N"), message("Clear, Erase, Next card")},
        {verbatim("V"), message("Switch the camera on or off")},
        {verbatim("← ↑ ↓ →"), message("Shift the card")},
        {verbatim("L  R  K  I"), message("Turn left, Turn right, Speckle, Invert")},
        {verbatim("T  P  S"), message("Train itself, Pause, Single step")},
        {verbatim("Z  W  M"), message("Undo, Why?, Sound")},
        {verbatim("F  D  H"), message("File, More…, Help")},
        {message("Tab"), message("Go to the next key on the screen")},
        {message("Space"), message("Press it, or lower and lift the pen")},
        {verbatim("← ↑ ↓ →"), message("Move the pen, after going to the card")},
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
    const bool narrow = canvas.narrow();
    Rect sheet = dialog(scene, {1000, narrow ? 740.F : 600.F}, message("How it works"),
                        message("Close"), [&view = scene.view] { view.help = false; });
    const int page = narrow ? pager(scene, sheet.cut_bottom(theme::finger, theme::gap),
                                    scene.view.help_page, 2, theme::label)
                            : 0;
    canvas.text(sheet.cut_bottom(narrow ? 96 : 44, theme::gap),
                message("Frank Rosenblatt's team built the Mark I, and showed it in 1960. He "
                        "called its lamps A-units and its meters R-units. We chose the speed of "
                        "the motors and the number of wires, and we added the aids."),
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
