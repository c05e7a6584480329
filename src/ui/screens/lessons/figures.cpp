#include "mark1/ui/screens/lessons/figures.hpp"

#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/room/room.hpp"
#include "mark1/ui/room/story_pictures.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

namespace mark1::ui {
namespace {

using Tone = CellGrid::Tone;

Colour ground_of(const CellGrid::Cell& cell) {
    const std::array tones{theme::paper,
                           theme::black,
                           theme::positive,
                           theme::negative,
                           Colour{cell.colour[0], cell.colour[1], cell.colour[2]},
                           theme::board};
    return tones[static_cast<int>(cell.tone)];
}

void draw_cell(Canvas& canvas, Rect area, const CellGrid::Cell& cell) {
    const Colour ground = ground_of(cell);
    canvas.box(area, 0, ground);
    TextStyle style =
        theme::lesson_label.in(ground.red + 2 * ground.green > 370 ? theme::print : theme::chalk);
    float size = std::min(32.F, area.height * 0.5F);
    if (cell.tone == Tone::dial) {
        const Rect knob = area.cut_top(area.height * 0.66F);
        draw_weight_dial(canvas, knob.at({0.5F, 0.56F}), knob.height * 0.54F, cell.turn);
        size = area.height * 0.8F;
        style.colour = cell.turn == 0 ? theme::soft_chalk
                                      : (cell.turn > 0 ? theme::positive : theme::negative);
    } else if (cell.tone == Tone::colour) {
        size = area.height * 0.22F;
        area = Rect::around(area.centre(), std::max(least_type_size, size) * 3.8F, area.height);
    }
    if (!cell.text.empty()) {
        canvas.text(area, cell.text,
                    type_of_size(canvas, style, size, std::max(least_type_size, size)));
    }
}

/// A colour for each dial, full for the one turned furthest. It carries to the back of a room.
std::vector<Colour> tints_of(const Machine& machine) {
    const int units = machine.plugboard().size();
    float furthest = 0.01F;
    for (int unit = 0; unit < units; ++unit) {
        furthest = std::max(furthest, std::abs(machine.dials().dial(unit).travel()));
    }
    std::vector<Colour> tints;
    for (int unit = 0; unit < units; ++unit) {
        const float travel = machine.dials().dial(unit).travel();
        tints.push_back(
            (travel > 0 ? theme::positive : theme::negative)
                .faded(travel == 0 ? 0 : std::lerp(0.18F, 1.F, std::abs(travel) / furthest)));
    }
    return tints;
}

void draw_tinted_bay(Canvas& canvas, Rect area, const Machine& machine) {
    const BayPlan bay = draw_dial_bay(canvas, area, machine);
    const std::vector<Colour> tints = tints_of(machine);
    for (const auto& [unit, centre] : bay.sockets) {
        canvas.sprite(sprites::disc, centre, bay.radius() * 0.6F, tints[unit].faded(0.8F));
    }
}

/// Each dial in its light sensor's place.
Grid draw_dials_as_picture(Canvas& canvas, Rect area, const Machine& machine) {
    const Grid cells{area.fit(), Retina::side, Retina::side};
    const std::vector<Colour> tints = tints_of(machine);
    std::vector<DialFace> faces;
    canvas.box(cells.area, 0, theme::board);
    for (int cell = 0; cell < Retina::cells; ++cell) {
        faces.push_back({cells[cell].centre(), machine.dials().dial(cell), false});
        canvas.box(cells[cell], 0, tints[cell]);
    }
    draw_dials(canvas, faces, cells.pitch().x * 0.52F);
    return cells;
}

} // namespace

TextStyle type_of_size(const Canvas& canvas, TextStyle style, float wide, float narrow) {
    return style.sized(canvas.narrow() ? Canvas::size_that_narrows_to(narrow) : wide);
}

Rect FigureArea::under_title(const Message& title, Colour ground) const {
    well(canvas, area, ground);
    Rect rest = area.inset(canvas.narrow() ? 4 : 12);
    if (!title.empty()) {
        const TextStyle style = type_of_size(canvas, theme::lesson_label, 21, 13)
                                    .in(ground.red > 128 ? theme::print : theme::chalk);
        const float lines = canvas.width_of(title, style) > rest.width * 1.1F ? 2 : 1;
        canvas.text(rest.cut_top(lines * (canvas.narrow() ? 17.F : 27.F), canvas.narrow() ? 2 : 8),
                    title, style);
    }
    return rest;
}

void FigureArea::add_cells(const Grid& cells, int count, const Touch& touch,
                           const Touch& drag) const {
    const auto at_cell = [&](const Touch& action) -> std::function<void(Point)> {
        if (!action) {
            return nullptr;
        }
        return [action, cells, count](Point at) {
            if (const int cell = cells.cell_at(at); cell < count && cells.area.holds(at)) {
                action(cell);
            }
        };
    };
    if (touch) {
        controls.add({id, cells.area, at_cell(touch), at_cell(drag), nullptr, cells.pitch()});
    }
}

void draw_figure(const FigureArea& figure_area, const CellGrid& grid) {
    const Rect area = figure_area.under_title(grid.title).inset(2).fit();
    const Grid cells{area, grid.columns, grid.columns, grid.columns > 10 ? 0.F : 2.F};
    figure_area.canvas.box(area.inset(-2), 2, theme::rim);
    for (int cell = 0; cell < size_of(grid.cells); ++cell) {
        draw_cell(figure_area.canvas, cells[cell], grid.cells[cell]);
    }
    figure_area.add_cells(cells, size_of(grid.cells), grid.touch, grid.drag);
}

void draw_figure(const FigureArea& figure_area, const ColourPicture& photo) {
    const Rect area = figure_area.canvas.photo(figure_area.under_title(photo.title), photo.raster);
    const Grid pixels{area, photo.raster->width, photo.raster->height};
    if (const auto& box = photo.framed) {
        const int first = box->top * pixels.columns + box->left;
        const Rect frame = pixels[first].joined(
            pixels[first + (box->height - 1) * pixels.columns + box->width - 1]);
        outline(figure_area.canvas, frame.inset(-3), 5, theme::black);
        outline(figure_area.canvas, frame.inset(-3), 2, theme::white);
    }
    if (photo.touch) {
        figure_area.add_cells(pixels, size_of(photo.raster->pixels), photo.touch, photo.touch);
        figure_area.controls.last().cursor_step = pixels.pitch() * 7;
    }
}

void draw_figure(const FigureArea& figure_area, const RetinaPicture& retina) {
    const Grid cells = draw_photocells(figure_area.canvas,
                                       figure_area.under_title(retina.title).fit(), retina.retina);
    figure_area.add_cells(cells, Retina::cells, retina.touch);
}

void draw_figure(const FigureArea& figure_area, const DialPicture& dials) {
    Rect area = figure_area.under_title(dials.title);
    const TextStyle style =
        type_of_size(figure_area.canvas, theme::label, 18, 12).in(theme::soft_chalk);
    const float lines = std::ceil(figure_area.canvas.width_of(dials.key, style) / area.width);
    figure_area.canvas.text(area.cut_bottom(lines * (figure_area.canvas.narrow() ? 16.F : 23.F), 3),
                            dials.key, style);
    if (dials.machine.plugboard().size() != Retina::cells) {
        return draw_tinted_bay(figure_area.canvas, area, dials.machine);
    }
    const Grid cells = draw_dials_as_picture(figure_area.canvas, area, dials.machine);
    if (dials.picked) {
        outline(figure_area.canvas, cells[*dials.picked].inset(-2), 3, theme::white);
    }
    figure_area.add_cells(cells, Retina::cells, dials.touch);
}

void draw_figure(const FigureArea& figure_area, StoryPicture picture) {
    well(figure_area.canvas, figure_area.area);
    draw_story_picture(figure_area.canvas, figure_area.area.inset(2), picture, figure_area.wires);
}

void draw_figure(const FigureArea& figure_area, const RoomState& room_state) {
    well(figure_area.canvas, figure_area.area);
    const RoomFocus whole_room;
    RoomPicture{figure_area.area.inset(2), room_state, whole_room, figure_area.wires,
                figure_area.canvas.narrow() ? std::nullopt
                                            : std::optional(theme::key.in(theme::soft_chalk))}
        .draw(figure_area.canvas);
}

void draw_figure(const FigureArea& figure_area, const HistoryPage& page) {
    Canvas& canvas = figure_area.canvas;
    const bool narrow = canvas.narrow();
    Rect area = figure_area.under_title(page.title).inset(narrow ? 4 : 12, 0);
    const int count = size_of(page.entries);
    const int per_page =
        narrow ? std::clamp(static_cast<int>((area.height - theme::finger) / 110), 1, count)
               : count;
    const int pages = (count + per_page - 1) / per_page;
    const int first =
        per_page * pager(figure_area, pages > 1 ? area.cut_bottom(theme::finger) : Rect{},
                         figure_area.page, pages, theme::label.in(theme::chalk));
    const Grid rows{area, 1, per_page};
    const bool stacked = narrow || count == 1;
    for (int place = first; place < std::min(count, first + per_page); ++place) {
        Rect row = rows[place - first];
        canvas.box(row.cut_top(1), 0, theme::rule);
        canvas.text(stacked ? row.cut_top(narrow ? 38 : row.height * 0.4F)
                            : row.cut_left(count < 5 ? 220 : 110, theme::padding),
                    page.entries[place].heading,
                    type_of_size(canvas, theme::lesson_label, stacked ? 32 : 21, 15)
                        .in(theme::glow)
                        .left());
        canvas.text(
            row, page.entries[place].text,
            type_of_size(canvas, theme::lesson_text, stacked ? 27 : 21, 15).in(theme::chalk),
            stacked ? Hang::from_top : Hang::midway);
    }
}

} // namespace mark1::ui
