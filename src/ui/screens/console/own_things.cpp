#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/text_field.hpp"

// "Teach it your own things": the Teach keys become two fields, where they stand.

namespace mark1::ui {
namespace {

std::string thing_id(int thing) {
    return "own thing " + std::to_string(thing);
}

void start_own_things(Console& console, View& view) {
    if (const auto& names = view.own_things;
        names && console.teach_own_things((*names)[0], (*names)[1])) {
        view.own_things.reset();
    }
}

/// Enter leads from the first name to the second, and from the second to the pad.
void name_thing(Console& console, View& view, Controls& controls,
                int thing) { // NOLINT(misc-no-recursion)
    if (!view.own_things) {
        view.own_things.emplace();
    }
    const auto done = [&console, &view, &controls, thing](const std::string& name, bool entered) {
        if (!view.own_things) {
            return;
        }
        (*view.own_things)[thing] = name;
        if (entered && (thing == 0 || (*view.own_things)[0].empty())) {
            name_thing(console, view, controls, 1 - thing);
        } else if (entered) {
            start_own_things(console, view);
        }
    };
    controls.begin_typing({thing_id(thing), to_code_points((*view.own_things)[thing]),
                           Console::longest_name, done, true});
}

} // namespace

Action begin_own_things(const Scene& scene) {
    return [&console = scene.console, &view = scene.view, &controls = scene.controls,
            narrow = scene.canvas.narrow()] {
        // In a narrow window the drawer would hide the pad.
        view.drawer_open &= !narrow;
        name_thing(console, view, controls, 0);
        console.announce(message(
            "Think of two things that you can draw, such as a cat and a boat. Type their names."));
    };
}

void draw_own_things(const Scene& scene, Rect area, const std::array<std::string, 2>& names) {
    area = Rect::around(area.centre(), area.width, std::min(area.height, 330.F));
    scene.canvas.text(area.cut_top(44, 4), message("What will you teach it?"),
                      theme::strong_label.sized(19));
    const std::array labels{message("The first thing"), message("The second thing")};
    for (const int thing : {0, 1}) {
        scene.canvas.text(area.cut_top(theme::line_height, 2), labels[thing], theme::label.left());
        text_field(
            scene, thing_id(thing), area.cut_top(52, theme::gap + 2), names[thing],
            [&console = scene.console, &view = scene.view, &controls = scene.controls, thing] {
                name_thing(console, view, controls, thing);
            },
            theme::strong_label.sized(21).left());
    }
    key(scene, "start own things", area.cut_top(50, theme::gap), message("Start drawing"),
        [&console = scene.console, &view = scene.view] { start_own_things(console, view); },
        {.lit = true, .text = theme::key.sized(18)});
    key(scene, "cancel own things", area.cut_top(scene.canvas.key_size(38)), message("Cancel"),
        [&view = scene.view, &console = scene.console] {
            view.own_things.reset();
            console.announce(std::nullopt);
        });
}

} // namespace mark1::ui
