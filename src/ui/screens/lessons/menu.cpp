#include "mark1/ui/screens/lessons/menu.hpp"

#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/ui/paint/sprites.hpp"

namespace mark1::ui {
namespace {

void draw_number(Canvas& canvas, Rect area, int place, bool finished) {
    canvas.sprite(sprites::disc, area.centre(), area.width / 2,
                  finished ? theme::chalk : theme::lit_key_bottom);
    canvas.text(area, finished ? verbatim("✓") : verbatim(place),
                theme::big_key.sized(18).in(theme::print));
}

void draw_wide_tile(Canvas& canvas, Rect face, int place, const LessonProgress& progress) {
    const LessonEntry& entry = lesson_list()[place];
    face = face.inset(12);
    Rect top = face.cut_top(36, 8);
    draw_number(canvas, top.cut_left(30, 9), place, progress.finished(entry));
    if (entry.on_short_route) {
        canvas.text(top.cut_right(24), verbatim("★"), theme::big_key.in(theme::glow));
    }
    canvas.text(top, entry.title, theme::big_key.sized(22).left());
    draw_cover(canvas, face.cut_left(std::min(face.height, face.width * 0.44F), 12), entry.cover);
    draw_step_dots(canvas, face.cut_bottom(13, 2).cut_left(13 * real(entry.steps)), entry,
                   progress);
    canvas.text(face, entry.summary, theme::lesson_text.sized(19).in(theme::soft_chalk));
}

void draw_narrow_tile(Canvas& canvas, Rect face, int place, const LessonProgress& progress) {
    const LessonEntry& entry = lesson_list()[place];
    face = face.inset(3);
    draw_cover(canvas, face.cut_left(face.height, theme::gap), entry.cover);
    draw_number(canvas, face.cut_right(30, 4).inset(3, 0), place, progress.finished(entry));
    face = Rect::around(face.centre(), face.width, 38);
    canvas.text(face.cut_top(21), entry.title, theme::big_key.sized(19).left());
    canvas.text(face, entry.summary, theme::caption.sized(12.5F));
}

} // namespace

Grid draw_step_dots(Canvas& canvas, Rect area, const LessonEntry& entry,
                    const LessonProgress& progress) {
    const Grid dots{area, entry.steps, 1};
    for (int step = 0; step < entry.steps; ++step) {
        canvas.sprite(sprites::disc, dots[step].centre(), dots.pitch().x * 0.3F,
                      progress.goal_met(entry, step) ? theme::lit_key_bottom : theme::rim);
    }
    return dots;
}

void draw_lesson_menu(Surface surface, Rect area, const LessonProgress& progress,
                      const std::function<void(int)>& open) {
    Canvas& canvas = surface.canvas;
    const bool narrow = canvas.narrow();
    const Rect foot = area.cut_bottom(narrow ? 4 : 62);
    if (!narrow) {
        canvas.text(foot, message("If you only have 45 minutes, take the lessons with a star."),
                    theme::sentence);
    }
    plate(canvas, area);
    const Grid tiles = narrow
                           ? Grid{area.inset(theme::narrow_padding), 1, size_of(lesson_list()), 3}
                           : Grid{area.inset(20), 4, 3, 12};
    for (int place = 0; place < size_of(lesson_list()); ++place) {
        const LessonEntry& entry = lesson_list()[place];
        const Rect face =
            blank_key(surface, "lesson " + std::string(entry.name), tiles[place], [open, place] {
                open(place);
            }).first;
        surface.controls.last().label = canvas.translated(entry.title);
        (narrow ? draw_narrow_tile : draw_wide_tile)(canvas, face, place, progress);
    }
}

} // namespace mark1::ui
