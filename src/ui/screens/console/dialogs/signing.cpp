#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/text_field.hpp"

namespace mark1::ui {

void draw_signing(Surface surface, FileDialog& file_dialog) {
    const bool saves = file_dialog.saves_after_signing();
    const bool narrow = surface.canvas.narrow();
    Rect room = dialog(surface, {680, narrow ? 300.F : 250.F}, message("Who drew them?"),
                       message("Cancel"), [&file_dialog] { file_dialog.back(); });
    const Action type_name = [&controls = surface.controls, &file_dialog] {
        const auto done = [&file_dialog](const std::string& name, bool entered) {
            file_dialog.signature = name;
            if (entered) {
                file_dialog.sign();
            }
        };
        controls.begin_typing({"signature", to_code_points(file_dialog.signature),
                               Console::longest_name, done, true});
    };
    if (surface.controls.typing() == nullptr && !surface.controls.has_focus()) {
        type_name();
    }
    surface.canvas.text(room.cut_top(theme::line_height, 4), message("Drawn by"),
                        theme::strong_label.left());
    Rect row = room.cut_top(52, theme::gap);
    const Rect go_on = row.cut_right(narrow ? 110 : 170, theme::gap);
    text_field(surface, "signature", row, file_dialog.signature, type_name,
               theme::strong_label.sized(21).left());
    key(surface, "sign", go_on, message("Continue"), [&file_dialog] { file_dialog.sign(); },
        {.lit = true});
    surface.canvas.text(
        room,
        saves ? message(
                    "Your name is saved with your cards, so that your teacher can tell whose they "
                    "are. If a classmate has the same name, add a letter. You may also leave it "
                    "empty.")
              : message("This name goes on all the drawings that have none yet."),
        theme::label.sized(17).left());
}

} // namespace mark1::ui
