#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/drawer/drawer.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/text_field.hpp"

namespace mark1::ui {
namespace {

std::string field_id(int label) {
    return "name " + std::to_string(label);
}

/// A bundled class is shown under its translated name, and keeps its own unless that is changed.
Action typing_of(const Scene& scene, int label, const std::string& name,
                 const std::function<void(const std::string&)>& done) {
    const std::string shown = scene.canvas.translated(verbatim(named(name)));
    const auto finish = [name, shown, done](const std::string& typed, bool /*entered*/) {
        done(typed == shown ? name : typed);
    };
    return [&controls = scene.controls, label, shown, finish] {
        controls.begin_typing(
            {field_id(label), to_code_points(shown), Console::longest_name, finish});
    };
}

void draw_name_field(const Scene& scene, Rect area, int label) {
    const std::string& name = scene.learner().classes[label];
    const Rect cross =
        scene.learner().classes.size() > 2 ? area.cut_right(scene.canvas.key_size(24), 2) : Rect{};
    text_field(scene, field_id(label), area, scene.canvas.translated(verbatim(named(name))),
               typing_of(scene, label, name,
                         std::bind_front(&Console::rename_class, &scene.console, name)));
    if (cross.width > 0) {
        remove_key(scene, "remove class " + std::to_string(label), cross.centre(),
                   scene.action(changes::remove_class(name)));
    }
}

/// The key becomes a field, with a name to start from.
void draw_new_class(const Scene& scene, Rect area, int label) {
    const std::string name =
        scene.console.unused_name(scene.canvas.translated(message("new class")));
    const Action begin =
        typing_of(scene, label, name, std::bind_front(&Console::add_class, &scene.console));
    if (const TextEntry* entry = scene.controls.typing();
        entry != nullptr && entry->id == field_id(label)) {
        text_field(scene, field_id(label), area, name, [] {});
    } else {
        key(scene, "add class", area, message("Add a class"), begin);
    }
}

} // namespace

void draw_classes_tab(const Scene& scene, Rect area) {
    constexpr int room = changes::most_named_classes;
    const int classes = size_of(scene.learner().classes);
    Rect top = area.cut_top(scene.canvas.key_size(36), 4);
    join_key(scene, top.cut_right(scene.canvas.narrow() ? 110 : 150, theme::gap));
    if (classes > room) {
        scene.canvas.text(area,
                          message("The machine now tells {1} things apart. Their names can be "
                                  "changed only when there are {2} or fewer.",
                                  classes, room),
                          theme::body);
        return;
    }
    scene.canvas.text(top, message("Classes are what it tells apart. Press one to rename it."),
                      theme::caption);
    const Grid places = drawer_places(scene, area, room / 2, room);
    for (int label = 0; label < classes; ++label) {
        draw_name_field(scene, places[label], label);
    }
    if (classes < room) {
        draw_new_class(scene, places[classes], classes);
    }
}

} // namespace mark1::ui
