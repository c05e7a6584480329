#include "mark1/exhibit/lessons/lesson.hpp"

#include <algorithm>
#include <bitset>

namespace mark1 {
namespace {

using Tone = CellGrid::Tone;

class Pixels final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {draw_a_t(), zoom_in(), count_the_numbers()};
    }

private:
    static constexpr std::bitset<25> letter_t{0b00100'00100'00100'00100'11111};
    static constexpr double closest = 4;

    LessonStep draw_a_t() {
        return {.text = message(
                    "A computer does not see a picture. It gets a number for each pixel. Here "
                    "black is 1 and white is 0. On the machine it is the same: ink is lit is 1."),
                .goal = message("Draw a T: the top row and the middle column."),
                .hint = message("Touch a pixel to flip it. A T has nine 1s."),
                .set_up = [this] { black_.reset(); },
                .stage = [this] { return small_picture(); },
                .goal_met = [this] { return black_ == letter_t; },
                .solve = [this] { black_ = letter_t; }};
    }

    LessonStep zoom_in() {
        return {.text = message(
                    "A colour picture is numbers too, but three for each pixel: how much red, "
                    "green and blue, from 0 to 255. Touch the picture to look somewhere else."),
                .goal = message("Zoom in until you can read the numbers."),
                .hint = message("Push the zoom all the way to the right."),
                .set_up = [this] { zoom_ = 1; },
                .stage = [this] { return colour_picture(); },
                .goal_met = [this] { return zoom_ == closest; },
                .solve = [this] { zoom_ = closest; }};
    }

    LessonStep count_the_numbers() {
        return {.text = message("Each number needs a weight of its own. Teachable Machine, which "
                                "you may have tried, uses colour pictures of 224 by 224. Nobody "
                                "sets that many weights by hand, so we train the machine."),
                .goal = message("Make the picture as large as Teachable Machine's, in colour."),
                .hint = message("Set the side to 224, and press “Colour”."),
                .set_up =
                    [this] {
                        side_ = Retina::side;
                        colour_ = false;
                    },
                .stage = [this] { return sizes(); },
                .goal_met = [this] { return side_ == ColourPicture::side && colour_; },
                .solve =
                    [this] {
                        side_ = ColourPicture::side;
                        colour_ = true;
                    }};
    }

    Stage small_picture() {
        const auto flip = [this](int cell) { black_.flip(cell); };
        CellGrid picture{message("What you see"), 5, {}, flip};
        CellGrid numbers{message("What the computer gets"), 5, {}, flip};
        for (int cell = 0; cell < size_of(black_); ++cell) {
            picture.cells.push_back({black_[cell] ? Tone::ink : Tone::paper});
            numbers.cells.push_back(
                {black_[cell] ? Tone::positive : Tone::paper, verbatim(black_[cell] ? 1 : 0)});
        }
        return {.figures = {picture, numbers},
                .arithmetic = {message("5 × 5 = {1} numbers. Ones: {2}. Zeros: {3}.", black_.size(),
                                       black_.count(), black_.size() - black_.count())}};
    }

    Stage colour_picture() {
        const int window = std::array{48, 20, 8, 3}[static_cast<int>(zoom_) - 1];
        const int left = std::clamp(x_ - window / 2, 0, ColourPicture::side - window);
        const int top = std::clamp(y_ - window / 2, 0, ColourPicture::side - window);
        CellGrid close_up{message("{1} × {1} pixels of it", window), window};
        for (int cell = 0; cell < window * window; ++cell) {
            const Rgb colour = ColourPicture::pixel(left + cell % window, top + cell / window);
            close_up.cells.push_back({Tone::colour,
                                      zoom_ == closest ? formula("R\u00a0{1} G\u00a0{2} B\u00a0{3}",
                                                                 colour[0], colour[1], colour[2])
                                                       : Message{},
                                      colour});
        }
        const Rgb middle = ColourPicture::pixel(left + window / 2, top + window / 2);
        const auto look_at = [this](int x, int y) { std::tie(x_, y_) = std::pair{x, y}; };
        return {.figures = {ColourPicture{message("A colour picture"), left, top, window, look_at},
                            close_up},
                .sliders = {slider("zoom", message("Zoom"), zoom_, 1, closest, 1)},
                .arithmetic = {message("The middle pixel: red {1}, green {2}, blue {3}.", middle[0],
                                       middle[1], middle[2])}};
    }

    Stage sizes() {
        const auto square = [](double side, Plot::Curve::Pen pen) {
            return Plot::Curve{{{0, side}, {side, side}, {side, 0}}, pen};
        };
        const Plot plot{.title = message("Your picture, and the Mark I's retina"),
                        .across = {message("pixels"), 0, 250},
                        .up = {message("pixels"), 0, 250},
                        .curves = {square(Retina::side, Plot::Curve::Pen::blue),
                                   square(side_, Plot::Curve::Pen::bold)},
                        .labels = {{{52, 10}, message("retina")}}};
        const int each = colour_ ? 3 : 1;
        return {.figures = {plot},
                .sliders = {slider("side", message("Side"), side_, 5, ColourPicture::side, 1)},
                .buttons = {{"colour", message("Colour"), [this] { colour_ = !colour_; }, colour_}},
                .arithmetic = {
                    message("Pixels: {1} × {1} = {2}", decimal(side_), decimal(side_ * side_)),
                    message("Numbers: {1} × {2} = {3}", decimal(side_ * side_), each,
                            decimal(side_ * side_ * each)),
                    message("The retina has {1}.", Retina::cells)}};
    }

    std::bitset<25> black_;
    double zoom_ = 1;
    int x_ = 129;
    int y_ = 76;
    double side_ = Retina::side;
    bool colour_ = false;
};

} // namespace

std::unique_ptr<Lesson> pixels_lesson() {
    return std::make_unique<Pixels>();
}

} // namespace mark1
