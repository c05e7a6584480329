#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/pupils/pupils.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

#include <algorithm>

namespace mark1::ui {
namespace {

/// The pupils that one page has, along one side of the table.
struct PupilsShown {
    int first = 0;
    int count = 0;
};

/// All of them if they fit, and otherwise one of some equal pages, which `keys` turn.
PupilsShown page_of_pupils(const Scene& scene, const std::string& id, Rect keys, int pupils,
                           int most, int& page,
                           const std::function<Message(int first, int last)>& reading) {
    const int pages = (pupils + most - 1) / most;
    const int per_page = (pupils + pages - 1) / pages;
    const int shown = page % pages;
    const PupilsShown part{shown * per_page, std::min(per_page, pupils - shown * per_page)};
    if (pages > 1) {
        stepper(scene, id, keys, reading(part.first + 1, part.first + part.count),
                [&page, shown, pages](int by) { page = (shown + by + pages) % pages; },
                {.arrows = true});
    }
    return part;
}

void draw_column_head(const Scene& scene, Rect area, const Classroom& classroom, int pupil,
                      bool named) {
    scene.canvas.text(area.cut_bottom(18, 1),
                      named ? verbatim(classroom.pupils[pupil].name) : verbatim(pupil + 1),
                      theme::key.sized(area.width > 80 ? 16 : 13));
    const Rect square = area.cut_bottom(std::min(area.width, area.height)).fit();
    scene.canvas.box(square, 3, theme::board);
    scene.pictures.draw_emblem(scene.canvas, square.inset(2),
                               classroom.deck.cards()[classroom.samples[pupil]], theme::chalk);
}

void draw_square(Canvas& canvas, Rect area, const Tally& tally) {
    canvas.box(area, area.height > 24 ? 4 : 2, colour_of(tally));
    const bool roomy = area.width >= 64;
    if (tally.cards > 0 && (area.width > 40 || tally.fooled() > 0)) {
        canvas.text(area,
                    roomy ? message("{1} of {2}", tally.fooled(), tally.cards)
                          : verbatim(tally.fooled()),
                    theme::key.sized(std::clamp(area.height * 0.45F, 13.F, 18.F))
                        .in(tally.fooled() > 0 ? theme::print : theme::chalk));
    }
}

struct TableColumns {
    PupilsShown pupils;
    float names_width;
    bool named; ///< Otherwise they are numbered, and so are the rows.
};

/// A narrow window has no room to say more about a square, so none is picked there.
void draw_machine_row(const Scene& scene, Rect area, PupilComparison& comparison,
                      const TableColumns& columns, int row, const Message& name) {
    Canvas& canvas = scene.canvas;
    const FoolingTable& table = comparison.result()->table;
    const bool picked = row == comparison.picked.row && !canvas.narrow();
    Rect label = area.cut_left(columns.names_width, 4);
    if (!columns.named && row < table.pupils()) {
        canvas.text(label.cut_left(20, 6), verbatim(row + 1), theme::caption.sized(13).right());
    }
    const TextStyle style = theme::key.sized(std::clamp(area.height * 0.5F, 14.F, 18.F)).left();
    canvas.text(label, name, style.in(picked ? theme::glow : theme::chalk));
    const Grid squares{area, columns.pupils.count, 1, 2};
    const int first = columns.pupils.first;
    for (int column = 0; column < squares.columns; ++column) {
        draw_square(canvas, squares[column], table[{row, first + column}]);
        if (picked && first + column == comparison.picked.pupil) {
            outline(canvas, squares[column], 2, theme::white);
        }
    }
    if (!canvas.narrow()) {
        scene.controls.add({.id = "machine " + std::to_string(row),
                            .area = area,
                            .press =
                                [&comparison, squares, row, first](Point at) {
                                    comparison.picked = {row, first + squares.cell_at(at)};
                                },
                            .cursor_step = {squares.pitch().x, area.height},
                            .label = canvas.translated(name)});
    }
}

void draw_colour_key(Canvas& canvas, Rect area) {
    const std::array<std::pair<int, Message>, 3> shades{{{0, message("never fooled")},
                                                         {1, message("sometimes")},
                                                         {5, message("half the time or more")}}};
    for (const auto& [fooled, words] : shades) {
        canvas.box(area.cut_left(16, 6).fit(), 3, colour_of({10, std::vector<Mistake>(fooled)}));
        area.cut_left(canvas.text(area, words, theme::caption).width, theme::padding);
    }
    canvas.text(area, message("Press a square to see the drawings."), theme::caption.right());
}

} // namespace

Colour colour_of(const Tally& tally) {
    constexpr Colour never_fooled{44, 92, 70};
    if (tally.cards == 0) {
        return theme::board;
    }
    // With two classes, a machine that guesses is wrong half the time.
    return tally.fooled() == 0
               ? never_fooled
               : theme::glow.mixed(theme::fault, std::min(1.F, 2 * tally.share_fooled()));
}

void draw_fooling_table(const Scene& scene, Rect area, PupilComparison& comparison) {
    Canvas& canvas = scene.canvas;
    const bool narrow = canvas.narrow();
    const Classroom& classroom = *comparison.result()->classroom;
    const int pupils = size_of(classroom.pupils);
    canvas.text(
        area.cut_top(narrow ? 36 : 24, 2),
        message(
            "Each row is a machine. Each square tells how many of one pupil's drawings fooled it."),
        theme::body.sized(narrow ? 14 : 17));
    if (!narrow) {
        draw_colour_key(canvas, area.cut_bottom(18, 6));
    }

    const float names_width = narrow ? 88 : 132;
    const Point least = narrow ? Point{50, 23} : Point{20, 16};
    const int most_columns = static_cast<int>((area.width - names_width) / least.x);
    const float head_height = narrow || pupils > 12 ? 50 : 84;
    const auto most_rows = [&] {
        return static_cast<int>((area.height - head_height) / least.y) - 2;
    };
    const bool paged = pupils > std::min(most_columns, most_rows());
    const Grid keys{paged ? area.cut_bottom(theme::finger, 4) : Rect{}, 2, 1, 6};
    const PupilsShown rows =
        page_of_pupils(scene, "rows", keys[0], pupils, most_rows(), comparison.row_page,
                       [](int first, int last) { return message("Rows {1}–{2}", first, last); });
    const PupilsShown columns =
        page_of_pupils(scene, "columns", keys[1], pupils, most_columns, comparison.column_page,
                       [](int first, int last) { return message("Columns {1}–{2}", first, last); });

    Rect head = area.cut_top(head_height, 2);
    Rect corner = head.cut_left(names_width, 4);
    const TextStyle axis = theme::key.sized(narrow ? 13 : 15).in(theme::glow);
    canvas.text(corner.cut_bottom(20), message("Taught by ↓"), axis.left());
    canvas.text(corner.cut_bottom(24), message("Drawn by →"), axis.right());
    const Grid heads{head, columns.count, 1, 2};
    const bool named = narrow || heads.pitch().x >= 60;
    for (int column = 0; column < columns.count; ++column) {
        draw_column_head(scene, heads[column], classroom, columns.first + column, named);
    }

    const TableColumns layout{columns, names_width, named};
    const Rect last_row = area.cut_bottom(std::max(30.F, area.height / real(rows.count + 1)), 6);
    for (int row = 0; row < rows.count; ++row) {
        draw_machine_row(scene, Grid{area, 1, rows.count, 2}[row], comparison, layout,
                         rows.first + row, verbatim(classroom.pupils[rows.first + row].name));
    }
    draw_machine_row(scene, last_row, comparison, layout, pupils, message("Everyone else"));
}

} // namespace mark1::ui
