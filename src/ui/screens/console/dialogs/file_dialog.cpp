#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/file_steps.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/file_picker.hpp"

namespace mark1::ui {
namespace {

struct Offer {
    int group;
    FileDialog::Purpose purpose;
    Message label;
    Message note;
};

std::vector<Offer> offers() {
    return {
        {0, Input::machine, message("Open a machine"),
         message("Go on with a machine that you saved")},
        {0, Input::picture, message("Open a picture"),
         message("Show the machine a photo or a drawing")},
        {0, Input::set, message("Add cards"), message("From a file, a folder or a zip")},
        {0, Input::earlier_work, message("Earlier work"),
         message("Go back to what was saved for you")},
        {1, Output::machine, message("Save the machine"), message("Keep all that it has learned")},
        {1, Output::cards, message("Save the cards"), message("Hand in or share your drawings")},
        {2, Output::panel, message("Picture of the console"),
         message("A PNG picture of the whole screen")},
        {2, Output::film, message("Film of its training"), message("A GIF that shows it learning")},
        {2, Output::dials, message("Table of the dials"),
         message("Where each dial stands, as CSV")},
        {2, Output::curve, message("Table of the curve"),
         message("How often it was right, as CSV")},
        {0, Input::sheet, message("Add a page of drawings"),
         message("Turn one photo into many cards")}};
}

struct MenuKey {
    std::string id;
    Message label;
    Message note;
    Action action;
};

/// Those that bring in, those that keep, and those that take away.
std::array<std::vector<MenuKey>, 3> menu_groups(FileDialog& file_dialog,
                                                const Action& compare_pupils) {
    std::array<std::vector<MenuKey>, 3> groups;
    int place = 0;
    for (const Offer& offer : offers()) {
        groups[offer.group].push_back(
            {"task " + std::to_string(place++), offer.label, offer.note,
             [&file_dialog, purpose = offer.purpose] { file_dialog.begin(purpose); }});
    }
    for (int own = 0; own < size_of(file_dialog.host_entries); ++own) {
        const FileDialog::HostEntry& entry = file_dialog.host_entries[own];
        groups[entry.brings_in ? 0 : 1].push_back(
            {"task " + std::to_string(place++), entry.label, entry.note,
             [&file_dialog, own] { file_dialog.choose_host_entry(own); }});
    }
    groups[0].push_back({"compare pupils", message("Compare pupils"),
                         message("See who fools whose machine"), compare_pupils});
    return groups;
}

/// Each group gets a column, or in a narrow window a band with two keys in a row.
void draw_group(Surface surface, Rect& sheet, const Message& heading,
                const std::vector<MenuKey>& keys) {
    const bool narrow = surface.canvas.narrow();
    const int rows = (size_of(keys) + 1) / 2;
    const Rect area = narrow ? sheet.cut_top(46 + real(rows) * 52, theme::gap) : sheet;
    well(surface.canvas, area);
    Rect room = area.inset(narrow ? theme::gap : theme::padding, theme::gap);
    surface.canvas.text(room.cut_top(narrow ? 24 : 32, 4), heading,
                        theme::key.sized(17).in(theme::glow).left());
    for (int place = 0; place < size_of(keys); ++place) {
        const auto& [id, label, note, action] = keys[place];
        key(surface, id,
            narrow ? Grid{room, 2, rows, 6}[place] : room.cut_top(theme::key_height + 2, 2), label,
            action);
        if (!narrow) {
            surface.canvas.text(room.cut_top(theme::line_height, 10), note,
                                theme::label.sized(14).in(theme::soft_chalk));
        }
    }
}

void draw_menu(Surface surface, FileDialog& file_dialog, const Action& back,
               const Action& compare_pupils) {
    const std::array headings{message("Bring in"), message("Keep"), message("For a report")};
    const auto groups = menu_groups(file_dialog, compare_pupils);
    const bool narrow = surface.canvas.narrow();
    int rows = 0;
    for (const auto& keys : groups) {
        rows = narrow ? rows + (size_of(keys) + 1) / 2 : std::max(rows, size_of(keys));
    }
    Rect sheet = dialog(surface, {1080, narrow ? 232 + real(rows) * 52 : 140 + real(rows) * 78},
                        message("File"), message("Close"), back);
    for (int group = 0; group < size_of(headings); ++group) {
        Rect column = Grid{sheet, 3, 1, theme::padding}[group];
        draw_group(surface, narrow ? sheet : column, headings[group], groups[group]);
    }
}

void draw_picker(Surface surface, FileDialog& file_dialog, const Action& back) {
    const auto all = offers();
    const auto offer = std::ranges::find(all, file_dialog.purpose(), &Offer::purpose);
    const Rect room = dialog(surface, {1000, 600},
                             offer != all.end() ? offer->label : file_dialog.ready_file().heading,
                             message("Cancel"), back);
    const TextEntry* entry = surface.controls.typing();
    const bool named =
        entry != nullptr ? !entry->letters.empty() : !file_dialog.picker().name.empty();
    Message label =
        std::holds_alternative<Output>(file_dialog.purpose()) ? message("Save") : message("Open");
    if (file_dialog.purpose() == FileDialog::Purpose{Input::set} && !named) {
        label = message("Use this folder");
    }
    file_picker(surface, room, file_dialog.picker(), label,
                [&file_dialog] { file_dialog.accept(); });
}

void draw_question(Surface surface, FileDialog& file_dialog, const Action& back) {
    Rect room = dialog(surface, {640, 230}, message("Replace it?"), message("Cancel"), back);
    key(surface, "replace", room.cut_bottom(theme::key_height + 2, theme::gap).cut_right(190),
        message("Replace"), [&file_dialog] { file_dialog.overwrite(); }, {.lit = true});
    surface.canvas.text(
        room,
        message("There is already a file called “{1}”.", file_dialog.target().filename().string()),
        theme::label.sized(18).left());
}

void draw_host_question(Surface surface, FileDialog& file_dialog, const Action& back) {
    const int place = file_dialog.asked_about();
    const FileDialog::HostEntry& entry = file_dialog.host_entries[place];
    Rect room = dialog(surface, {640, 250}, message("Are you sure?"), message("Cancel"), back);
    key(surface, "sure", room.cut_bottom(theme::key_height + 2, theme::gap).cut_right(240),
        entry.label, [&file_dialog, place] { file_dialog.choose_host_entry(place); },
        {.lit = true});
    surface.canvas.text(room, entry.question.value_or(Message{}), theme::label.sized(18).left());
}

void draw_wait(Surface surface, const FileDialog& file_dialog, const Action& back) {
    Rect room = dialog(surface, {640, 170},
                       std::holds_alternative<Output>(file_dialog.purpose()) ? message("Saving")
                                                                             : message("Reading"),
                       message("Cancel"), back);
    progress_bar(surface.canvas, room.cut_bottom(26, theme::gap), file_dialog.share_done());
    surface.canvas.text(room, verbatim(file_dialog.target().filename().string()),
                        theme::label.sized(17).left());
}

void draw_report(Surface surface, FileDialog& file_dialog, const Action& back) {
    if (file_dialog.label_choices().empty()) {
        return report_dialog(surface, file_dialog.report(), file_dialog.failed(), back);
    }
    label_question(
        surface, file_dialog.label_choices(),
        [&file_dialog](const std::string& column) { file_dialog.choose_label(column); }, back);
}

} // namespace

void draw_file_dialog(const Scene& scene, FileDialog& file_dialog, const Action& compare_pupils) {
    switch (file_dialog.step()) {
    case FileDialog::Step::menu:
        return draw_menu(
            scene, file_dialog, [&file_dialog] { file_dialog.back(); }, compare_pupils);
    case FileDialog::Step::signing:
        return draw_signing(scene, file_dialog);
    case FileDialog::Step::recalling:
        return draw_earlier_work(scene, scene.pictures, file_dialog);
    case FileDialog::Step::reviewing:
        return draw_sheet_review(scene, file_dialog);
    default:
        return draw_file_steps(scene, file_dialog);
    }
}

void draw_file_steps(Surface surface, FileDialog& file_dialog) {
    const Action back = [&file_dialog] { file_dialog.back(); };
    switch (file_dialog.step()) {
    case FileDialog::Step::picking:
        return draw_picker(surface, file_dialog, back);
    case FileDialog::Step::confirming:
        return draw_question(surface, file_dialog, back);
    case FileDialog::Step::asking:
        return draw_host_question(surface, file_dialog, back);
    case FileDialog::Step::working:
        return draw_wait(surface, file_dialog, back);
    case FileDialog::Step::reporting:
        return draw_report(surface, file_dialog, back);
    default:
        return;
    }
}

} // namespace mark1::ui
