#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/pupils/pupils.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

#include <algorithm>

// "Compare pupils": its keys, its sentences, and what it shows until there is a result.

namespace mark1::ui {
namespace {

void draw_gathering_keys(const Scene& scene, const Grid& keys, FileDialog& file_dialog) {
    const bool all_named =
        std::ranges::all_of(scene.session().deck->cards(), &Author::known, &Card::author);
    key(scene, "add pupils", keys[0], message("Add pupils' files"),
        [&file_dialog] { file_dialog.begin(Input::set); }, {.lit = scene.session().authors < 2});
    key(scene, "name cards", keys[1], message("Name the new cards"),
        [&file_dialog] { file_dialog.ask_who_drew(); }, {.enabled = !all_named});
    join_key(scene, keys[2]);
    key(scene, "undo", keys[3], message("Undo"), scene.action(&Console::undo),
        {.enabled = scene.console.can_undo()});
}

void draw_how_to_begin(const Scene& scene, Rect area) {
    const std::array steps{
        message("Agree on two things to draw. Each pupil draws a few of each, and teaches them to "
                "the machine."),
        message("Each pupil presses “File” and “Save the cards”, types their name, and hands in "
                "the file."),
        message("Press “Add pupils' files”, and choose a folder or zip of them. In a browser, "
                "select all the files."),
        message("If pupils take turns here instead, press “Name the new cards” after each turn.")};
    const Message state =
        scene.session().authors == 1
            ? message("So far the cards have only one name on them. It takes two to compare.")
            : message("Can your drawings fool a machine that a classmate has taught?");
    scene.canvas.text(area.cut_top(64, theme::gap), scene.console.notice().value_or(state),
                      theme::strong_label.sized(20).left().announced());
    well(scene.canvas, area);
    const Grid rows{area.inset(theme::padding, theme::gap), 1, size_of(steps)};
    for (int step = 0; step < size_of(steps); ++step) {
        Rect row = rows[step];
        const Rect badge = row.cut_left(34, theme::padding);
        // The last is another way, and no step.
        if (step + 1 < size_of(steps)) {
            scene.canvas.disc(badge.centre(), 16, theme::lit_key_top);
            scene.canvas.text(badge, verbatim(step + 1), theme::big_key.in(theme::print));
        }
        scene.canvas.text(row, steps[step],
                          step + 1 < size_of(steps) ? theme::body.sized(19)
                                                    : theme::caption.sized(17));
    }
}

void draw_waiting(const Scene& scene, Rect area, const PupilComparison& comparison) {
    well(scene.canvas, area);
    Rect middle =
        Rect::around(area.centre(), std::min(560.F, area.width - 2 * theme::padding), 150);
    const Rect bar = middle.cut_bottom(26, theme::gap);
    scene.canvas.text(
        middle,
        comparison.failure().value_or(message(
            "A machine is being trained for each pupil, and tested on the others' drawings.")),
        theme::sentence.sized(20));
    if (!comparison.failure()) {
        progress_bar(scene.canvas, bar, comparison.share_done());
    }
}

std::vector<Message> sentences_of(const PupilComparison& comparison) {
    if (!comparison.shows_team) {
        return comparison.result()->findings;
    }
    if (const Tallies* tallies = comparison.team_result()) {
        return {finding_of(*tallies)};
    }
    return {comparison.teachers().empty()
                ? message("Press the pupils who are to teach one machine together. It is then "
                          "tested on everyone else.")
                : message("The machine is learning from the chosen pupils' drawings.")};
}

Message story_of(const Classroom& classroom, FoolingTable::Square square, const Tally& tally) {
    const std::string& pupil = classroom.pupils[square.pupil].name;
    if (square.row == square.pupil) {
        return message("A machine is not tested on the drawings that it was taught.");
    }
    if (tally.cards == 0) {
        return message("This machine was not taught to tell apart the things that {1} drew.",
                       pupil);
    }
    if (square.row == size_of(classroom.pupils)) {
        return plural(
            "The machine that everyone else taught saw {1} drawing by {2}, and got {3} wrong.",
            "The machine that everyone else taught saw {1} drawings by {2}, and got {3} wrong.",
            tally.cards, pupil, tally.fooled());
    }
    return plural("The machine that {4} taught saw {1} drawing by {2}, and got {3} wrong.",
                  "The machine that {4} taught saw {1} drawings by {2}, and got {3} wrong.",
                  tally.cards, pupil, tally.fooled(), classroom.pupils[square.row].name);
}

/// As many of the drawings as there is room for, each with the wrong answer that it got.
void draw_fooling_drawings(const Scene& scene, Rect area, const Classroom& classroom,
                           const Message& heading, const Tally& tally) {
    well(scene.canvas, area);
    area = area.inset(theme::gap + 3, theme::gap);
    scene.canvas.text(area.cut_top(66, 4), heading, theme::key.sized(17).in(theme::glow).left());
    const Grid tiles{area, 3, std::max(1, static_cast<int>(area.height / 112)), 8};
    for (int place = 0; place < std::min(tally.fooled(), tiles.columns * tiles.rows); ++place) {
        const auto& [card, answer] = tally.mistakes[place];
        Rect tile = tiles[place];
        const Rect square = tile.cut_top(std::min(tile.width, tile.height - 32), 2).fit();
        scene.canvas.box(square, 4, theme::board);
        scene.pictures.draw_thumbnail(scene.canvas, square.inset(3), classroom.deck.cards()[card],
                                      theme::chalk);
        scene.canvas.text(tile.cut_top(30),
                          answer ? message("It said “{1}”", named(classroom.classes[*answer]))
                                 : message("I don't know"),
                          theme::label.sized(13).in(theme::neon), Hang::from_top);
    }
}

void draw_details(const Scene& scene, Rect area, const PupilComparison& comparison) {
    const auto& [classroom, table, findings] = *comparison.result();
    if (!comparison.shows_team) {
        const Tally& tally = table[comparison.picked];
        return draw_fooling_drawings(scene, area, *classroom,
                                     story_of(*classroom, comparison.picked, tally), tally);
    }
    const Tallies* tallies = comparison.team_result();
    draw_fooling_drawings(scene, area, *classroom,
                          message("Drawings that fool the machine appear here."),
                          tallies != nullptr ? sum_of(*tallies) : Tally{});
}

void draw_result(const Scene& scene, Rect area, Rect side, PupilComparison& comparison) {
    const bool narrow = scene.canvas.narrow();
    Rect& words = narrow ? area : side;
    const Grid views{words.cut_top(narrow ? theme::finger : 48, 6), 2, 1, 6};
    for (const bool team : {false, true}) {
        key(scene, team ? "team" : "table", views[static_cast<int>(team)],
            team ? message("Choose who teaches") : message("Who fools whom?"),
            [&comparison, team] { comparison.shows_team = team; },
            {.lit = comparison.shows_team == team});
    }
    const std::vector<Message> sentences = sentences_of(comparison);
    scene.canvas.text(words.cut_top(narrow ? 62 : 120, 4), sentences.front(),
                      theme::strong_label.sized(narrow ? 15 : 19).left().announced());
    if (!narrow) {
        for (int more = 1; more < size_of(sentences); ++more) {
            scene.canvas.text(side.cut_top(48, 2), sentences[more], theme::label.sized(17).left());
        }
        if (const Classroom& classroom = *comparison.result()->classroom;
            classroom.unnamed_cards > 0) {
            scene.canvas.text(side.cut_bottom(36, 4), classroom.remark_on_unnamed(),
                              theme::label.left());
        }
        side.cut_top(theme::gap);
        draw_details(scene, side, comparison);
    }
    well(scene.canvas, area);
    (comparison.shows_team ? draw_team : draw_fooling_table)(
        scene, area.inset(narrow ? 6 : theme::gap), comparison);
}

} // namespace

void draw_pupils(const Scene& scene, PupilComparison& comparison, FileDialog& file_dialog,
                 Action close) {
    const bool narrow = scene.canvas.narrow();
    const bool has_pupils = scene.session().authors >= 2;
    Rect room = dialog(scene, has_pupils ? Point{1620, 940} : Point{900, narrow ? 640.F : 520.F},
                       message("Compare pupils"), message("Close"), std::move(close));
    const bool has_side = has_pupils && !narrow;
    Rect side = has_side ? room.cut_right(330, theme::padding) : Rect{};
    draw_gathering_keys(
        scene,
        has_side ? Grid{side.cut_bottom(2 * theme::key_height + 6, theme::gap + 3), 2, 2, 6}
                 : Grid{room.cut_bottom(48, theme::gap), 4, 1, narrow ? 4.F : 6.F},
        file_dialog);
    if (!has_pupils) {
        draw_how_to_begin(scene, room);
    } else if (comparison.result() == nullptr) {
        draw_waiting(scene, room, comparison);
    } else {
        draw_result(scene, room, side, comparison);
    }
}

} // namespace mark1::ui
