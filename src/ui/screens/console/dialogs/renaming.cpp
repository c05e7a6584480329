#include "mark1/files/sets/spellings.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {

void draw_renaming(const Scene& scene, const Console::Renaming& renaming) {
    Rect room =
        dialog(scene, {720, scene.canvas.narrow() ? 280.F : 350.F}, message("Keep the cards?"),
               message("Cancel"), scene.action(&Console::finish_renaming, std::nullopt));
    const Grid keys{room.cut_bottom(52, theme::padding), 2, 1, theme::gap};
    scene.canvas.text(room.cut_top(56, theme::gap),
                      message("You taught these cards as “{1}”. Do they show “{2}” too?",
                              named(renaming.name), named(renaming.new_name)),
                      theme::label.sized(19).left());
    const Grid places{room, Console::Renaming::most_samples, 1, theme::gap};
    for (int place = 0; place < size_of(renaming.samples); ++place) {
        const Rect square = places[place].fit();
        well(scene.canvas, square);
        scene.pictures.draw_thumbnail(scene.canvas, square.inset(4), renaming.samples[place],
                                      theme::chalk);
    }
    const KeyLook look{.text = theme::key.sized(18)};
    key(scene, "keep cards", keys[0], message("Yes, keep the cards"),
        scene.action(&Console::finish_renaming, true), look);
    key(scene, "drop cards", keys[1], message("No, I will draw new ones"),
        scene.action(&Console::finish_renaming, false), look);
}

} // namespace mark1::ui
