#pragma once

#include "mark1/exhibit/lessons/stage.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// Where a figure goes. `id` names its control.
struct FigureArea : Surface {
    PictureCache& pictures;
    std::string id;
    Rect area;
    int& page; ///< Of a figure that a narrow window cannot show whole.

    /// Writes the title, and returns a space of this shape under it.
    [[nodiscard]] Rect under_title(const Message& title, float ratio = 1) const;
};

void draw_figure(const FigureArea& figure_area, const CellGrid& grid);
void draw_figure(const FigureArea& figure_area, const Plot& plot);
void draw_figure(const FigureArea& figure_area, const Photo& photo);
void draw_figure(const FigureArea& figure_area, const DialPicture& dials);
void draw_figure(const FigureArea& figure_area, const HistoryPage& page);

/// A name, a value that can be typed, and a track between a minus and a plus key.
void draw_slider(Surface surface, Rect area, const Slider& slider);

} // namespace mark1::ui
