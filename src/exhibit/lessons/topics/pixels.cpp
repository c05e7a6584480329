#include "mark1/exhibit/lessons/figures/lemon_photo.hpp"
#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

#include <algorithm>

namespace mark1 {
namespace {

class Pixels final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {draw_a_t(), zoom_in(), count_the_numbers()};
    }

private:
    using Tone = CellGrid::Tone;
    using SmallPicture = std::array<double, 25>;
    static constexpr SmallPicture letter_t{1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1,
                                           0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0};
    static constexpr double closest = 4;

    LessonStep draw_a_t() {
        return {
            .text = message(
                "A computer cannot see. It cuts a picture into small squares, called pixels, and "
                "gets one number for each. Here a black pixel is 1, and a white pixel is 0."),
            .goal = message("Draw a T: fill the top row and the middle column."),
            .hint = message("Drag along the top row, and then down the middle. To erase a pixel, "
                            "just touch it."),
            .finding = message("Your T is 25 numbers, and the computer gets nothing else. The Mark "
                               "I did the same with 400 light sensors, 20 by 20. Its letters were "
                               "white on black, so it got a 1 wherever the letter lit a sensor."),
            .set_up = [this] { black_ = {}; },
            .stage = [this] { return small_picture(); },
            .goal_met = [this] { return black_ == letter_t; },
            .solve = [this] { black_ = letter_t; }};
    }

    LessonStep zoom_in() {
        return {
            .text = message("A colour picture is made of pixels too. The frame shows which part of "
                            "it is enlarged."),
            .bet = Bet{message("How many numbers does one colour pixel need?"),
                       {message("One"), message("Three"), message("A hundred")},
                       1},
            .goal = message("Zoom in until you can read the numbers. You can drag the frame, too."),
            .hint = message("Push “Zoom” all the way to the right."),
            .finding = message(
                "Each pixel is three numbers from 0 to 255. They say how much red (R), green (G) "
                "and blue (B) light it has. Yellow is a lot of red and green, with little blue."),
            .set_up = [this] { zoom_ = 1; },
            .stage = [this] { return colour_picture(); },
            .goal_met = [this] { return zoom_ == closest; },
            .solve = [this] { zoom_ = closest; }};
    }

    LessonStep count_the_numbers() {
        return {
            .text = message(
                "This is how the Mark I would see the lemon. Teachable Machine, a website where "
                "you can train an AI, uses colour pictures that are 224 pixels wide and high."),
            .bet = Bet{message("How many numbers is one such picture?"),
                       {message("About 15 000"), message("About 150 000"),
                        message("About 15 million")},
                       1},
            .goal = message("Make the second picture 224 pixels wide, and in colour."),
            .hint = message("Push “Width” all the way to the right, and press “Colour”."),
            .finding = message("That is {1} numbers, against the Mark I's 400. A machine needs at "
                               "least one dial for each, to say how much it matters. Nobody could "
                               "set so many by hand, so we let the machine train itself.",
                               decimal(3 * lemon_photo_side * lemon_photo_side)),
            .set_up = [this] { resize(Retina::side, false); },
            .stage = [this] { return sizes(); },
            .goal_met = [this] { return side_ == lemon_photo_side && colour_; },
            .solve = [this] { resize(lemon_photo_side, true); }};
    }

    Stage small_picture() {
        CellGrid picture{message("What you see"), 5};
        CellGrid numbers{message("What the computer gets"), 5};
        picture.let_paint(black_, pressed_);
        numbers.let_paint(black_, pressed_);
        for (const double pixel : black_) {
            picture.cells.push_back({pixel > 0 ? Tone::ink : Tone::paper});
            numbers.cells.push_back(
                {pixel > 0 ? Tone::positive : Tone::paper, verbatim(decimal(pixel))});
        }
        return {.figures = {picture, numbers}};
    }

    Stage colour_picture() {
        const int window = std::array{40, 18, 8, 3}[static_cast<int>(zoom_) - 1];
        const int left =
            std::clamp(looked_at_ % lemon_photo_side - window / 2, 0, lemon_photo_side - window);
        const int top =
            std::clamp(looked_at_ / lemon_photo_side - window / 2, 0, lemon_photo_side - window);
        CellGrid close_up{message("{1} by {1} of its pixels", window), window};
        for (int cell = 0; cell < window * window; ++cell) {
            const Raster::Pixel colour =
                lemon_photo().row(top + cell / window)[left + cell % window];
            close_up.cells.push_back({Tone::colour,
                                      zoom_ == closest ? formula("R\u00a0{1} G\u00a0{2} B\u00a0{3}",
                                                                 colour[0], colour[1], colour[2])
                                                       : Message{},
                                      colour});
        }
        if (!photo_) {
            photo_ = std::make_shared<const Raster>(lemon_photo());
        }
        return {.figures = {ColourPicture{message("A colour picture"), photo_,
                                          PhotoBox{left, top, window, window},
                                          [this](int pixel) { looked_at_ = pixel; }},
                            close_up},
                .sliders = {slider("zoom", message("Zoom"), zoom_, 1, closest, 1)}};
    }

    void resize(int side, bool colour) {
        side_ = side;
        colour_ = colour;
        resized_ = std::make_shared<const Raster>(coarse_lemon_photo(side, colour));
        if (!on_the_retina_) {
            on_the_retina_ =
                std::make_shared<const Raster>(coarse_lemon_photo(Retina::side, false));
        }
    }

    Stage sizes() {
        const double pixels = side_ * side_;
        const auto set_side = [this](double side) { resize(static_cast<int>(side), colour_); };
        return {.figures = {ColourPicture{message("The Mark I: 400 numbers"), on_the_retina_},
                            ColourPicture{message("The same lemon"), resized_}},
                .sliders = {{"side", message("Width"), static_cast<double>(side_), 4,
                             lemon_photo_side, 4, set_side}},
                .buttons = {{"colour", message("Colour"), [this] { resize(side_, !colour_); },
                             colour_}},
                .reading = colour_
                               ? message("{1} × {1} pixels × 3 colours = {2} numbers", side_,
                                         decimal(3 * pixels))
                               : message("{1} × {1} pixels = {2} numbers", side_, decimal(pixels))};
    }

    SmallPicture black_{};
    int pressed_ = 0;
    double zoom_ = 1;
    int looked_at_ = 76 * lemon_photo_side + 129; ///< Where lemon, leaf and cloth meet.
    int side_ = Retina::side;
    bool colour_ = false;
    std::shared_ptr<const Raster> photo_;
    std::shared_ptr<const Raster> on_the_retina_;
    std::shared_ptr<const Raster> resized_;
};

} // namespace

std::unique_ptr<Lesson> pixels_lesson() {
    return std::make_unique<Pixels>();
}

} // namespace mark1
