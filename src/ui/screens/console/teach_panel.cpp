#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/instruments.hpp"

namespace mark1::ui {
namespace {

void draw_prompt(const Scene& scene, Rect area) {
    scene.canvas.text(area, message("Tell it what you drew"), theme::strong_label);
}

void draw_two_classes(const Scene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    own_things_key(scene, area.cut_bottom(38, theme::gap));
    const Rect meter = area.cut_top(std::max(area.height * 0.47F, area.height - 190), 2).inset(2);
    canvas.box(meter.inset(-3.5F), theme::corner + 2, theme::print);
    canvas.box(meter, theme::corner - 1, theme::paper);
    const std::int64_t firm = scene.learner().firm_lead();
    const std::int64_t sum = scene.machine.meter(0);
    draw_needle_meter(canvas, meter, deflection(sum, firm), deflection(firm / 2, firm));
    draw_lamp(canvas, {meter.right() - 17, meter.y + 17}, 9, sum > 0);
    const Grid ends{meter.inset(theme::gap, 6).cut_bottom(theme::line_height), 2, 1, 30};
    canvas.text(ends[0], verbatim(scene.class_name(0)), theme::label.left());
    canvas.text(ends[1], verbatim(scene.class_name(1)), theme::label.right());

    draw_prompt(scene, area.cut_top(30));
    for (const int label : {0, 1}) {
        const Rect place = Grid{area, 1, 2, theme::gap}[label];
        teach_key(scene, place, label, theme::big_key);
    }
}

/// A lamp and a meter for each binary digit, highest first, and then a key for each class.
void draw_coded_classes(const Scene& scene, Rect area) {
    const int digits = scene.machine.r_units().size();
    const Grid places{area.cut_top(62, 4), digits, 1, 4};
    for (int digit = 0; digit < digits; ++digit) {
        Rect place = places[digits - 1 - digit];
        const std::int64_t sum = scene.machine.meter(digit);
        scene.canvas.text(place.cut_top(17), r_unit_name(digit), theme::strong_label.sized(13));
        draw_lamp(scene.canvas, place.cut_top(24, 3).centre(), 11, sum > 0);
        draw_edge_meter(scene.canvas, place.inset(1), deflection(sum, scene.learner().firm_lead()));
    }
    draw_prompt(scene, area.cut_top(theme::line_height, 4));
    const int classes = size_of(scene.learner().classes);
    const int columns = (classes + 6) / 7;
    const Grid keys{area, columns, (classes + columns - 1) / columns, 4};
    for (int label = 0; label < classes; ++label) {
        teach_key(scene, keys[label], label, theme::key.sized(columns == 1 ? 16 : 14));
    }
}

/// A key, a meter and a lamp for each R-unit: side by side, or stacked when there are many.
void draw_many_classes(const Scene& scene, Rect area) {
    draw_prompt(scene, area.cut_top(theme::line_height, 4));
    const int classes = size_of(scene.learner().classes);
    const bool roomy = classes <= 10;
    const int columns = roomy ? 1 : std::min(6, (classes + 6) / 7);
    const Grid places{area, columns, (classes + columns - 1) / columns, 4};
    const auto answer = scene.machine.response().answer();
    for (int label = 0; label < classes; ++label) {
        Rect place = places[label];
        place = Rect::around(place.centre(), place.width, std::min(place.height, 50.F));
        Rect meter = roomy ? place.cut_right(84, 6)
                           : place.cut_bottom(std::min(14.F, place.height * 0.4F), 2);
        teach_key(scene, place, label, roomy ? theme::key.sized(16) : theme::key.sized(14));
        const float lamp = std::min(9.F, meter.height / 2 - 1);
        draw_lamp(scene.canvas, meter.cut_right(2 * lamp + 2, 4).centre(), lamp, answer == label);
        draw_edge_meter(
            scene.canvas,
            Rect::around(meter.centre(), meter.width - 2, std::min(20.F, meter.height - 4)),
            deflection(scene.machine.meter(label), scene.learner().firm_lead()));
    }
}

} // namespace

void draw_answer(const Scene& scene, Rect area) {
    well(scene.canvas, area);
    const Response response = scene.machine.response();
    const bool weak = scene.learner().weak(response);
    const bool small = area.width < 200;
    Rect room = small ? area.inset(3) : area.inset(theme::gap, 6);
    scene.canvas.text(room.cut_top(theme::line_height),
                      response.answer() && weak ? message("The machine guesses")
                                                : message("The machine answers"),
                      theme::label.sized(small ? 11.4F : 14).in(theme::soft_chalk));
    if (!response.answer()) {
        scene.canvas.text(room, message("I don't know"),
                          theme::answer.sized(small ? 19 : 27).in(theme::soft_chalk));
        return;
    }
    const Argument name = scene.class_name(response.strongest);
    const Message answer = weak ? formula("{1}?", name) : verbatim(name);
    const float fitting =
        theme::answer.size * (room.width - 8) / scene.canvas.width_of(answer, theme::answer);
    scene.canvas.text(room, answer,
                      scene.canvas.narrow() ? theme::answer.sized(std::clamp(fitting, 16.F, 32.F))
                                            : theme::answer);
}

void teach_key(const Scene& scene, Rect area, int label, TextStyle style) {
    const auto trial = scene.console.trial_in_view();
    const bool lit =
        trial && trial->label == label &&
        (scene.console.queue().pace().speed() == Speed::normal || !scene.console.trains_itself());
    auto [face, ink] = blank_key(scene, "teach " + std::to_string(label), area,
                                 scene.action(&Console::teach, label), {.lit = lit});
    const Card* card = scene.readings.emblems[label];
    if (card == nullptr || face.width < (scene.canvas.narrow() ? 3 : 2.4F) * face.height) {
        scene.canvas.text(face.inset(3, 0), verbatim(scene.class_name(label)), style.in(ink));
        return;
    }
    const float margin = face.height * 0.1F;
    scene.pictures.draw_emblem(
        scene.canvas, face.cut_left(face.height + margin, margin).fit().inset(margin), *card, ink);
    face.cut_right(4);
    scene.canvas.text(face, verbatim(scene.class_name(label)), style.in(ink).left());
}

void draw_recent_cards(const Scene& scene, Rect area) {
    constexpr int room = 6;
    const Deck& deck = *scene.session().deck;
    add_button(scene.controls, "cards", area, scene.action(&View::toggle, MiddleView::cards));
    const int waiting = scene.console.queue().waiting(Change::Kind::teach);
    scene.canvas.text(area.cut_top(theme::line_height),
                      waiting > 0
                          ? message("Its cards so far: {1} ({2} waiting)", deck.size(), waiting)
                          : message("Its cards so far: {1}", deck.size()),
                      theme::strong_label.sized(14).left());
    const auto being_learned = scene.console.card_being_learned();
    const int first = std::max(0, deck.size() - room);
    for (int card = first; card < first + room; ++card) {
        const Rect place = Grid{area, room, 1, 3}[card - first].fit();
        scene.canvas.box(place, 3, card < deck.size() ? theme::well : theme::print.faded(0.12F));
        if (card < deck.size()) {
            scene.pictures.draw_thumbnail(scene.canvas, place.inset(2), deck.cards()[card],
                                          theme::chalk);
        }
        if (being_learned == card) {
            outline(scene.canvas, place, 2.5F, theme::neon);
        }
    }
}

void draw_speeds(const Scene& scene, Rect area) {
    const Pace& pace = scene.console.queue().pace();
    const Rect pause = area.cut_left(area.width * 0.28F, 4);
    key(scene, "pause", pause, message("Pause"), scene.action(&Console::toggle_pause),
        {.lit = pace.paused()});
    int place = 0;
    for (const auto& [speed, name] : {std::pair{Speed::normal, formula("1×")},
                                      {Speed::tenfold, formula("10×")},
                                      {Speed::max, message("max")}}) {
        key(scene, "speed " + std::to_string(place), Grid{area, 3, 1, 4}[place], name,
            scene.action(&Console::set_speed, speed),
            {.lit = pace.speed() == speed && !pace.paused()});
        ++place;
    }
}

void why_key(const Scene& scene, Rect area) {
    key(scene, "why", area, message("Why?"), scene.action(&View::toggle, MiddleView::why),
        {.lit = scene.view.middle == MiddleView::why});
}

void own_things_key(const Scene& scene, Rect area) {
    key(scene, "own things", area, message("Teach it your own things"), begin_own_things(scene));
}

void practice_key(const Scene& scene, Rect area) {
    const bool practising = scene.console.trains_itself();
    key(scene, "train itself", area, practising ? message("Stop") : message("Train itself"),
        scene.action(&Console::toggle_practice), {.lit = practising});
}

void forget_key(const Scene& scene, Rect area) {
    key(scene, "forget all", area, message("Forget all"), scene.action(changes::forget_all()));
}

void draw_teach_panel(const Scene& scene, Rect area) {
    auto [body, beside_heading] = panel(scene.canvas, area, 3, message("Teach"));
    why_key(scene, beside_heading.cut_right(68).inset(0, 8).moved({0, -2}));
    draw_answer(scene, body.cut_top(82, theme::gap + 3));

    const Rect speeds = body.cut_bottom(38, theme::gap).moved({0, -2});
    const Grid keys{body.cut_bottom(theme::key_height, theme::gap + 2).moved({0, -2}), 2, 1, 6};
    const Rect cards = body.cut_bottom(theme::line_height + 36, theme::gap + 2);
    if (const auto& names = scene.view.own_things) {
        draw_own_things(scene, body, *names);
    } else if (scene.machine.r_units().size() == 1) {
        draw_two_classes(scene, body);
    } else if (scene.machine.r_units().binary()) {
        draw_coded_classes(scene, body);
    } else {
        draw_many_classes(scene, body);
    }
    draw_recent_cards(scene, cards);
    practice_key(scene, keys[0]);
    forget_key(scene, keys[1]);
    draw_speeds(scene, speeds);
}

} // namespace mark1::ui
