#pragma once

#include "mark1/exhibit/documents/file_or_paste.hpp"
#include "mark1/exhibit/documents/file_picker.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/lesson_player.hpp"
#include "mark1/exhibit/lessons/lesson_progress.hpp"
#include "mark1/files/tables/label.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1 {

/// Where the pupil is: at the menu or in a lesson, and perhaps in a dialog that lies over either.
class LessonNavigator {
public:
    /// It notes each goal that is met in `progress`.
    LessonNavigator(TaskRunner& runner, LessonProgress& progress)
        : runner_(runner), progress_(progress) {}

    void open(const LessonEntry& entry, int step = 0);
    void go_to_menu();

    // These do nothing under a dialog, nor where they have no meaning.
    /// By its number in the menu. It goes on from where the pupil left off.
    void open_from_menu(int place);
    /// Past either end of the lesson lies the menu.
    void go_by(int steps);
    void toggle_hint();

    void show_history(const HistoryPage& page) { history_page_ = &page; }
    /// Asks for a table of the pupil's own, if the step takes one.
    void choose_table();
    /// Reads what the picker points at, or enters it if it is a folder.
    void open_chosen_table();
    /// Reads text from the clipboard as a table, if the step takes one.
    void paste_table(std::string text);
    /// Answers the question of `label_choices`.
    void choose_label(std::string column);
    /// Closes the dialog on top. A table that is being read is given up.
    void close_dialog();

    /// Returns whether there is anything new to see.
    bool advance(RealTime time);

    /// Null at the menu.
    [[nodiscard]] LessonPlayer* player() { return player_ ? &*player_ : nullptr; }
    [[nodiscard]] const ConsoleTour* tour() const;
    [[nodiscard]] const LessonProgress& progress() const { return progress_; }

    // The dialogs, from the top down.
    [[nodiscard]] const std::optional<Message>& failure() const { return failure_; }
    /// How far it has come with the table, while it reads one.
    [[nodiscard]] std::optional<float> share_read() const;
    /// Empty unless it asks which column of the table has the classes.
    [[nodiscard]] const UnclearLabel::Choices& label_choices() const { return label_choices_; }
    /// What was left out of the table that was just read.
    [[nodiscard]] const std::vector<Message>& remarks() const { return remarks_; }
    [[nodiscard]] FilePicker* table_picker() { return picker_ ? &*picker_ : nullptr; }
    [[nodiscard]] const HistoryPage* history_page() const { return history_page_; }
    [[nodiscard]] bool busy_with_table() const { return reading_ || !label_choices_.empty(); }
    [[nodiscard]] bool in_dialog() const {
        return failure_ || busy_with_table() || !remarks_.empty() || picker_ ||
               history_page_ != nullptr;
    }

private:
    void note_progress();
    /// False if the step takes no table.
    bool prepare_for_table();
    void read_table(std::optional<std::string> label);
    void take_read_table(BackgroundTask<Measurements>& read);

    TaskRunner& runner_;
    LessonProgress& progress_;
    std::optional<LessonPlayer> player_;
    const HistoryPage* history_page_ = nullptr;
    std::optional<FilePicker> picker_;
    std::function<void(const Measurements&)> take_table_;
    std::optional<BackgroundTask<Measurements>> reading_;
    FileOrPaste table_;
    UnclearLabel::Choices label_choices_;
    std::vector<Message> remarks_;
    std::optional<Message> failure_;
};

} // namespace mark1
