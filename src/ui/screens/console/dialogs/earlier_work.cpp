#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

Message contents_of(const Canvas& canvas, const EarlierWork::Entry& entry) {
    if (entry.trouble) {
        return message("This file cannot be opened.");
    }
    if (entry.classes.empty()) {
        return message("Reading");
    }
    constexpr int most_named = 4;
    std::vector<std::string> names;
    for (int label = 0; label < std::min(most_named, size_of(entry.classes)); ++label) {
        names.push_back(canvas.translated(verbatim(named(entry.classes[label]))));
    }
    return verbatim(listed(names) + (size_of(entry.classes) > most_named ? ", …" : ""));
}

void draw_entry(Surface surface, PictureCache& pictures, Rect face,
                const EarlierWork::Entry& entry) {
    const Grid samples{surface.canvas.narrow()
                           ? face.cut_bottom(40, 4).cut_left(44 * EarlierWork::most_samples)
                           : face.cut_right(face.height * EarlierWork::most_samples, theme::gap),
                       EarlierWork::most_samples, 1, 4};
    for (int place = 0; place < size_of(entry.samples); ++place) {
        surface.canvas.box(samples[place].fit(), 3, theme::well);
        pictures.draw_thumbnail(surface.canvas, samples[place].fit().inset(3), entry.samples[place],
                                theme::chalk);
    }
    surface.canvas.text(face.cut_top(face.height * 0.56F), contents_of(surface.canvas, entry),
                        theme::big_key.sized(19).left());
    surface.canvas.text(face.cut_left(160), verbatim(entry.time), theme::caption.sized(15));
    if (!entry.classes.empty()) {
        surface.canvas.text(face, plural("{1} card", "{1} cards", entry.cards),
                            theme::caption.sized(15));
    }
}

} // namespace

void draw_earlier_work(Surface surface, PictureCache& pictures, FileDialog& file_dialog) {
    const bool narrow = surface.canvas.narrow();
    const int per_page = narrow ? 4 : 6;
    EarlierWork& work = file_dialog.earlier_work();
    const int count = size_of(work.entries());
    Rect room = dialog(surface, {1000, 620}, message("Earlier work"), message("Cancel"),
                       [&file_dialog] { file_dialog.back(); });
    Rect top = room.cut_top(38, theme::gap);
    const int page =
        pager(surface,
              narrow ? room.cut_bottom(theme::finger, theme::gap) : top.cut_right(170, theme::gap),
              work.page, (count + per_page - 1) / per_page, theme::label);
    surface.canvas.text(
        top,
        count == 0
            ? message("Nothing has been saved yet. Your work is saved as soon as you teach a card.")
            : message("Your work is saved as you go. Choose the work that you want to go back to."),
        theme::label.sized(17).left());
    const Grid rows{room, 1, per_page, 7};
    for (int place = page * per_page; place < std::min(count, (page + 1) * per_page); ++place) {
        const EarlierWork::Entry& entry = work.entries()[place];
        const Rect face =
            blank_key(
                surface, "work " + std::to_string(place), rows[place % per_page],
                [&file_dialog, path = entry.path] { file_dialog.read(Input::earlier_work, path); })
                .first;
        draw_entry(surface, pictures, face.inset(theme::padding, 7), entry);
    }
}

} // namespace mark1::ui
