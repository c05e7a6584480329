#pragma once

#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/lesson_navigator.hpp"
#include "mark1/ui/screens/lessons/step_layout.hpp"
#include "mark1/ui/screens/screen.hpp"

namespace mark1::ui {

/// The menu of lessons, the history pages, and any one lesson.
class LessonScreen final : public Screen {
public:
    LessonScreen(Preferences& preferences, TaskRunner& runner)
        : preferences_(preferences), navigator_(runner, preferences.progress) {}

    void open(const LessonEntry& entry, int step = 0);
    void go_by(int steps);
    [[nodiscard]] LessonNavigator& navigator() { return navigator_; }

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] Point least_size() const override;

private:
    void command(Key key) override;
    void shortcut(char32_t letter) override;
    void show_history(const HistoryPage& page);
    void show_solution();
    /// For a step that is begun afresh.
    void reset_view();

    void draw_top_bar(Surface surface, Rect bar);
    void open_from_menu(int place);
    void draw_steps(Surface surface, Rect area, const LessonPlayer& player);
    void draw_navigation(Surface surface, Rect bar, LessonPlayer& player);
    void draw_dialog(Surface surface);

    Preferences& preferences_;
    LessonNavigator navigator_;
    View tour_view_;
    ControlsInView controls_in_view_;
    int history_page_ = 0;
    PictureCache pictures_;
};

} // namespace mark1::ui
