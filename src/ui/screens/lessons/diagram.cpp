#include "mark1/files/text.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"
#include "mark1/ui/widgets/instruments.hpp"

// A perceptron from left to right: what is measured, inputs, dials, the sum and the answer.

namespace mark1::ui {
namespace {

Colour colour_of_weight(double weight) {
    if (weight == 0) {
        return theme::soft_chalk;
    }
    return weight > 0 ? theme::positive : theme::negative;
}

class DiagramPainter {
public:
    DiagramPainter(const FigureArea& figure_area, const PerceptronDiagram& diagram)
        : figure_area_(figure_area), canvas_(figure_area.canvas), diagram_(diagram),
          label_(type_of_size(canvas_, theme::lesson_text, 21, 12).in(theme::soft_chalk)),
          label_height_(canvas_.narrow() ? 16 : 29) {
        label_.align = Align::centre;
        Rect area = figure_area.under_title(diagram.title);
        if (!diagram.inputs.empty()) {
            working_ = area.cut_bottom(label_height_ + 2);
        }
        // On a phone, a scene is left to the figure beside this one.
        const bool with_subject =
            !diagram.subjects.empty() &&
            (!canvas_.narrow() || !diagram.subject_name.empty() || diagram.subjects.size() > 1);
        const float columns = (with_subject ? 0.9F : 0) + (diagram.inputs.empty() ? 2 : 4.2F);
        const float column = area.width / columns;
        subject_ = area.cut_left(with_subject ? 0.9F * column : 0);
        answer_ = area.cut_right(column);
        sum_ = area.cut_right(column);
        dials_ = area.cut_right(area.width / 2);
        inputs_ = area;
        const float rows = real(std::max(1, size_of(diagram.inputs)));
        pitch_ = std::min(area.height / rows, column * 1.25F);
        radius_ = std::min((pitch_ - label_height_) / 2 - 1, column * 0.34F);
        sum_radius_ = std::min(column * 0.34F, (area.height - 4 * label_height_) / 2);
        sum_radius_ = std::max(sum_radius_, 15.F);
    }

    void draw() const {
        canvas_.line(sum_.centre(), answer_.centre(), 3, theme::rim);
        for (int input = 0; input < size_of(diagram_.inputs); ++input) {
            draw_wires(input);
        }
        for (int input = 0; input < size_of(diagram_.inputs); ++input) {
            draw_input(input);
            draw_dial(input);
        }
        draw_subjects();
        draw_sum();
        draw_answer();
        if (!diagram_.working.empty()) {
            canvas_.text(working_, diagram_.working,
                         type_of_size(canvas_, theme::lesson_label, 24, 13));
        }
    }

private:
    [[nodiscard]] Point place_in(Rect column, int input) const {
        const float from_middle = real(input) - real(diagram_.inputs.size() - 1) / 2;
        return canvas_.snapped(
            column.centre() +
            Point{0, from_middle * pitch_ + (diagram_.inputs.size() > 1 ? label_height_ / 2 : 0)});
    }

    [[nodiscard]] Rect subject_place(int subject) const {
        return Grid{subject_.inset(subject_.width * 0.04F, label_height_), 1,
                    size_of(diagram_.subjects)}[subject]
            .inset(diagram_.subjects.size() > 1 ? subject_.width * 0.18F : 0, 0)
            .fit();
    }

    void label_above(Rect column, Point centre, float radius, const Message& words,
                     TextStyle style) const {
        canvas_.text(
            {column.x - 2, centre.y - radius - label_height_, column.width + 4, label_height_},
            words, style);
    }

    void draw_number(Point centre, float radius, const Message& number) const {
        canvas_.disc(centre, radius, theme::paper);
        const float size =
            std::min(radius * 0.85F,
                     radius * 2.9F / real(to_code_points(canvas_.translated(number)).size()));
        canvas_.text(
            Rect::around(centre, 3 * radius, 2 * radius), number,
            type_of_size(canvas_, theme::lesson_label, size, std::max(least_type_size, size))
                .in(theme::print));
    }

    void draw_wires(int place) const {
        const PerceptronDiagram::Input& input = diagram_.inputs[place];
        const float thin = canvas_.narrow() ? 2 : 3;
        for (int subject = 0; subject < size_of(diagram_.subjects) && input.lit_where; ++subject) {
            canvas_.line(subject_place(subject).centre(), place_in(inputs_, place), thin,
                         theme::rim);
        }
        canvas_.line(place_in(inputs_, place), place_in(dials_, place), thin, theme::rim);
        canvas_.line(
            place_in(dials_, place), sum_.centre(),
            thin * (1 + 1.5F * std::min(1.F, real(std::abs(input.weight) / diagram_.full_turn))),
            input.weight * input.value == 0 ? theme::rim : colour_of_weight(input.weight));
    }

    void draw_input(int place) const {
        const PerceptronDiagram::Input& input = diagram_.inputs[place];
        const Point centre = place_in(inputs_, place);
        const Rect square = Rect::around(centre, 2 * radius_, 2 * radius_);
        if (input.lit_where) {
            // Wires pass behind its name.
            canvas_.box(Rect::around(centre - Point{0, radius_ + label_height_ / 2},
                                     canvas_.width_of(input.name, label_) + 4, label_height_),
                        0, theme::well);
        }
        label_above(inputs_, centre, radius_, input.name, label_);
        if (input.lit_where) {
            draw_small_plot(canvas_, square, *input.lit_where);
        } else if (input.picture) {
            draw_illustration(canvas_, square, *input.picture);
        }
        const bool beside_picture = input.lit_where || input.picture;
        const float small = std::max(9.F, radius_ * 0.42F);
        draw_number(beside_picture ? centre + Point{radius_ + small * 0.8F, 0} : centre,
                    beside_picture ? small : radius_ * 0.86F, verbatim(decimal(input.value)));
    }

    void draw_dial(int place) const {
        const PerceptronDiagram::Input& input = diagram_.inputs[place];
        const Point centre = place_in(dials_, place);
        const double turn = input.weight / diagram_.full_turn;
        if (diagram_.motors_running) {
            const Point hub = towards(centre, 235, radius_ * 1.02F);
            for (int tooth = 0; tooth < 4; ++tooth) {
                const float degrees = 45 * real(tooth) - 600 * real(turn);
                canvas_.line(towards(hub, degrees, radius_ * 0.3F),
                             towards(hub, degrees, -radius_ * 0.3F), radius_ * 0.13F,
                             theme::dark_brass);
            }
            canvas_.disc(hub, radius_ * 0.25F, theme::brass);
        }
        draw_weight_dial(canvas_, centre, radius_ * 0.96F, turn, input.value != 0);
        label_above(
            dials_, centre, radius_,
            input.dial_name.value_or(message("weight {1}", with_sign(input.weight))),
            type_of_size(canvas_, theme::lesson_label, 22, 12).in(colour_of_weight(input.weight)));
        if (diagram_.turn && 2 * radius_ >= theme::finger) {
            const auto turn_to = [set = diagram_.turn, place, centre,
                                  full_turn = diagram_.full_turn](Point at) {
                set(place, full_turn *
                               std::clamp(degrees_of(at - centre) / Dial::stop_degrees, -1.F, 1.F));
            };
            figure_area_.controls.add({.id = "dial " + std::to_string(place),
                                       .area = Rect::around(centre, 2 * radius_, 2 * radius_),
                                       .press = turn_to,
                                       .drag = turn_to,
                                       .takes_focus = false});
        }
    }

    void draw_subjects() const {
        for (int subject = 0; subject < size_of(diagram_.subjects) && subject_.width > 0;
             ++subject) {
            draw_illustration(canvas_, subject_place(subject), diagram_.subjects[subject]);
            if (diagram_.subjects.size() > 1) {
                const Rect place = subject_place(subject);
                label_above(subject_, place.centre(), place.height / 2,
                            formula(subject == 0 ? "A" : "B"), label_);
            }
        }
        if (!diagram_.subject_name.empty()) {
            canvas_.text({subject_.x, subject_place(0).bottom(), subject_.width, 2 * label_height_},
                         diagram_.subject_name, label_, Hang::from_top);
        }
    }

    void draw_sum() const {
        const Point centre = sum_.centre();
        label_above(sum_, centre, sum_radius_, message("sum"), label_);
        draw_number(centre, sum_radius_,
                    diagram_.sum ? verbatim(decimal(*diagram_.sum)) : formula("?"));
        if (diagram_.threshold) {
            canvas_.text({sum_.x, centre.y + sum_radius_ + 3, sum_.width, 2 * label_height_},
                         message("above {1}?", decimal(*diagram_.threshold)),
                         label_.in(theme::chalk), Hang::from_top);
        }
    }

    void draw_answer() const {
        const float width = answer_.width * (canvas_.narrow() ? 0.98F : 0.88F);
        const Rect box = Rect::around(answer_.centre(), width,
                                      std::min(width, answer_.height - 2 * label_height_));
        label_above(answer_, box.centre(), box.height / 2 + 2, message("it says"), label_);
        const PerceptronDiagram::Answer answer =
            diagram_.answer.value_or(PerceptronDiagram::Answer{formula("?")});
        const std::array colours{theme::rim, theme::classes[2], theme::fault};
        const Colour colour = colours[static_cast<int>(answer.verdict)];
        canvas_.box(box, 8, colour);
        canvas_.box(box.inset(2), 6, theme::key_bottom);
        Rect inside = box.inset(3);
        if (answer.thing) {
            draw_thing(canvas_, inside.cut_top(inside.height - label_height_).inset(2),
                       *answer.thing);
        }
        canvas_.text(inside, answer.words,
                     type_of_size(canvas_, theme::lesson_label, answer.thing ? 22 : 30,
                                  answer.thing ? 12 : 15));
        if (answer.verdict != Verdict::none) {
            canvas_.text({answer_.x, box.bottom() + 1, answer_.width, label_height_},
                         answer.verdict == Verdict::right ? message("✓ right") : message("✗ wrong"),
                         type_of_size(canvas_, theme::lesson_label, 22, 12).in(colour));
        }
    }

    const FigureArea& figure_area_;
    Canvas& canvas_;
    const PerceptronDiagram& diagram_;
    TextStyle label_;
    float label_height_;
    Rect subject_;
    Rect inputs_;
    Rect dials_;
    Rect sum_;
    Rect answer_;
    Rect working_;
    float pitch_ = 0;
    float radius_ = 0;
    float sum_radius_ = 0;
};

} // namespace

void draw_figure(const FigureArea& figure_area, const PerceptronDiagram& diagram) {
    DiagramPainter(figure_area, diagram).draw();
}

} // namespace mark1::ui
