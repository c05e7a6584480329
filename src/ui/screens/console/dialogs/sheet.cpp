#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/text_field.hpp"

// A photo of a page, with a box round each drawing, and the keys that make cards of them.

namespace mark1::ui {
namespace {

Colour colour_of_class(int label) {
    return theme::classes[label % size_of(theme::classes)];
}

void draw_box(const Scene& scene, Rect box, const SheetReview& review,
              const SheetReview::Item& item) {
    Canvas& canvas = scene.canvas;
    if (item.picked) {
        canvas.box(box, 0, theme::neon.faded(0.2F));
        outline(canvas, box, 3, theme::neon);
    } else {
        outline(canvas, box, item.label ? 2.5F : 1.2F,
                item.label ? colour_of_class(*item.label) : theme::second_pen);
    }
    if (item.dropped) {
        canvas.box(box, 0, theme::black.faded(0.45F));
        cross(canvas, box.centre(), std::min(box.width, box.height) / 2, theme::fault);
    } else if (item.label) {
        canvas.box(box, 0, colour_of_class(*item.label).faded(0.3F));
        const Message name = verbatim(named(review.classes()[*item.label]));
        const TextStyle style = theme::strong_label.sized(12);
        if (const float width = canvas.width_of(name, style) + 6;
            width <= box.width && box.height > 24) {
            const Rect tag{box.x, box.y - 8, width, 16};
            canvas.box(tag, 2, colour_of_class(*item.label));
            canvas.text(tag, name, style);
        }
    }
}

void draw_boxed_photo(const Scene& scene, Rect area, SheetReview& review) {
    well(scene.canvas, area);
    const Rect photo = scene.canvas.photo(area.inset(4), review.photo());
    const float scale = photo.width / real(review.whole().width);
    for (int place = 0; place < size_of(review.items()); ++place) {
        const SheetReview::Item& item = review.items()[place];
        const auto [left, top, width, height] = item.drawing->box;
        const Rect tight{photo.x + real(left) * scale, photo.y + real(top) * scale,
                         real(width) * scale, real(height) * scale};
        // A thin 1 must still be something that can be pressed.
        const Rect box = tight.inset(-2).joined(Rect::around(tight.centre(), 16, 16));
        draw_box(scene, box, review, item);
        Control& control = add_button(scene.controls, "drawing " + std::to_string(place), box,
                                      [&review, place] { review.pick(place); });
        control.role = Role::on_off_switch;
        control.lit = item.picked;
        control.label = scene.canvas.translated(message("Drawing {1}", place + 1));
    }
}

/// The ink of the first few.
void draw_picked_ink(const Scene& scene, Rect area, const SheetReview& review) {
    const Grid places{area, static_cast<int>(area.width / (area.height + 4)), 1, 4};
    int shown = 0;
    for (const SheetReview::Item& item : review.items()) {
        if (item.picked && shown < places.columns) {
            const Rect square = places[shown++].fit();
            well(scene.canvas, square);
            scene.pictures.draw_thumbnail(scene.canvas, square.inset(2), item.card(), theme::chalk);
        }
    }
}

void draw_picking_keys(Surface surface, Rect& area, SheetReview& review) {
    const float height = surface.canvas.key_size(theme::key_height);
    Rect row = area.cut_top(height, 6);
    key(surface, "all rows", row.cut_right((row.width - 6) / 3, 6), message("All rows"),
        [&review] { review.pick_all(); });
    stepper(surface, "row", row, message("Row {1} of {2}", review.row() + 1, review.rows()),
            [&review](int by) { review.pick_row(review.row() + by); }, {.arrows = true});
    const Grid keys{area.cut_top(height, theme::gap), 2, 1, 6};
    key(surface, "drop", keys[0], message("Leave out"), [&review] { review.drop(); },
        {.enabled = review.picked() > 0});
    key(surface, "join", keys[1], message("Join into one"), [&review] { review.join(); },
        {.enabled = review.picked() > 1});
}

void draw_name_keys(const Scene& scene, Rect area, SheetReview& review) {
    const bool large = !scene.canvas.narrow() && size_of(review.classes()) < 8;
    const float height = large ? 56 : theme::finger;
    const int columns = large ? 2 : 3;
    const int rows = std::max(1, static_cast<int>((area.height + 6) / (height + 6)));
    const Grid keys{area.cut_top(real(rows) * (height + 6) - 6), columns, rows, 6};
    // The newest, if there is no room for all. Any other can be typed.
    const int first = std::max(0, size_of(review.classes()) - (columns * rows - 1));
    for (int label = first; label < size_of(review.classes()); ++label) {
        const std::string& name = review.classes()[label];
        auto [face, ink] =
            blank_key(scene, "label " + std::to_string(label), keys[label - first],
                      [&review, name] { review.label(name); }, {.enabled = review.picked() > 0});
        scene.canvas.box(face.cut_left(11).inset(3, 7).moved({2, 0}), 2, colour_of_class(label));
        scene.canvas.text(face.inset(3, 0), verbatim(named(name)),
                          (large ? theme::big_key : theme::key).in(ink));
    }
    const Rect last = keys[size_of(review.classes()) - first];
    const Action begin = [&review, &controls = scene.controls] {
        controls.begin_typing(
            {"new name", {}, Console::longest_name, [&review](const std::string& name, bool) {
                 review.label(name);
             }});
    };
    if (scene.controls.typing() != nullptr) {
        text_field(scene, "new name", last, "", begin);
    } else {
        key(scene, "new name", last, message("Another name…"), begin,
            {.enabled = review.picked() > 0});
    }
}

Message sheet_prompt(const SheetReview& review) {
    if (review.picked() == 0) {
        return message("Press a drawing on the photo to change it.");
    }
    return plural("What does the {1} drawing in the orange box show?",
                  "What do the {1} drawings in the orange boxes show?", review.picked());
}

} // namespace

void draw_sheet_review(const Scene& scene, FileDialog& file_dialog) {
    SheetReview& review = file_dialog.sheet();
    const bool narrow = scene.canvas.narrow();
    const bool offered = file_dialog.purpose() == FileDialog::Purpose{Input::picture};
    Rect room =
        dialog(scene, {1400, 940},
               plural("It found {1} drawing", "It found {1} drawings", size_of(review.items())),
               offered ? message("Keep as one") : message("Cancel"),
               [&file_dialog] { file_dialog.back(); });
    const int name_rows = std::min(3, size_of(review.classes()) / 3 + 1);
    Rect side = narrow ? room.cut_bottom(228 + 50 * real(name_rows), theme::gap)
                       : room.cut_right(390, theme::padding + 4);
    draw_boxed_photo(scene, room, review);

    key(scene, "add drawings", side.cut_bottom(narrow ? theme::finger : 54, theme::gap),
        plural("Add {1} card", "Add {1} cards", review.labelled()),
        [&file_dialog] { file_dialog.add_sheet(); },
        {.lit = review.labelled() > 0, .enabled = review.labelled() > 0, .text = theme::big_key});
    if (!narrow) {
        scene.canvas.text(side.cut_top(66, theme::gap),
                          message("Name the drawings a row at a time, or all rows at once. To "
                                  "choose single drawings, press them on the photo."),
                          theme::label.sized(16).left());
    }
    draw_picking_keys(scene, side, review);
    draw_picked_ink(scene, side.cut_top(narrow ? 44 : 60, narrow ? 4 : theme::gap), review);
    scene.canvas.text(side.cut_top(narrow ? 24 : 50, 2), sheet_prompt(review),
                      theme::strong_label.sized(narrow ? 15 : 18).left().announced());
    draw_name_keys(scene, side, review);
}

} // namespace mark1::ui
