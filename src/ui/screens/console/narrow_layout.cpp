#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

// The console in an upright window: three plates, one above the other. Whatever needs more room
// than they have gets a page of its own, over a small pad, retina and answer.

namespace mark1::ui {
namespace {

constexpr float narrow_gap = theme::narrow_gap;
constexpr float key_pitch = theme::finger + narrow_gap;
constexpr float keys_column = 3 * key_pitch - narrow_gap;
constexpr float narrow_heading = 26;
/// What a plate takes beyond its contents, with the seam to the next.
constexpr float plate_margins = 2 * theme::narrow_padding + narrow_gap;

Rect narrow_plate(Canvas& canvas, Rect area) {
    plate(canvas, area);
    return area.inset(theme::narrow_padding);
}

/// How many Teach keys go in a row.
int teach_columns(const Scene& scene) {
    const int classes = size_of(scene.learner().classes);
    float widest = 0;
    for (int label = 0; label < classes; ++label) {
        widest =
            std::max(widest, scene.canvas.width_of(verbatim(scene.class_name(label)), theme::key));
    }
    const int most = widest < theme::finger - 10 ? 7 : 4;
    return classes <= 3 ? classes : std::min(most, (classes + 1) / 2);
}

void draw_teach_keys(const Scene& scene, const Grid& keys) {
    const int classes = size_of(scene.learner().classes);
    const int places = keys.columns * keys.rows;
    const int per_page = std::max(1, classes > places ? places - 1 : places);
    const int page = scene.view.teach_page % std::max(1, (classes + per_page - 1) / per_page);
    for (int label = page * per_page; label < std::min(classes, (page + 1) * per_page); ++label) {
        teach_key(scene, keys[label % per_page], label,
                  classes == 2 ? theme::big_key.sized(24) : theme::key.sized(17));
    }
    if (classes > places) {
        key(scene, "more classes", keys[per_page], verbatim("→"),
            [&view = scene.view, page] { view.teach_page = page + 1; }, {.lit = true});
    }
}

void draw_card_plate(const Scene& scene, Rect area) {
    constexpr float gap = narrow_gap + 2;
    const bool has_camera = scene.live_card != nullptr;
    const Grid row{has_camera ? area.cut_bottom(theme::finger, gap) : Rect{}, 4, 1, narrow_gap};
    draw_pad(scene, area.cut_left(std::min(area.height, area.width - 100), gap).fit());
    if (has_camera) {
        draw_card_keys(scene, row);
        camera_key(scene, row[3]);
        if (scene.console.pad().photo()) {
            draw_beside_pad(scene, area.cut_top((area.height - gap) / 2, gap).fit());
        }
    } else if (area.height < keys_column + 40) {
        draw_card_keys(scene, {area.cut_right(84, gap), 1, 3, narrow_gap});
    } else if (area.width > 195) {
        draw_card_keys(scene, {area.cut_bottom(theme::finger, gap), 3, 1, narrow_gap});
    } else {
        draw_card_keys(scene, {area.cut_bottom(keys_column, gap), 1, 3, narrow_gap});
    }
    draw_retina(scene, area.fit());
}

void draw_training_keys(const Scene& scene, Rect row) {
    practice_key(scene, row.cut_right(106, narrow_gap));
    if (scene.console.trains_itself() || scene.console.queue().pace().paused()) {
        draw_speeds(scene, row);
    } else {
        own_things_key(scene, row);
    }
}

/// The answer with its meter and the key that explains it, side by side or one above the other.
void draw_response(const Scene& scene, Rect area) {
    constexpr float meter_height = 11;
    const bool in_row = area.width > 200;
    Rect beside = in_row ? area.cut_right(106, narrow_gap + 2) : Rect{};
    Rect& keys = in_row ? beside : area;
    const bool one_meter = scene.machine.r_units().size() == 1;
    if (in_row || area.height > (one_meter ? 115.F : 100.F)) {
        why_key(scene,
                keys.cut_bottom(in_row && !one_meter ? keys.height : theme::finger, narrow_gap));
    }
    if (one_meter && (in_row || area.height > 62)) {
        draw_edge_meter(scene.canvas, keys.cut_bottom(meter_height, narrow_gap),
                        deflection(scene.machine.meter(0), scene.learner().firm_lead()));
    }
    draw_answer(scene, area);
}

std::array<Rect, 3> draw_three_plates(const Scene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    const int columns = teach_columns(scene);
    const int rows = size_of(scene.learner().classes) > columns ? 2 : 1;
    const float keys_height = rows == 1 ? 50 : 2 * key_pitch - narrow_gap;
    // With height to spare, the plates get their headings, and the answer a row of its own.
    constexpr float answer_height = 70;
    const bool tall = area.height - keys_height > 630;
    const float heading = tall ? narrow_heading : 0;
    const float teach_height =
        heading + (tall ? answer_height + narrow_gap + 2 : 0) + keys_height + key_pitch;
    const float shared = area.height - teach_height - 2 * heading - 3 * plate_margins + narrow_gap;
    // A lesson leaves so little that the retina goes between the pad and its keys.
    const float pad_side = area.height < 480 && scene.live_card == nullptr
                               ? keys_column
                               : std::min(area.width - (scene.live_card != nullptr ? 90.F : 126.F),
                                          std::max(shared * 0.7F, 232.F));

    const Rect card_plate =
        area.cut_top(heading + pad_side + 2 * theme::narrow_padding, narrow_gap);
    const Rect teach_plate = area.cut_bottom(teach_height + 2 * theme::narrow_padding, narrow_gap);
    const auto headed = [&](Rect place, int number, const Message& words) {
        Rect body = narrow_plate(canvas, place);
        if (tall) {
            numbered_heading(canvas, body.cut_top(heading).moved({0, -3}), number, words);
        }
        return body;
    };
    draw_card_plate(scene, headed(card_plate, 1, message("Draw")));

    Rect dials = headed(area, 2, content_of(MiddleView::dials).heading);
    Rect teach = headed(teach_plate, 3, message("Teach"));
    const Rect answer =
        tall ? teach.cut_top(answer_height, narrow_gap + 2) : dials.cut_right(130, narrow_gap + 2);
    well(canvas, dials);
    draw_bay(scene, dials);
    draw_response(scene, answer);
    draw_teach_keys(scene, {teach.cut_top(keys_height, narrow_gap), columns, rows, narrow_gap});
    draw_training_keys(scene, teach);
    return {card_plate, area, teach_plate};
}

/// The dials with the drawer or an inspector below them, as far as there is room for both.
void draw_dials_page(const Scene& scene, Rect body) {
    const float wanted = scene.view.drawer_open ? 360 : 256;
    constexpr float least_bay = 90;
    if (body.height - wanted > least_bay) {
        Rect bay = body.cut_top(body.height - wanted - narrow_gap - 2, narrow_gap + 2);
        well(scene.canvas, bay);
        draw_bay(scene, bay);
    }
    draw_under_dials(scene, body);
}

void draw_page(const Scene& scene, Rect body) {
    const View& view = scene.view;
    if (view.own_things) {
        // At the top, where an on-screen keyboard does not cover the fields.
        draw_own_things(scene, body.inset(theme::gap, 0).cut_top(340), *view.own_things);
        return;
    }
    if (view.middle == MiddleView::dials && !view.drawer_open) {
        draw_dials_page(scene, body);
        return;
    }
    Rect top = body.cut_top(theme::finger, narrow_gap + 2);
    const Rect back = top.cut_right(132, narrow_gap);
    const MiddleContent content = content_of(view.middle);
    scene.canvas.text(top.inset(4, 0),
                      view.middle == MiddleView::dials ? message("More controls") : content.heading,
                      theme::heading);
    if (view.middle == MiddleView::dials) {
        key(scene, "drawer", back, message("Close"), scene.action(&View::toggle_drawer));
        draw_dials_page(scene, body);
    } else {
        draw_middle_keys(scene, back);
        well(scene.canvas, body);
        content.draw(scene, body);
    }
}

} // namespace

std::array<Rect, 3> draw_narrow_panels(const Scene& scene, Rect area) {
    if (!scene.view.has_page_open()) {
        return draw_three_plates(scene, area);
    }
    const float side = area.height > 600 ? 108 : 96;
    const Rect foot = area.cut_bottom(side + 2 * theme::narrow_padding, narrow_gap);
    draw_page(scene, narrow_plate(scene.canvas, area));
    Rect row = narrow_plate(scene.canvas, foot);
    draw_pad(scene, row.cut_left(side, narrow_gap + 2));
    draw_retina(scene, row.cut_left(side, narrow_gap + 2));
    draw_answer(scene, row);
    return {foot, area, foot};
}

Grid draw_narrow_menu(const Scene& scene) {
    const bool banks = banks_of(scene.machine) > 1 && scene.view.middle == MiddleView::dials;
    Rect room = dialog(scene, {420, 648}, message("Menu"), message("Close"),
                       [&view = scene.view] { view.menu = false; });
    const Grid program_keys{room.cut_top(4 * key_pitch - narrow_gap, theme::padding), 2, 4,
                            narrow_gap};
    draw_framing_switch(scene, room.cut_bottom(theme::finger));
    draw_speeds(scene, room.cut_bottom(theme::finger, narrow_gap));
    const Grid keys{room.cut_bottom(theme::finger, theme::gap), 3, 1, narrow_gap};
    room_key(scene, keys[2]);
    practice_key(scene, keys[0]);
    forget_key(scene, keys[1]);
    draw_recent_cards(scene, room.cut_bottom(theme::line_height + 52, narrow_gap));
    if (banks) {
        draw_middle_keys(scene, room.cut_bottom(theme::finger, narrow_gap));
    }
    draw_curve(scene.canvas, room, scene.learner().curve);
    return program_keys;
}

} // namespace mark1::ui
