#include "mark1/files/text.hpp"
#include "mark1/ui/console/panels.hpp"

namespace mark1::ui {
namespace {

void begin_naming(const Console& console, View& view, int label) {
    view.naming = View::Naming{label, to_letters(console.bench().learner.classes[label])};
}

void draw_name_field(const Scene& scene, Rect area, int label) {
    Canvas& canvas = scene.canvas;
    const auto& naming = scene.view.naming;
    const bool typing = naming && naming->label == label;
    canvas.box(area, theme::corner, typing ? theme::neon : theme::rim);
    canvas.box(area.inset(typing ? 3 : 1), theme::corner - 2, theme::paper);
    add_button(scene.controls, "name " + std::to_string(label), area,
               [&console = scene.console, &view = scene.view, label] {
                   begin_naming(console, view, label);
               });
    if (scene.learner().classes.size() > 2 && !typing) {
        remove_key(scene, "remove class " + std::to_string(label), area.cut_right(32).centre(),
                   scene.action(&Console::remove_class, label));
    }
    area.cut_left(theme::gap);
    area.cut_right(typing ? theme::gap : 0);
    const Rect written =
        canvas.text(area, verbatim(typing ? to_utf8(naming->letters) : scene.class_name(label)),
                    theme::strong_label.left());
    if (typing && naming->untouched) {
        canvas.box(written.inset(-2, -5), 2, theme::neon.faded(0.35F));
    } else if (typing) {
        canvas.box(Rect{written.right() + 1, written.y, 2, written.height}.inset(0, -4), 0,
                   theme::needle);
    }
}

} // namespace

void draw_classes_tab(const Scene& scene, Rect area) {
    constexpr int room = Console::most_named_classes;
    const int classes = size_of(scene.learner().classes);
    if (classes > room) {
        scene.canvas.text(
            area,
            message("These {1} classes come with the set. To name your own, choose a set of "
                    "{2} or fewer under “Sets”.",
                    classes, room),
            theme::body);
        return;
    }
    const Grid places{area, room / 2, 2, 7};
    for (int label = 0; label < classes; ++label) {
        draw_name_field(scene, places[label], label);
    }
    if (classes < room) {
        const std::string spare = scene.canvas.translated(message("new class"));
        key(scene, "add class", places[classes], message("Add a class"),
            [&console = scene.console, &view = scene.view, spare] {
                console.add_class(spare);
                begin_naming(console, view, size_of(console.bench().learner.classes) - 1);
            });
    }
}

} // namespace mark1::ui
