#include "mark1/hosts/web/browser_files.hpp"

#include "mark1/files/text.hpp"

namespace mark1::web {
namespace {

using Wanted = BrowserFiles::Wanted;

Input input_for(const BrowserFiles::Arrival& arrival) {
    if (arrival.wanted == Wanted::sheet) {
        return Input::sheet;
    }
    if (arrival.wanted == Wanted::picture ||
        (arrival.is_picture && arrival.wanted != Wanted::machine)) {
        return Input::picture;
    }
    const bool is_json = folded(arrival.path.extension().string()) == ".json";
    return arrival.wanted == Wanted::machine || (arrival.wanted == Wanted::anything && is_json)
               ? Input::machine
               : Input::set;
}

bool picks_table(LessonNavigator& lessons) {
    return lessons.table_picker() != nullptr && !lessons.failure() && !lessons.busy_with_table();
}

} // namespace

bool BrowserFiles::has_picker(ConsoleMode& mode) {
    return picks_table(mode.lessons().navigator()) ||
           mode.console_screen().file_dialog().step() == FileDialog::Step::picking;
}

std::optional<Wanted> BrowserFiles::take_picker(ConsoleMode& mode, const Path& downloads) {
    if (LessonNavigator& lessons = mode.lessons().navigator(); picks_table(lessons)) {
        lessons.close_dialog();
        return Wanted::table;
    }
    FileDialog& dialog = mode.console_screen().file_dialog();

    const FileDialog::Purpose purpose = dialog.purpose();
    dialog.close();
    if (const auto* output = std::get_if<Output>(&purpose)) {
        dialog.write(*output, downloads / dialog.picker().name);
        return std::nullopt;
    }
    if (purpose == FileDialog::Purpose{Input::set}) {
        return Wanted::cards;
    }
    if (purpose == FileDialog::Purpose{Input::sheet}) {
        return Wanted::sheet;
    }
    return purpose == FileDialog::Purpose{Input::picture} ? Wanted::picture : Wanted::machine;
}

void BrowserFiles::open_next(ConsoleMode& mode) {
    LessonNavigator& lessons = mode.lessons().navigator();
    FileDialog& dialog = mode.console_screen().file_dialog();
    // It waits for work, and for anything that the user is in the middle of answering.
    using Step = FileDialog::Step;
    constexpr std::array unfinished{Step::working, Step::reporting, Step::reviewing, Step::signing,
                                    Step::asking};
    if (std::ranges::count(unfinished, dialog.step()) > 0 || lessons.busy_with_table()) {
        return;
    }
    if (std::error_code ignored;
        opening_ &&
        (waiting_.empty() || waiting_.front().path.parent_path() != opening_->parent_path())) {
        // The files that came together have a folder of their own, which takes up memory.
        std::filesystem::current_path("/");
        std::filesystem::remove_all(opening_->parent_path(), ignored);
    }
    opening_.reset();
    if (waiting_.empty()) {
        return;
    }
    const Arrival arrival = std::move(waiting_.front());
    waiting_.pop_front();
    opening_ = arrival.path;
    if (mode.preferences().place == ui::Place::lessons && !arrival.is_picture) {
        lessons.choose_table();
        if (FilePicker* picker = lessons.table_picker()) {
            picker->name = arrival.path.string();
            return lessons.open_chosen_table();
        }
    }
    mode.go_to(ui::Place::console);
    dialog.close();
    // Messages then name the file as the user knows it.
    std::filesystem::current_path(arrival.path.parent_path());
    dialog.read(input_for(arrival), arrival.path.filename());
}

} // namespace mark1::web
