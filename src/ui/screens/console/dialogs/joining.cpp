#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

#include <algorithm>

namespace mark1::ui {
namespace {

void draw_class_to_join(const Scene& scene, Rect area, int label, bool picked) {
    const std::string& name = scene.learner().classes[label];
    auto [face, ink] = blank_key(scene, "join " + std::to_string(label), area,
                                 scene.action(&View::pick_to_join, name), {.lit = picked});
    face = face.inset(6);
    const Rect square = face.cut_left(face.height, 6);
    scene.canvas.box(square, 4, theme::well);
    if (const Card* card = scene.readings.emblems[label]) {
        scene.pictures.draw_emblem(scene.canvas, square.inset(3), *card, theme::chalk);
    }
    const auto cards = std::ranges::count(scene.session().deck->cards(), label, &Card::label);
    scene.canvas.text(face.cut_bottom(20), plural("{1} card", "{1} cards", static_cast<int>(cards)),
                      theme::caption.in(ink));
    scene.canvas.text(face, verbatim(named(name)), theme::key.sized(18).in(ink).left());
}

void draw_names_to_keep(const Scene& scene, Rect area, const std::vector<std::string>& picked) {
    for (const int kept : {0, 1}) {
        const Action join = scene.action(changes::join_classes(picked[1 - kept], picked[kept]));
        key(scene, "keep name " + std::to_string(kept), Grid{area, 2, 1, theme::gap}[kept],
            message("Call them all “{1}”", named(picked[kept])),
            [join, &view = scene.view] {
                view.joining.reset();
                join();
            },
            {.lit = true, .text = theme::key.sized(18)});
    }
}

} // namespace

void join_key(const Scene& scene, Rect area) {
    key(scene, "join classes", area, message("Join two classes"),
        scene.action(&View::begin_joining), {.enabled = scene.learner().classes.size() > 2});
}

void draw_joining(const Scene& scene, const std::vector<std::string>& picked) {
    constexpr float tile_height = 76;
    const auto& classes = scene.learner().classes;
    const int columns = scene.canvas.narrow() ? 2 : 4;
    const int rows = std::min(4, (size_of(classes) + columns - 1) / columns);
    const int per_page = columns * rows;
    const int pages = (size_of(classes) + per_page - 1) / per_page;
    Rect room = dialog(scene, {900, (pages > 1 ? 280.F : 228.F) + tile_height * real(rows)},
                       message("Join two classes"), message("Cancel"),
                       [&view = scene.view] { view.joining.reset(); });
    scene.canvas.text(
        room.cut_top(60, 6),
        picked.size() == 2
            ? message("Their cards will become one class. Which name should it have?")
            : message("Choose two classes that mean the same thing, such as “smiley” and “happy”."),
        theme::label.sized(18).left().announced());
    const Rect foot = room.cut_bottom(56, theme::padding);
    const int page =
        pager(scene, pages > 1 ? room.cut_bottom(theme::finger, 8).cut_right(170) : Rect{},
              scene.view.joining_page, pages, theme::label);
    for (int label = page * per_page; label < std::min(size_of(classes), (page + 1) * per_page);
         ++label) {
        draw_class_to_join(scene, Grid{room, columns, rows, 6}[label % per_page], label,
                           std::ranges::count(picked, classes[label]) > 0);
    }
    if (picked.size() == 2) {
        draw_names_to_keep(scene, foot, picked);
    } else {
        dashed_outline(scene.canvas, foot, theme::soft_print);
        scene.canvas.text(foot.inset(theme::gap, 0), message("Then choose which name to keep."),
                          theme::label.sized(17).in(theme::soft_print));
    }
}

} // namespace mark1::ui
