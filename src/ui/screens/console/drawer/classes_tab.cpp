#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

std::string field_id(int label) {
    return "name " + std::to_string(label);
}

/// A bundled class is shown under its translated name, and keeps its own unless that is changed.
void begin_naming(Console& console, Controls& controls, const Catalogue& catalogue, int label) {
    const std::string shown = catalogue(verbatim(named(console.session().learner.classes[label])));
    controls.begin_typing({field_id(label), to_letters(shown), Console::longest_name,
                           [&console, label, shown](const std::string& name, bool /*entered*/) {
                               if (name != shown) {
                                   console.rename_class(label, name);
                               }
                           }});
}

void draw_name_field(const Scene& scene, Rect area, int label) {
    const Rect cross = scene.learner().classes.size() > 2 ? area.cut_right(24, 2) : Rect{};
    text_field(scene, field_id(label), area,
               scene.canvas.translated(verbatim(scene.class_name(label))),
               [&console = scene.console, &controls = scene.controls,
                &catalogue = scene.canvas.catalogue(),
                label] { begin_naming(console, controls, catalogue, label); });
    if (cross.width > 0) {
        remove_key(scene, "remove class " + std::to_string(label), cross.centre(),
                   scene.action(&Console::remove_class, label));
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
            [&console = scene.console, &controls = scene.controls,
             &catalogue = scene.canvas.catalogue(), spare] {
                console.add_class(spare);
                begin_naming(console, controls, catalogue,
                             size_of(console.session().learner.classes) - 1);
            });
    }
}

} // namespace mark1::ui
