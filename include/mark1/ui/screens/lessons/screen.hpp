#pragma once

#include "mark1/exhibit/lessons/lesson_navigator.hpp"
#include "mark1/ui/screens/console/scene.hpp"
#include "mark1/ui/screens/screen.hpp"

namespace mark1::ui {

/// The menu of lessons, the history pages, and any one lesson.
class LessonScreen final : public Screen {
public:
    LessonScreen(Preferences& preferences, TaskRunner& runner)
        : preferences_(preferences), navigator_(runner, preferences.finished_lessons) {}

    void open(const LessonEntry& entry);
    [[nodiscard]] LessonNavigator& navigator() { return navigator_; }

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] Point least_room() const override;

private:
    void command(Key key) override;
    void shortcut(char32_t letter) override;
    void go_by(int steps);

    void draw_top_bar(Surface surface, Rect bar);
    void draw_menu(Surface surface, Rect area);
    void draw_navigation(Surface surface, Rect bar, LessonPlayer& player);
    void draw_dialog(Surface surface);

    Preferences& preferences_;
    LessonNavigator navigator_;
    View tour_view_;
    PictureCache pictures_;
};

} // namespace mark1::ui
