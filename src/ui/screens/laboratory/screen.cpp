#include "mark1/ui/screens/laboratory/screen.hpp"

#include "mark1/ui/screens/laboratory/chart.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

void draw_note(Canvas& canvas, Rect area, const Message& heading, const Message& text,
               Colour heading_colour) {
    canvas.text(area.cut_top(theme::line_height, 3), heading, theme::key.in(heading_colour).left());
    canvas.text(area, text, theme::body.sized(16), Hang::from_top);
}

} // namespace

bool LaboratoryScreen::advance(RealTime /*time*/) {
    const bool changed = laboratory_.poll();
    if (laboratory_.take_machine_loaded()) {
        preferences_.place = Place::console;
    }
    return changed;
}

void LaboratoryScreen::command(Key key) {
    const int down = direction_of(key).second;
    if (down != 0) {
        laboratory_.open_next(down);
    } else if (key == Key::escape && laboratory_.busy()) {
        laboratory_.stop();
    } else if (key == Key::escape) {
        controls().drop_focus();
    }
}

void LaboratoryScreen::draw_list(Surface surface, Rect area) {
    plate(surface.canvas, area);
    const Grid keys{area.inset(theme::padding, 22), 1, size_of(experiment_list()), 6};
    for (int place = 0; place < keys.rows; ++place) {
        const Experiment& experiment = experiment_list()[place];
        key(surface, "experiment " + std::string(experiment.name), keys[place], experiment.title,
            [this, &experiment] { laboratory_.open(experiment); },
            {.lit = laboratory_.experiment() == &experiment, .text = theme::key.sized(16)});
    }
}

void LaboratoryScreen::draw_finding(Canvas& canvas, Rect area) {
    if (const auto outcome = laboratory_.outcome()) {
        draw_note(canvas, area, outcome->heading, outcome->text, theme::glow);
        return;
    }
    canvas.text(area.cut_top(theme::line_height), message("Measuring…"),
                theme::key.in(theme::glow).left());
    progress_bar(canvas, Rect::around(area.centre(), area.width, 18), laboratory_.share_done());
}

void LaboratoryScreen::draw_keys(Surface surface, Rect bar) {
    key(surface, "load",
        bar.cut_right(surface.canvas.narrow() ? bar.width * 0.6F : 310, theme::gap),
        message("Marked machine to the console"), [this] { laboratory_.load_machine(); },
        {.lit = laboratory_.chosen().has_value(), .enabled = laboratory_.chosen().has_value()});
    const Rect run = surface.canvas.narrow() ? bar : bar.cut_right(150, theme::gap);
    if (laboratory_.busy()) {
        key(surface, "run", run, message("Stop"), [this] { laboratory_.stop(); });
    } else {
        key(surface, "run", run, message("Run again"),
            [this] { laboratory_.run_on_new_wirings(); });
    }
    if (const auto& results = laboratory_.results(); results && !surface.canvas.narrow()) {
        surface.canvas.text(bar, spread_note(*results->plan), theme::fine.left());
    }
}

void LaboratoryScreen::draw_experiment(Surface surface, Rect area, const Experiment& experiment) {
    Canvas& canvas = surface.canvas;
    plate(canvas, area);
    area = area.inset(theme::padding + 4, 0);
    Rect heading = area.cut_top(theme::heading_height + 6);
    if (const Knob* swept = laboratory_.swept_knob()) {
        draw_sweep(surface, heading.cut_right(300).inset(0, 9), *swept);
    } else {
        canvas.text(heading.cut_right(300), message("The operator's aids are off"),
                    theme::label.right());
    }
    canvas.text(heading.moved({0, 3}), experiment.title, theme::heading);

    area.cut_bottom(theme::padding + 4);
    draw_keys(surface, area.cut_bottom(theme::key_height, theme::gap + 3));
    const Rect notes = area.cut_bottom(168, theme::gap + 3);
    well(canvas, notes);
    const Grid columns{notes.inset(theme::padding, theme::gap), 3, 1, 20};
    draw_note(canvas, columns[0], message("What we do"), experiment.method, theme::soft_chalk);
    draw_note(canvas, columns[1], message("What is known"), experiment.known, theme::soft_chalk);
    draw_finding(canvas, columns[2]);

    draw_results(surface, area);
}

void LaboratoryScreen::draw_results(Surface surface, Rect area) {
    well(surface.canvas, area, theme::paper);
    if (const auto& results = laboratory_.results()) {
        draw_chart(surface, area, *results, laboratory_.chosen(),
                   [this](Condition condition) { laboratory_.pick(condition); });
    }
}

void LaboratoryScreen::draw_sweep(Surface surface, Rect area, const Knob& swept) {
    stepper(surface, "swept", area, swept.label,
            [this](int direction) { laboratory_.turn_sweep(direction); }, {.arrows = true});
}

void LaboratoryScreen::draw_narrow_experiment(Surface surface, Rect area,
                                              const Experiment& experiment) {
    Canvas& canvas = surface.canvas;
    constexpr float gap = theme::narrow_gap + 1;
    area.cut_bottom(gap);
    plate(canvas, area);
    area = area.inset(theme::narrow_padding);
    stepper(surface, "experiment", area.cut_top(theme::finger, gap), experiment.title,
            [this](int direction) { laboratory_.open_next(direction); }, {.arrows = true});
    if (const Knob* swept = laboratory_.swept_knob()) {
        draw_sweep(surface, area.cut_top(theme::finger, gap), *swept);
    }
    draw_keys(surface, area.cut_bottom(theme::finger, gap));
    Rect note = area.cut_bottom(160, gap);
    well(canvas, note);
    note = note.inset(theme::gap, 4);
    key(surface, "next note", note.cut_right(theme::finger, 4).cut_bottom(theme::finger + 4),
        verbatim("→"), [this] { note_ = (note_ + 1) % 3; });
    if (note_ == 0) {
        draw_note(canvas, note, message("What we do"), experiment.method, theme::soft_chalk);
    } else if (note_ == 1) {
        draw_finding(canvas, note);
    } else {
        draw_note(canvas, note, message("What is known"), experiment.known, theme::soft_chalk);
    }
    draw_results(surface, area);
}

void LaboratoryScreen::draw(Canvas& canvas) {
    controls().clear();
    const Surface surface{canvas, controls()};
    Rect area = room(canvas);
    Rect bar = cut_top_bar(canvas, area);
    if (!canvas.narrow()) {
        draw_list(surface, area.cut_left(280, theme::seam));
    }
    if (const Experiment* experiment = laboratory_.experiment()) {
        canvas.narrow() ? draw_narrow_experiment(surface, area, *experiment)
                        : draw_experiment(surface, area, *experiment);
    }
    const Grid keys = top_bar_keys(canvas, bar, 2, 290);
    canvas.text(bar.moved({6, 1}), message("Laboratory"), theme::title);
    key(surface, "console", keys[0], message("Console"),
        [this] { preferences_.place = Place::console; });
    language_key(surface, keys[1], preferences_.language);
    show_focus(surface);
}

} // namespace mark1::ui
