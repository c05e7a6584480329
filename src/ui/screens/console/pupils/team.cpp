#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/pupils/pupils.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

#include <algorithm>
#include <cmath>

// A key for each pupil. Those that are lit teach one machine, and the others show how it did.

namespace mark1::ui {
namespace {

void draw_pupil_key(const Scene& scene, Rect area, PupilComparison& comparison, int pupil) {
    const Classroom& classroom = *comparison.result()->classroom;
    const bool teaches = comparison.teachers().contains(pupil);
    auto [face, ink] =
        blank_key(scene, "pupil " + std::to_string(pupil), area,
                  [&comparison, pupil] { comparison.toggle_teacher(pupil); }, {.lit = teaches});
    scene.controls.last().label = classroom.pupils[pupil].name;
    const bool small = face.height < 100;
    const float line = small ? 17 : 26;
    face = face.inset(small ? 3 : 6);
    const Rect result = face.cut_bottom(line, 1);
    scene.canvas.text(face.cut_bottom(line), verbatim(classroom.pupils[pupil].name),
                      theme::key.sized(small ? 14 : 18).in(ink));
    scene.pictures.draw_emblem(scene.canvas, face.fit().inset(small ? 0 : 4),
                               classroom.deck.cards()[classroom.samples[pupil]], ink);

    const TextStyle style = theme::key.sized(small ? 13 : 15);
    const Tallies* tallies = comparison.team_result();
    if (teaches) {
        scene.canvas.text(result, message("teaches"), style.in(ink));
    } else if (tallies != nullptr && (*tallies)[pupil].cards > 0) {
        const Tally& tally = (*tallies)[pupil];
        scene.canvas.box(result, 3, colour_of(tally));
        scene.canvas.text(result, message("{1} of {2} wrong", tally.fooled(), tally.cards),
                          style.in(tally.fooled() > 0 ? theme::print : theme::chalk));
    }
}

} // namespace

void draw_team(const Scene& scene, Rect area, PupilComparison& comparison) {
    const int pupils = size_of(comparison.result()->classroom->pupils);
    constexpr Point least{104, 72};
    const int most_columns = static_cast<int>(area.width / least.x);
    const bool paged = pupils > most_columns * static_cast<int>(area.height / least.y);
    const Rect keys = paged ? area.cut_bottom(theme::finger, 4).cut_right(170) : Rect{};
    const int most_rows = std::max(1, static_cast<int>(area.height / least.y));
    const int pages = (pupils - 1) / (most_columns * most_rows) + 1;
    const int per_page = (pupils + pages - 1) / pages;
    const int page = pager(scene, keys, comparison.team_page, pages, theme::label.in(theme::chalk));

    const int for_squares =
        static_cast<int>(std::ceil(std::sqrt(real(per_page) * area.width / area.height)));
    const int columns =
        std::min({most_columns, per_page, std::max(for_squares, (per_page - 1) / most_rows + 1)});
    const int rows = (per_page + columns - 1) / columns;
    constexpr float largest = 220;
    const Grid places{Rect::around(area.centre(), std::min(area.width, largest * real(columns)),
                                   std::min(area.height, largest * real(rows))),
                      columns, rows, scene.canvas.narrow() ? 4.F : 8.F};
    for (int pupil = page * per_page; pupil < std::min(pupils, (page + 1) * per_page); ++pupil) {
        draw_pupil_key(scene, places[pupil % per_page], comparison, pupil);
    }
}

} // namespace mark1::ui
