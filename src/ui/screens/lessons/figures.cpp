#include "mark1/ui/screens/lessons/figures.hpp"

#include "mark1/files/text.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/instruments.hpp"

namespace mark1::ui {
namespace {

using Tone = CellGrid::Tone;

Colour ground_of(const CellGrid::Cell& cell) {
    constexpr std::array tones{theme::paper,   theme::black, theme::positive, theme::negative,
                               theme::key_top, theme::well,  theme::glow};
    return cell.tone == Tone::colour ? Colour{cell.colour[0], cell.colour[1], cell.colour[2]}
                                     : tones[static_cast<int>(cell.tone)];
}

Colour photo_sprite(Point at) {
    const auto pixel = [](float place) {
        return std::clamp(static_cast<int>((place + 1) / 2 * ColourPicture::side), 0,
                          ColourPicture::side - 1);
    };
    const auto [red, green, blue] = ColourPicture::pixel(pixel(at.x), pixel(at.y));
    return {red, green, blue};
}

float cell_type_size(const Canvas& canvas, Rect cell, bool wordy) {
    if (canvas.narrow()) {
        return wordy ? (cell.width < 70 ? 11.4F : 13) : std::clamp(cell.height * 0.6F, 11.4F, 30.F);
    }
    return wordy ? 20 : std::min(30.F, cell.height * 0.5F);
}

void add_cells(const FigureArea& figure_area, const Grid& cells,
               const std::function<void(int)>& touch) {
    if (touch) {
        figure_area.controls.add({figure_area.id, cells.area,
                                  [touch, cells](Point at) { touch(cells.cell_at(at)); }, nullptr,
                                  nullptr, cells.pitch()});
    }
}

} // namespace

Rect FigureArea::under_title(const Message& title, float ratio) const {
    const bool one_line = canvas.width_of(title, theme::key) < area.width;
    const float title_height = canvas.narrow() && one_line ? 26 : 36;
    Rect rest = area;
    rest.cut_top(title_height);
    const Rect space = ratio > 0 ? rest.fit(ratio) : rest;
    canvas.text({area.x, space.y - title_height, area.width, title_height - 4}, title,
                canvas.narrow() ? theme::key : theme::lesson_label);
    return space;
}

void draw_figure(const FigureArea& figure_area, const CellGrid& grid) {
    const int rows = size_of(grid.cells) / grid.columns;
    Rect area = figure_area.under_title(grid.title, grid.is_table ? 0 : 1);
    area.height = grid.is_table ? std::min(area.height, 78 * real(rows)) : area.height;
    const Grid cells{area, grid.columns, rows,
                     grid.columns > Retina::side ? 0 : std::min(2.F, 20 / real(grid.columns))};
    figure_area.canvas.box(area.inset(-2), 2,
                           grid.columns == Retina::side ? theme::board : theme::rim);
    for (int cell = 0; cell < size_of(grid.cells); ++cell) {
        figure_area.canvas.box(cells[cell], 0, ground_of(grid.cells[cell]));
    }
    for (int place = 0; place < size_of(grid.cells); ++place) {
        const CellGrid::Cell& cell = grid.cells[place];
        if (*cell.text.pattern == '\0') {
            continue;
        }
        const Colour ground = ground_of(cell);
        const bool wordy = cell.tone == Tone::heading || cell.tone == Tone::colour;
        const Rect room =
            cell.tone == Tone::colour
                ? Rect::around(cells[place].centre(), figure_area.canvas.narrow() ? 44 : 78,
                               cells[place].height)
                : cells[place].inset(figure_area.canvas.narrow() ? 1 : 3, 0);
        figure_area.canvas.text(
            room, cell.text,
            theme::lesson_label.sized(cell_type_size(figure_area.canvas, cells[place], wordy))
                .in(ground.red + 2 * ground.green > 370 ? theme::print : theme::chalk));
    }
    add_cells(figure_area, cells, grid.touch);
}

void draw_figure(const FigureArea& figure_area, const ColourPicture& photo) {
    const Rect area = figure_area.under_title(photo.title);
    figure_area.canvas.sprite(photo_sprite, area.centre(), area.width / 2);
    const Grid pixels{area, ColourPicture::side, ColourPicture::side};
    const Rect corner = pixels[photo.top * ColourPicture::side + photo.left];
    const Rect window{corner.x, corner.y, corner.width * real(photo.window),
                      corner.height * real(photo.window)};
    outline(figure_area.canvas, window.inset(-3), 5, theme::black);
    outline(figure_area.canvas, window.inset(-3), 2, theme::white);
    const auto touch = [look = photo.touch, pixels](Point at) {
        look(pixels.cell_at(at) % ColourPicture::side, pixels.cell_at(at) / ColourPicture::side);
    };
    figure_area.controls.add({figure_area.id, area, touch, touch, nullptr, pixels.pitch() * 7});
}

void draw_figure(const FigureArea& figure_area, const DialPicture& dials) {
    const Grid cells{figure_area.under_title(dials.title), Retina::side, Retina::side};
    figure_area.canvas.box(cells.area.inset(-2), 2, theme::board);
    std::vector<DialFace> faces;
    float furthest = 0.01F;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        faces.push_back({cells[cell].centre(), dials.machine.dials().dial(cell), false});
        furthest = std::max(furthest, std::abs(faces.back().dial.travel()));
    }
    // A wash of colour behind each dial lets the picture carry to the back of a room.
    for (int cell = 0; cell < Retina::cells; ++cell) {
        const float travel = faces[cell].dial.travel();
        figure_area.canvas.box(cells[cell], 0,
                               theme::board.mixed(travel > 0 ? theme::positive : theme::negative,
                                                  std::abs(travel) / furthest));
    }
    draw_dials(figure_area.canvas, faces, cells.pitch().x * 0.52F);
    if (dials.picked) {
        outline(figure_area.canvas, cells[*dials.picked].inset(-2), 3, theme::white);
    }
    add_cells(figure_area, cells, dials.touch);
}

void draw_figure(const FigureArea& figure_area, const HistoryPage& page) {
    const bool narrow = figure_area.canvas.narrow();
    Rect area = figure_area.under_title(page.title, 0);
    const int count = size_of(page.entries);
    const int per_page =
        narrow ? std::clamp(static_cast<int>((area.height - theme::finger) / 100), 1, count)
               : count;
    const int pages = (count + per_page - 1) / per_page;
    const int first =
        per_page * pager(figure_area, pages > 1 ? area.cut_bottom(theme::finger) : Rect{},
                         figure_area.page, pages, theme::label.in(theme::chalk));
    const Grid rows{area, 1, per_page};
    const float headings = count < 5 ? 200 : 130;
    for (int place = first; place < std::min(count, first + per_page); ++place) {
        Rect row = rows[place - first];
        figure_area.canvas.box(row.cut_top(1), 0, theme::rule);
        figure_area.canvas.text(narrow ? row.cut_top(28) : row.cut_left(headings, theme::padding),
                                page.entries[place].heading,
                                theme::lesson_label.in(theme::glow).left());
        figure_area.canvas.text(row, page.entries[place].text,
                                theme::lesson_text.in(theme::chalk).sized(narrow ? 17 : 21),
                                narrow ? Hang::from_top : Hang::midway);
    }
}

void draw_slider(Surface surface, Rect area, const Slider& slider) {
    Canvas& canvas = surface.canvas;
    // A narrow window has all of it in one row.
    const bool narrow = canvas.narrow();
    area = narrow ? area : Rect::around(area.centre(), area.width, 70);
    Rect top = narrow ? area.cut_left(158, 4) : area.cut_top(34, 3);
    const std::string shown = canvas.translated(verbatim(decimal(slider.value)));
    const std::string field = slider.id + " value";
    text_field(
        surface, field, top.cut_right(narrow ? 54 : 76, narrow ? 3 : 6), shown,
        [&controls = surface.controls, field, shown, slider] {
            controls.begin_typing(
                {field, to_letters(shown), 8, [slider](const std::string& typed, bool /*entered*/) {
                     slider.move_to_typed(typed);
                 }});
        },
        theme::lesson_label.in(theme::print));
    canvas.text(top, slider.name, theme::lesson_label.sized(narrow ? 14 : 19).left());

    key(surface, slider.id + " down", area.cut_left(canvas.key_size(38)), verbatim("−"),
        [slider] { slider.move_by(-1); }, {.text = theme::big_key});
    const Rect plus = area.cut_right(canvas.key_size(38));
    const Rect track = area.inset(16, 0);
    canvas.box(Rect::around(track.centre(), track.width + 6, 6), 3, theme::rim);

    canvas.sprite(sprites::knob, track.at({real(slider.share()), 0.5F}), 13, theme::lit_key_top);
    const auto slide_to = [slider, track](Point at) { slider.move_to_share(track.share_of(at).x); };
    surface.controls.add(
        {.id = slider.id, .area = area, .press = slide_to, .drag = slide_to, .takes_focus = false});
    key(surface, slider.id + " up", plus, verbatim("+"), [slider] { slider.move_by(1); },
        {.text = theme::big_key});
}

} // namespace mark1::ui
