#pragma once

#include "mark1/exhibit/documents/file_picker.hpp"
#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/ui/screens/console/scene.hpp"
#include "mark1/ui/screens/screen.hpp"

#include <set>

namespace mark1::ui {

/// The menu of lessons, the history page, and any one lesson.
class LessonScreen final : public Screen {
public:
    explicit LessonScreen(Preferences& preferences) : preferences_(preferences) {}

    void open(const LessonEntry& entry);
    void open_history(int page) { history_page_ = page; }
    [[nodiscard]] LessonPlayer* player() { return player_ ? &*player_ : nullptr; }

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override { return player_ && player_->lesson().advance(time); }
    [[nodiscard]] Point least_room() const override;

private:
    void command(Key key) override;
    void shortcut(char32_t letter) override;
    void go_by(int steps);

    void draw_top_bar(Surface surface, Rect bar);
    void draw_menu(Surface surface, Rect area);
    void draw_history(Surface surface, int page);
    void draw_lesson(Surface surface, Rect area, LessonPlayer& player);
    void draw_tour(Surface surface, Rect area, const ConsoleTour& tour);
    void draw_stage(Surface surface, Rect area, const Stage& stage);
    void draw_navigation(Surface surface, Rect bar, LessonPlayer& player);
    void draw_table_picker(Surface surface, FilePicker& picker, const Stage& stage);

    Preferences& preferences_;
    std::optional<LessonPlayer> player_;
    std::set<std::string_view> finished_;
    std::optional<int> history_page_;
    std::optional<FilePicker> picker_;
    std::optional<Message> trouble_;
    bool touring_ = false;
    View tour_view_;
    PictureCache pictures_;
};

} // namespace mark1::ui
