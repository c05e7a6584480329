#include "mark1/ui/screens/laboratory/screen.hpp"

#include "mark1/experiments/results_table.hpp"
#include "mark1/experiments/svg_plot.hpp"
#include "mark1/ui/screens/console/file_steps.hpp"
#include "mark1/ui/screens/laboratory/chart.hpp"
#include "mark1/ui/screens/laboratory/sample_cards.hpp"
#include "mark1/ui/screens/laboratory/score_bars.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

constexpr TextStyle question_style{Font::strong, 28, theme::print, Align::left};
constexpr TextStyle note_heading = theme::key.sized(17).in(theme::glow).left();

/// Writes from the top of `area`, in at most `height` of it, and takes off what that used.
void write_down(Canvas& canvas, Rect& area, float height, const Message& words, TextStyle style) {
    const Rect written = canvas.text(Rect(area).cut_top(height), words, style, Hang::from_top);
    area.cut_top(written.bottom() - area.y, 11);
}

/// Draws a dark window, and returns the room in it.
Rect note_well(Canvas& canvas, Rect area) {
    well(canvas, area);
    return area.inset(canvas.narrow() ? 10 : theme::padding, 10);
}

Message topic_name(Experiment::Topic topic) {
    return std::array{message("Experiments from history"), message("What if…?"),
                      message("Testing the mathematics")}[static_cast<int>(topic)];
}

/// A tick, a cross or a dash, so that the verdict does not rest on a colour.
void draw_verdict_sign(Canvas& canvas, Point centre, Finding::Fit fit) {
    if (fit != Finding::Fit::nothing_to_compare) {
        return verdict_disc(canvas, centre, 12, fit == Finding::Fit::agrees);
    }
    canvas.disc(centre, 12, theme::soft_print);
    sign_mark(canvas, centre, 6, false, theme::white);
}

} // namespace

bool LaboratoryScreen::advance(RealTime time) {
    bool changed = laboratory_.poll();
    if (news_ && (news_left_ -= time) <= RealTime{0}) {
        news_.reset();
        changed = true;
    }
    changed |= file_dialog_.poll();
    if (laboratory_.take_machine_loaded()) {
        preferences_.place = Place::console;
    }
    return changed;
}

void LaboratoryScreen::command(Key key) {
    const int down = direction_of(key).second;
    if (file_dialog_.step() != FileDialog::Step::closed) {
        if (key == Key::escape ||
            (key == Key::enter && file_dialog_.step() == FileDialog::Step::reporting)) {
            file_dialog_.back();
        }
    } else if (down != 0) {
        open_next(down);
    } else if (key == Key::escape && laboratory_.busy()) {
        laboratory_.stop();
    } else if (key == Key::escape) {
        controls().drop_focus();
    }
}

void LaboratoryScreen::open_next(int places_on) {
    laboratory_.open_next(places_on);
    page_ = Page::question;
}

void LaboratoryScreen::save(const Message& heading, const char* extension, std::string bytes) {
    const auto announce = [this](const Message& news) {
        news_ = news;
        news_left_ = std::chrono::seconds{5};
    };
    controls().drop_focus();
    file_dialog_.begin_saving({heading, std::string(laboratory_.experiment()->name) + extension,
                               std::move(bytes), announce});
}

void LaboratoryScreen::draw_list(Surface surface, Rect area) {
    constexpr float heading_height = 34;
    constexpr int topics = 3;
    plate(surface.canvas, area);
    area = area.inset(theme::padding - 2, 12);
    const float pitch = (area.height - topics * heading_height) / real(experiment_list().size());
    std::optional<Experiment::Topic> topic;
    for (const Experiment& experiment : experiment_list()) {
        if (std::exchange(topic, experiment.topic) != experiment.topic) {
            surface.canvas.text(area.cut_top(heading_height).inset(3, 0),
                                topic_name(experiment.topic), theme::strong_label.left());
        }
        key(surface, "experiment " + std::string(experiment.name), area.cut_top(pitch - 5, 5),
            experiment.title, [this, &experiment] { laboratory_.open(experiment); },
            {.lit = laboratory_.experiment() == &experiment, .text = theme::key.sized(16)});
    }
}

void LaboratoryScreen::draw_method(Surface surface, Rect area, const Experiment& experiment) {
    Canvas& canvas = surface.canvas;
    const TextStyle style = theme::body.sized(laboratory_.swept_knob() != nullptr ? 18 : 20);
    area = note_well(canvas, area);
    canvas.text(area.cut_top(theme::line_height, 6), message("Some of the cards"), note_heading);
    // Where there is room to spare, as on a tall phone, the cards take it.
    constexpr float for_words = 270;
    const bool roomy = area.height - for_words > area.width * 0.7F;
    const Rect cards = area.cut_top(roomy ? area.height - for_words : area.width / 4 + 20, 10);
    const auto& results = laboratory_.results();
    const auto chosen = laboratory_.chosen();
    if (const Row* row = results && chosen ? results->row_at(*chosen) : nullptr) {
        draw_sample_cards(canvas, pictures_, cards, *results->plan, *row);
    }
    const Knob* swept = laboratory_.swept_knob();
    canvas.text(area.cut_top(theme::line_height, 4),
                swept != nullptr ? message("Choose a setting") : message("What we do"),
                note_heading);
    if (swept != nullptr) {
        stepper(surface, "swept", area.cut_top(theme::finger, 8), swept->label,
                [this](int direction) { laboratory_.turn_sweep(direction); }, {.arrows = true});
        write_down(canvas, area, area.height / 2 - 6, swept->explanation, style);
    }
    canvas.text(area, experiment.method, swept != nullptr ? style.in(theme::soft_chalk) : style,
                Hang::from_top);
}

void LaboratoryScreen::draw_plot(Surface surface, Rect area) {
    well(surface.canvas, area, theme::paper);
    if (const auto& results = laboratory_.results()) {
        draw_chart(surface, area, *results, laboratory_.chosen(),
                   [this](Condition condition) { laboratory_.pick(condition); });
    }
}

void LaboratoryScreen::draw_finding(Canvas& canvas, Rect area) {
    const TextStyle heading = note_heading.sized(21);
    area = note_well(canvas, area);
    if (const auto outcome = laboratory_.outcome()) {
        write_down(canvas, area, 60, outcome->heading, heading.announced());
        canvas.text(area, outcome->text, theme::body.sized(18), Hang::from_top);
        return;
    }
    write_down(canvas, area, 60, message("The machines are being trained and tested…"), heading);
    progress_bar(canvas, Rect::around(area.centre(), area.width, 18), laboratory_.share_done());
}

void LaboratoryScreen::draw_comparison(Canvas& canvas, Rect area, const Experiment& experiment) {
    well(canvas, area, theme::paper);
    area = area.inset(canvas.narrow() ? 10 : theme::padding, 10);
    Rect heading = area.cut_top(26, 4);
    const auto& finding = laboratory_.finding();
    if (finding) {
        draw_verdict_sign(canvas, heading.cut_left(24, 8).centre(), finding->fit);
    }
    canvas.text(heading, finding ? finding->verdict() : message("What is already known"),
                note_heading.in(theme::print));
    canvas.text(area, experiment.known, theme::body.sized(16).in(theme::print), Hang::from_top);
}

void LaboratoryScreen::draw_run_key(Surface surface, Rect area) {
    if (laboratory_.busy()) {
        key(surface, "run", area, message("Stop"), [this] { laboratory_.stop(); });
    } else {
        key(surface, "run", area, message("Run again"),
            [this] { laboratory_.run_on_new_wirings(); });
    }
}

void LaboratoryScreen::draw_load_key(Surface surface, Rect area) {
    const bool chosen = laboratory_.chosen().has_value();
    key(surface, "load", area, message("Try this machine yourself"),
        [this] { laboratory_.load_machine(); }, {.lit = chosen, .enabled = chosen});
}

void LaboratoryScreen::draw_save_keys(Surface surface, Rect area) {
    const Grid keys{area, 2, 1, theme::gap};
    const KeyLook look{.enabled = laboratory_.has_results_to_save()};
    const Message table = message("Save the table");
    const Message plot = message("Save the plot");
    key(
        surface, "save table", keys[0], table,
        [this, table] {
            save(table, ".csv",
                 results_csv(laboratory_.results().value(), file_dialog_.csv_style()));
        },
        look);
    key(
        surface, "save plot", keys[1], plot,
        [this, plot] {
            save(plot, ".svg",
                 results_svg(*laboratory_.experiment(), laboratory_.results().value(),
                             Catalogue::or_bundled(preferences_.language)));
        },
        look);
}

void LaboratoryScreen::draw_news(Canvas& canvas, Rect area) {
    if (news_) {
        canvas.text(area, *news_, theme::strong_label.announced());
    }
}

void LaboratoryScreen::draw_wide(Surface surface, Rect area, const Experiment& experiment) {
    Canvas& canvas = surface.canvas;
    constexpr float gap = theme::gap + 3;
    plate(canvas, area);
    area = area.inset(theme::padding + 2, 0);
    canvas.text(area.cut_top(60).inset(2, 6), experiment.question, question_style);

    area.cut_bottom(theme::padding - 2);
    Rect keys = area.cut_bottom(theme::key_height, gap);
    draw_run_key(surface, keys.cut_left(140, theme::gap));
    draw_save_keys(surface, keys.cut_left(310, theme::gap));
    draw_load_key(surface, keys.cut_right(250, theme::gap));
    draw_news(canvas, keys);

    Rect ending = area.cut_bottom(area.height * 0.245F, gap);
    draw_method(surface, area.cut_left(std::max(340.F, area.width * 0.35F), gap), experiment);
    draw_plot(surface, area);
    draw_finding(canvas, ending.cut_left(ending.width * 0.57F, gap));
    draw_comparison(canvas, ending, experiment);
}

void LaboratoryScreen::draw_page_keys(Surface surface, Rect area) {
    // TRANSLATORS: the three pages of an experiment on a phone. "Plot" is a graph.
    const std::array names{message("1. Question"), message("2. Plot"), message("3. Answer")};
    const Grid keys{area, size_of(names), 1, theme::narrow_gap};
    for (int place = 0; place < size_of(names); ++place) {
        const auto page = static_cast<Page>(place);
        key(surface, "page " + std::to_string(place), keys[place], names[place],
            [this, page] { page_ = page; }, {.lit = page == page_});
    }
}

void LaboratoryScreen::draw_narrow(Surface surface, Rect area, const Experiment& experiment) {
    Canvas& canvas = surface.canvas;
    constexpr float gap = theme::narrow_gap + 2;
    area.cut_bottom(gap);
    draw_page_keys(surface, area.cut_bottom(theme::finger, gap));
    plate(canvas, area);
    area = area.inset(theme::narrow_padding);
    stepper(surface, "experiment", area.cut_top(theme::finger, gap), experiment.title,
            [this](int direction) { open_next(direction); }, {.arrows = true});
    if (page_ == Page::plot) {
        Rect keys = area.cut_bottom(theme::finger, gap);
        draw_run_key(surface, keys.cut_left(120, gap));
        draw_load_key(surface, keys);
        draw_plot(surface, area);
        return;
    }
    canvas.text(area.cut_top(56, gap).inset(4, 0), experiment.question, question_style);
    if (page_ == Page::question) {
        draw_method(surface, area, experiment);
        return;
    }
    draw_save_keys(surface, area.cut_bottom(theme::finger));
    draw_news(canvas, area.cut_bottom(26));
    constexpr float for_notes = 290;
    if (const float spare = area.height - for_notes; spare > 190 && laboratory_.finding()) {
        draw_score_bars(canvas, area.cut_top(std::min(spare, 230.F), gap),
                        laboratory_.results().value());
    }
    const Grid notes{area, 1, 2, gap};
    draw_finding(canvas, notes[0]);
    draw_comparison(canvas, notes[1], experiment);
}

void LaboratoryScreen::draw(Canvas& canvas) {

    pictures_.sweep();
    const Surface surface{canvas, controls()};
    Rect area = draw_backdrop(canvas);
    Rect bar = cut_top_bar(canvas, area);
    if (!canvas.narrow()) {
        area.cut_bottom(12);
        draw_list(surface, area.cut_left(236, theme::seam));
    }
    if (const Experiment* experiment = laboratory_.experiment()) {
        canvas.narrow() ? draw_narrow(surface, area, *experiment)
                        : draw_wide(surface, area, *experiment);
    }
    full_screen_key(surface, bar, preferences_.toggle_full_screen);
    const Grid keys = top_bar_keys(canvas, bar, 2, 290);
    canvas.text(bar.moved({6, 1}), message("Laboratory"), theme::title);
    key(surface, "console", keys[0], message("Console"),
        [this] { preferences_.place = Place::console; });
    language_key(surface, keys[1], preferences_.language);
    draw_file_steps(surface, file_dialog_);
    show_focus(surface);
}

} // namespace mark1::ui
