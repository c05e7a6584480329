#pragma once

#include "mark1/exhibit/laboratory/laboratory.hpp"
#include "mark1/ui/screens/screen.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// The list of experiments, and one of them with its plot.
class LaboratoryScreen final : public Screen {
public:
    LaboratoryScreen(Console& console, Preferences& preferences, TaskRunner& runner,
                     std::optional<int> wirings = std::nullopt)
        : preferences_(preferences), laboratory_(console, runner, wirings) {}

    [[nodiscard]] Laboratory& laboratory() { return laboratory_; }

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] Point least_room() const override { return Canvas::room_for(window()); }

private:
    void command(Key key) override;
    void shortcut(char32_t /*letter*/) override {}

    void draw_list(Surface surface, Rect area);
    void draw_experiment(Surface surface, Rect area, const Experiment& experiment);
    void draw_narrow_experiment(Surface surface, Rect area, const Experiment& experiment);
    void draw_sweep(Surface surface, Rect area, const Knob& swept);
    void draw_results(Surface surface, Rect area);
    void draw_finding(Canvas& canvas, Rect area);
    void draw_keys(Surface surface, Rect bar);

    Preferences& preferences_;
    Laboratory laboratory_;
    int note_ = 0; ///< A narrow window shows one of the three at a time.
};

} // namespace mark1::ui
