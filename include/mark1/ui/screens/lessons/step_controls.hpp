#pragma once

#include "mark1/exhibit/lessons/stage.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// Between each end of a slider's track and its key.
constexpr float slider_end_margin = 18;

/// What a narrow window shows of the controls that it cannot show all at once.
struct ControlsInView {
    int slider = 0;
    int button_page = 0;
};

/// A step's sliders and buttons. In a narrow window where they would crowd the figures out, keys
/// choose one slider at a time, and the buttons come in pages.
class StepControls {
public:
    /// `room` is the height that they should stay within.
    StepControls(Surface surface, ControlsInView& view, std::vector<Slider> sliders,
                 std::vector<Button> buttons, float room);

    [[nodiscard]] float height() const;
    /// The most that they take in a wide window.
    [[nodiscard]] float width() const;
    void draw(Rect area) const;

private:
    void draw_wide(Rect area) const;
    void draw_slider_keys(Rect row) const;
    void draw_button_page(Rect area) const;

    Surface surface_;
    ControlsInView& view_;
    std::vector<Slider> sliders_;
    std::vector<Button> buttons_;
    int columns_ = 1;
    int button_rows_ = 0;
    bool one_slider_ = false;
};

void draw_buttons(Surface surface, const Grid& grid, const std::vector<Button>& buttons);

} // namespace mark1::ui
