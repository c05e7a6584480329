#pragma once

#include "mark1/exhibit/lessons/stage.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/room/wire_pictures.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// Where a figure goes. `id` names its control.
struct FigureArea : Surface {
    PictureCache& pictures;
    WirePictures& wires;
    std::string id;
    Rect area;
    int& page; ///< Of a figure that a narrow window cannot show whole.

    /// Draws the ground and any title, and returns the room under that.
    [[nodiscard]] Rect under_title(const Message& title, Colour ground = theme::well) const;
    /// Lets the first `count` cells be touched.
    void add_cells(const Grid& cells, int count, const Touch& touch,
                   const Touch& drag = nullptr) const;
};

/// The smallest that can be read on a phone.
constexpr float least_type_size = 11.4F;

/// Type of exactly this size, which a narrow canvas would otherwise set smaller.
TextStyle type_of_size(const Canvas& canvas, TextStyle style, float wide, float narrow);

/// Puts the figures in the rows that leave the smallest of them largest.
std::vector<Rect> place_figures(const Canvas& canvas, Rect area,
                                const std::vector<Figure>& figures);

void draw_figure(const FigureArea& figure_area, const CellGrid& grid);
void draw_figure(const FigureArea& figure_area, const Plot& plot);
void draw_figure(const FigureArea& figure_area, const ColourPicture& photo);
void draw_figure(const FigureArea& figure_area, const RetinaPicture& retina);
void draw_figure(const FigureArea& figure_area, const DialPicture& dials);
void draw_figure(const FigureArea& figure_area, const PerceptronDiagram& diagram);
void draw_figure(const FigureArea& figure_area, const Gallery& gallery);
void draw_figure(const FigureArea& figure_area, const Estimates& estimates);
void draw_figure(const FigureArea& figure_area, const NerveCell& cell);
void draw_figure(const FigureArea& figure_area, const HistoryPage& page);
void draw_figure(const FigureArea& figure_area, StoryPicture picture);
void draw_figure(const FigureArea& figure_area, const RoomState& room_state);

/// Only its regions, lines and points.
void draw_small_plot(Canvas& canvas, Rect area, const Plot& plot);

} // namespace mark1::ui
