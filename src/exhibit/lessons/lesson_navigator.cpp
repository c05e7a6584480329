#include "mark1/exhibit/lessons/lesson_navigator.hpp"

#include "mark1/exhibit/failure.hpp"

namespace mark1 {
namespace {

Steps<Measurements> read_table_for_a_plane(Path path) {
    const FileContents file = co_await read_file_in_steps(path);
    co_yield ShareDone{1, 3};
    const Table table = co_await Table::in_steps(file.bytes, path.string());
    co_yield ShareDone{2, 3};
    co_return read_measurements(table, {.for_a_plane = true});
}

} // namespace

void LessonNavigator::open(const LessonEntry& entry) {
    go_to_menu();
    player_.emplace(entry);
}

void LessonNavigator::go_to_menu() {
    while (in_dialog()) {
        close_dialog();
    }
    player_.reset();
}

void LessonNavigator::open_from_menu(int place) {
    if (!in_dialog() && !player_ && place >= 0 && place < size_of(lesson_list())) {
        open(lesson_list()[place]);
    }
}

void LessonNavigator::go_by(int steps) {
    if (in_dialog() || !player_) {
        return;
    }
    const int step = player_->step_number() + steps;
    if (step >= 0 && step < player_->step_count()) {
        player_->go_to(step);
        return;
    }
    if (step > 0 && player_->reached()) {
        finished_.emplace(player_->entry().name);
    }
    go_to_menu();
}

void LessonNavigator::show_hint() {
    if (!in_dialog() && player_) {
        player_->show_hint();
    }
}

void LessonNavigator::choose_table() {
    if (player_ && player_->stage().take_table) {
        take_table_ = player_->stage().take_table;
        picker_.emplace(".", std::vector<std::string>{".csv", ".tsv", ".txt"});
    }
}

void LessonNavigator::open_chosen_table() {
    if (picker_ && !picker_->enter_if_folder()) {
        reading_.emplace(runner_, read_table_for_a_plane(picker_->chosen()));
    }
}

void LessonNavigator::close_dialog() {
    if (failure_) {
        failure_.reset();
    } else if (reading_) {
        reading_.reset();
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
        failure_ = failure_of([&] {
            take_table_(read.result());
            picker_.reset();
        });
        reading_.reset();
    }
    return (player_ && player_->advance(time)) || was_reading;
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
