#include "mark1/exhibit/lessons/lesson_navigator.hpp"

#include "mark1/exhibit/failure.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/files/tables/left_out.hpp"

namespace mark1 {
namespace {

Steps<Measurements> read_table_for_a_plane(FileOrPaste brought, TableChoice choice) {
    const FileContents file = co_await stage(0, 10, contents_of(brought));
    const Table table =
        co_await stage(10, 20, Table::in_steps(file.bytes, brought.path.filename().string()));
    co_return co_await stage(20, 100, read_measurements_in_steps(table, choice));
}

/// None if the plane shows the whole table.
std::vector<Message> remarks_on(const Measurements& table) {
    std::vector<Message> remarks = sentences_on(table.use);
    if (!table.other_classes.empty()) {
        remarks.push_back(message("{1}: the plane takes two classes, so these are left out: {2}",
                                  table.use.source, listed(table.other_classes)));
    }
    if (table.incomplete_rows > 0) {
        remarks.push_back(rows_left_out(table.use.source, table.incomplete_rows));
    }
    // The first sentence only names the label, which alone is no remark.
    return remarks.size() > 1 ? remarks : std::vector<Message>{};
}

} // namespace

void LessonNavigator::open(const LessonEntry& entry, int step) {
    go_to_menu();
    player_.emplace(entry, step);
}

void LessonNavigator::go_to_menu() {
    while (in_dialog()) {
        close_dialog();
    }
    note_progress();
    player_.reset();
}

void LessonNavigator::note_progress() {
    if (player_ && player_->reached()) {
        progress_.note_goal_met(player_->entry(), player_->step_number());
    }
}

void LessonNavigator::open_from_menu(int place) {
    if (!in_dialog() && !player_ && place >= 0 && place < size_of(lesson_list())) {
        open(lesson_list()[place], progress_.step_to_resume(lesson_list()[place]));
    }
}

void LessonNavigator::go_by(int steps) {
    if (in_dialog() || !player_) {
        return;
    }
    const int step = player_->step_number() + steps;
    if (step < 0 || step >= player_->step_count()) {
        return go_to_menu();
    }
    note_progress();
    player_->go_to(step);
}

void LessonNavigator::toggle_hint() {
    if (!in_dialog() && player_) {
        player_->toggle_hint();
    }
}

bool LessonNavigator::prepare_for_table() {
    if (!player_ || !player_->stage().take_table) {
        return false;
    }
    while (in_dialog()) {
        close_dialog();
    }
    take_table_ = player_->stage().take_table;
    return true;
}

void LessonNavigator::choose_table() {
    if (prepare_for_table()) {
        picker_.emplace(".", std::vector<std::string>{".csv", ".tsv", ".txt", ".dat", ".data",
                                                      ".xlsx", ".ods"});
    }
}

void LessonNavigator::open_chosen_table() {
    if (picker_ && !picker_->enter_if_folder()) {
        table_ = {picker_->chosen()};
        read_table(std::nullopt);
    }
}

void LessonNavigator::paste_table(std::string text) {
    if (prepare_for_table()) {
        failure_ = failure_of([&] {
            table_ = FileOrPaste::of_text(std::move(text));
            read_table(std::nullopt);
        });
    }
}

void LessonNavigator::choose_label(std::string column) {
    label_choices_.clear();
    read_table(std::move(column));
}

void LessonNavigator::read_table(std::optional<std::string> label) {
    reading_.emplace(
        runner_, read_table_for_a_plane(table_, {.label = std::move(label), .for_a_plane = true}));
}

void LessonNavigator::take_read_table(BackgroundTask<Measurements>& read) {
    try {
        const Measurements table = read.result();
        take_table_(table);
        remarks_ = remarks_on(table);
        picker_.reset();
    } catch (const UnclearLabel& question) {
        label_choices_ = question.choices();
    }
}

void LessonNavigator::close_dialog() {
    if (failure_) {
        failure_.reset();
    } else if (busy_with_table()) {
        reading_.reset();
        label_choices_.clear();
    } else if (!remarks_.empty()) {
        remarks_.clear();
    } else if (picker_) {
        picker_.reset();
    } else {
        history_page_ = nullptr;
    }
}

bool LessonNavigator::advance(RealTime time) {
    const bool was_reading = reading_.has_value();
    if (reading_ && reading_->finished()) {
        BackgroundTask<Measurements>& read = *reading_;
        failure_ = failure_of([&] { take_read_table(read); });
        reading_.reset();
    }
    const bool moved = player_ && player_->advance(time);
    const std::size_t goals_before = progress_.steps.size();
    note_progress();
    return moved || was_reading || progress_.steps.size() != goals_before;
}

const ConsoleTour* LessonNavigator::tour() const {
    if (!player_) {
        return nullptr;
    }
    const auto& tour = player_->stage().tour;
    return tour ? &*tour : nullptr;
}

std::optional<float> LessonNavigator::share_read() const {
    return reading_ ? std::optional(reading_->share_done()) : std::nullopt;
}

} // namespace mark1
