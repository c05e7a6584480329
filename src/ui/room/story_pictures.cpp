#include "mark1/ui/room/story_pictures.hpp"

#include "mark1/exhibit/room/letter_machine.hpp"
#include "mark1/support/size_of.hpp"
#include "mark1/ui/room/furniture.hpp"
#include "mark1/ui/room/room.hpp"
#include "mark1/ui/widgets/instruments.hpp"

// Each is drawn on a page of 640 by 440.

namespace mark1::ui {
namespace {

constexpr Rect story_sheet{0, 0, 640, 440};
constexpr TextStyle lettering = theme::big_key.sized(28);

void oval(Canvas& canvas, Point centre, float width, float height, Colour colour) {
    canvas.ellipse(Rect::around(centre, width, height), colour, colour);
}

void draw_arrow(Canvas& canvas, Point from, float length, Colour colour) {
    const Point tip = from + Point{length, 0};
    canvas.line(from, tip - Point{14, 0}, 7, colour);
    canvas.polygon({tip, tip + Point{-20, -14}, tip + Point{-20, 14}}, colour);
}

/// For a picture of dials that are no machine's own.
Dial some_dial(int number) {
    return Dial::at((number * 7919 % 31 - 15) * 100);
}

void draw_rosenblatt(Canvas& canvas) {
    constexpr Colour hair = theme::dark_wood.mixed(theme::black, 0.45F);
    const Colour shade = theme::skin.mixed(theme::wood, 0.45F);
    std::vector<Point> jacket = bowed({40, 396}, {44, 306}, {136, 292});
    std::ranges::copy(bowed({204, 292}, {296, 306}, {300, 396}), std::back_inserter(jacket));
    canvas.polygon(jacket, theme::dark_steel, theme::rule);
    canvas.box({146, 250, 48, 60}, 12, shade);
    canvas.polygon({{138, 288}, {170, 308}, {202, 288}, {196, 350}, {170, 396}, {144, 350}},
                   theme::chalk);
    canvas.polygon(
        {{162, 308}, {178, 308}, {175, 322}, {182, 372}, {170, 396}, {158, 372}, {165, 322}},
        theme::needle);
    oval(canvas, {170, 168}, 140, 140, hair);
    for (const float side : {-1.F, 1.F}) {
        oval(canvas, {170 + side * 63, 204}, 20, 34, shade);
    }
    canvas.ellipse(Rect::around({170, 198}, 122, 158), theme::skin, theme::skin.mixed(shade, 0.4F));
    std::vector<Point> fringe = bowed({106, 180}, {104, 96}, {176, 100});
    for (const auto& part :
         {bowed({176, 100}, {238, 104}, {234, 180}), bowed({234, 180}, {220, 166}, {212, 138}),
          bowed({212, 138}, {122, 140}, {106, 180})}) {
        fringe.insert(fringe.end(), part.begin(), part.end());
    }
    canvas.polygon(fringe, hair);
    for (const float side : {-1.F, 1.F}) {
        const Point eye{170 + side * 27, 194};
        canvas.box(Rect::around(eye, 48, 38), 13, theme::print);
        canvas.box(Rect::around(eye + Point{0, 1}, 39, 28), 10,
                   theme::skin.mixed(theme::white, 0.45F));
        canvas.disc(eye + Point{4, -2}, 5.5F, theme::print);
    }
    canvas.line({164, 188}, {176, 188}, 5, theme::print);
    canvas.curve(bowed({172, 204}, {184, 228}, {166, 227}), 3, shade);
    canvas.curve(bowed({150, 243}, {170, 257}, {192, 241}), 4, theme::dark_wood);
    canvas.text({20, 400, 300, 38}, verbatim("Frank Rosenblatt"), lettering);

    canvas.disc({268, 186}, 8, theme::paper);
    canvas.disc({298, 172}, 13, theme::paper);
    for (int puff = 0; puff < 10; ++puff) {
        const Point out = towards({}, real(puff) * 36, 1);
        canvas.disc({476 + out.x * 108, 150 + out.y * 78}, 50, theme::paper);
    }
    oval(canvas, {476, 150}, 230, 170, theme::paper);
    std::vector<Point> lids = bowed({338, 160}, {378, 112}, {418, 160});
    std::ranges::copy(bowed({418, 160}, {378, 204}, {338, 160}), std::back_inserter(lids));
    canvas.polygon(lids, theme::print);
    oval(canvas, {378, 159}, 62, 36, theme::white);
    canvas.disc({378, 159}, 17, theme::second_pen);
    canvas.disc({378, 159}, 8, theme::print);
    draw_arrow(canvas, {426, 160}, 38, theme::print);
    const Colour brain = theme::classes[3];
    canvas.box({548, 190, 18, 34}, 8, brain.mixed(theme::needle, 0.4F));
    for (const Point lobe : {Point{540, 152},
                             {500, 164},
                             {512, 134},
                             {544, 124},
                             {576, 138},
                             {586, 170},
                             {556, 180},
                             {524, 180}}) {
        canvas.disc(lobe, 28, brain);
    }
    for (const Point fold : {Point{506, 160}, {532, 132}, {566, 146}, {540, 172}, {578, 176}}) {
        canvas.curve(arc(fold, 13, fold.x * 7, fold.x * 7 + 190), 3.5F,
                     brain.mixed(theme::needle, 0.6F));
    }
    canvas.text({420, 50, 60, 70}, verbatim("?"), lettering.sized(68).in(theme::needle));
}

void draw_computer(Canvas& canvas, int cabinets) {
    for (int cabinet = 0; cabinet < cabinets; ++cabinet) {
        Rect front = draw_cabinet(canvas, {14 + 148 * real(cabinet), 50, 145, 340});
        const Rect window = front.cut_top(120, 14);
        canvas.box(window, 5, theme::well);
        canvas.curve(
            bowed(window.at({0.1F, 0.4F}), window.at({0.5F, 1.35F}), window.at({0.9F, 0.4F})), 2,
            theme::copper);
        for (const float across : {0.27F, 0.73F}) {
            const Point hub = window.at({across, 0.33F});
            canvas.disc(hub, 26, theme::steel);
            for (const float degrees : {0.F, 120.F, 240.F}) {
                canvas.disc(towards(hub, degrees + across * 90, 14), 6.5F, theme::dark_wood);
            }
        }
        const Grid lamps{front, 6, 5};
        for (int lamp = 0; lamp < 30; ++lamp) {
            canvas.disc(lamps[lamp].centre(), 5,
                        (lamp * 7 + cabinet) % 5 < 2 ? theme::neon : theme::cabinet);
        }
    }
}

void draw_newspaper(Canvas& canvas) {
    draw_computer(canvas, 2);
    Rect paper{344, 26, 280, 388};
    canvas.box(paper.moved({7, 7}), 2, theme::paper_rule.mixed(theme::rim, 0.5F));
    canvas.box(paper, 2, theme::paper);
    paper = paper.inset(16, 12);
    canvas.text(paper.cut_top(78), message("It will walk and talk!"),
                {Font::heading, 29, theme::print});
    canvas.box(paper.cut_top(3, 12), 0, theme::print);
    const Rect column = paper.cut_right(70, 12);
    for (int line = 0; line < 19; ++line) {
        canvas.box(Grid{column, 1, 19, 9}[line].cut_left(line % 6 == 5 ? 40 : 70), 0,
                   theme::soft_chalk);
    }
    canvas.box(paper, 0, theme::paper_rule);
    const Point hip = paper.at({0.5F, 0.64F});
    for (const auto& [from, to] : {std::pair{Point{-14, 0}, Point{-38, 78}},
                                   {{14, 0}, {40, 74}},
                                   {{-32, -66}, {-62, -20}},
                                   {{32, -66}, {66, -104}}}) {
        canvas.line(hip + from, hip + to, 14, theme::dark_steel);
        canvas.disc(hip + to, 12, theme::print);
    }
    canvas.box(Rect::around(hip + Point{0, -38}, 72, 88), 10, theme::dark_steel, theme::rule);
    draw_dials(canvas, std::array{DialFace{hip + Point{0, -40}, some_dial(3), true}}, 26);
    canvas.line(hip + Point{0, -80}, hip + Point{0, -152}, 5, theme::print);
    canvas.disc(hip + Point{0, -154}, 7, theme::needle);
    canvas.box(Rect::around(hip + Point{0, -112}, 60, 48), 9, theme::dark_steel, theme::rule);
    canvas.disc(hip + Point{-13, -118}, 7, theme::glow);
    canvas.disc(hip + Point{13, -118}, 7, theme::glow);
    canvas.box(Rect::around(hip + Point{0, -99}, 28, 6), 3, theme::paper);
}

/// Minsky and Papert's figures: three lines, which their two ends join into one piece or two.
void draw_limits(Canvas& canvas) {
    for (const bool one_piece : {true, false}) {
        const Rect card{one_piece ? 24.F : 336.F, 22, 280, 190};
        canvas.box(card.inset(-6), 5, theme::wood, theme::dark_wood);
        canvas.box(card, 0, theme::well);
        const Rect figure = card.inset(36, 40);
        const auto bar = [&](Point from, Point to) {
            canvas.box(Rect::around(figure.at(from), 0, 0)
                           .joined(Rect::around(figure.at(to), 0, 0))
                           .inset(-8),
                       8, theme::chalk);
        };
        for (const float down : {0.F, 0.5F, 1.F}) {
            bar({0, down}, {1, down});
        }
        bar({0, 0}, {0, 0.5F});
        bar({1, 0.5F}, {1, one_piece ? 1.F : 0.F});
        canvas.text(Rect(card).moved({0, 198}).cut_top(44),
                    one_piece ? message("One piece") : message("Two pieces"), lettering);
    }
    draw_meter(canvas, Rect::around({320, 352}, 210, 150), 0, 1);
    for (const float side : {-1.F, 1.F}) {
        canvas.text(Rect::around({320 + side * 160, 350}, 80, 120), verbatim("?"),
                    lettering.sized(100).in(theme::neon));
    }
}

void draw_cat_photo(Canvas& canvas, Rect photo) {
    canvas.box(photo.inset(-7), 3, theme::paper);
    canvas.box(photo, 0, theme::negative, theme::classes[2]);
    const Point face = photo.at({0.5F, 0.56F});
    for (const float side : {-1.F, 1.F}) {
        canvas.polygon({face + Point{side * 44, -8}, face + Point{side * 42, -58},
                        face + Point{side * 6, -32}},
                       theme::copper);
    }
    oval(canvas, face, 96, 80, theme::lit_key_bottom);
    for (const float side : {-1.F, 1.F}) {
        oval(canvas, face + Point{side * 19, -8}, 19, 16, theme::lemon);
        oval(canvas, face + Point{side * 19, -8}, 6, 15, theme::print);
        for (const float down : {8.F, 22.F}) {
            canvas.line(face + Point{side * 16, 14}, face + Point{side * 56, down}, 1.6F,
                        theme::chalk);
        }
    }
    canvas.polygon({face + Point{-7, 7}, face + Point{7, 7}, face + Point{0, 16}}, theme::print);
}

void draw_layers(Canvas& canvas) {
    constexpr std::array sizes{7, 6, 6, 3};
    const auto place = [&](int layer, int unit) {
        return Point{200 + 88 * real(layer), 220 + 56 * (real(unit) - real(sizes[layer] - 1) / 2)};
    };
    std::vector<DialFace> faces;
    for (int layer = 0; layer < size_of(sizes); ++layer) {
        for (int unit = 0; unit < sizes[layer]; ++unit) {
            const bool lit = (unit * 3 + layer) % 4 < 2;
            faces.push_back({place(layer, unit), some_dial(size_of(faces)), lit});
            const Colour colour = lit ? theme::neon.faded(0.7F) : theme::rim;
            if (layer == 0) {
                canvas.line({130, 220}, place(0, unit), 1.5F, colour);
            }
            for (int next = 0; next < (layer + 1 < size_of(sizes) ? sizes[layer + 1] : 1); ++next) {
                canvas.line(place(layer, unit),
                            layer + 1 < size_of(sizes) ? place(layer + 1, next) : Point{530, 220},
                            1.5F, colour);
            }
        }
    }
    draw_dials(canvas, faces, 27);
    draw_cat_photo(canvas, {16, 156, 124, 128});
    const Rect answer = Rect::around({574, 220}, 116, 72);
    well(canvas, answer);
    canvas.text(answer.inset(5), message("A cat!"), lettering.in(theme::glow));
}

void draw_chatbot(Canvas& canvas) {
    const Machine& machine = machine_reading_a_letter().machine;
    RoomFocus focus;
    focus.follow(machine);
    draw_motor_and_dial(canvas, {0, 100, 290, 200}, machine, focus.unit());
    canvas.text({0, 392, 280, 40}, verbatim(1960), lettering);
    draw_arrow(canvas, {286, 200}, 38, theme::chalk);

    const Grid crowd{{328, 14, 312, 368}, 9, 20};
    for (int dial = 0; dial < crowd.columns * crowd.rows; ++dial) {
        const int tenths = dial * dial * 31 % 19 - 9;
        canvas.text(crowd[dial], verbatim(decimal(tenths / 10.0, 1)),
                    theme::label.sized(13).in(tenths < 0 ? theme::negative : theme::positive));
    }
    Rect phone = Rect::around(crowd.area.centre(), 172, 294);
    canvas.box(phone.inset(-5), 30, theme::steel, theme::dark_steel);
    canvas.box(phone, 25, theme::well);
    phone = phone.inset(6, 22);
    const std::array lines{message("Hello!"), message("Hello! How can I help?"),
                           message("Who came before you?"), message("The Perceptron!")};
    for (int line = 0; line < size_of(lines); ++line) {
        const bool asks = line % 2 == 0;
        const Rect bubble = Grid{phone, 1, 4, 10}[line].inset(8, 0).moved({asks ? 8.F : -8.F, 0});
        canvas.box(bubble, 16, asks ? theme::second_pen : theme::paper);
        canvas.text(bubble.inset(8, 2), lines[line],
                    lettering.sized(17).in(asks ? theme::white : theme::print));
    }
    canvas.text({328, 392, 312, 40}, message("Today"), lettering);
}

} // namespace

void draw_story_picture(Canvas& canvas, Rect window, StoryPicture picture, WirePictures& wires) {
    if (picture == StoryPicture::mark_one) {
        return RoomPicture{window, machine_reading_a_letter(), {}, wires}.draw(canvas);
    }
    canvas.box(window, 0, theme::wall_top, theme::wall_bottom);
    const Canvas::Zoom zoom(canvas, window.inset(8), story_sheet);
    const std::map<StoryPicture, void (*)(Canvas&)> painters{
        {StoryPicture::rosenblatt, draw_rosenblatt},
        {StoryPicture::computer, [](Canvas& on) { draw_computer(on, 4); }},
        {StoryPicture::newspaper, draw_newspaper},
        {StoryPicture::limits, draw_limits},
        {StoryPicture::layers, draw_layers},
        {StoryPicture::chatbot, draw_chatbot}};
    painters.at(picture)(canvas);
}

} // namespace mark1::ui
