#include "mark1/exhibit/lessons/figures/fruit_figures.hpp"

namespace mark1 {

Plot fruit_plot(std::shared_ptr<const Examples> fruits, double lowest) {
    return {.across = {message("width, cm"), lowest, 10},
            .up = {message("height, cm"), lowest, 10},
            .points = std::move(fruits),
            .markers = {Thing::orange, Thing::lemon},
            .class_names = {named("orange"), named("lemon")}};
}

MeasuredFruit fruit_in(const Examples& fruits, int row) {
    return {fruits.second_class[row] ? Thing::lemon : Thing::orange, fruits[row][0],
            fruits[row][1]};
}

PerceptronDiagram fruit_diagram(const Perceptron& perceptron, const Examples& fruits, int row,
                                double full_turn) {
    const bool lemon = fruits.second_class[row];
    const bool says_lemon = perceptron.fires(fruits[row]);
    PerceptronDiagram diagram{
        .subjects = {fruit_in(fruits, row)},
        .subject_name = lemon ? message("a lemon") : message("an orange"),
        .full_turn = full_turn,
        .answer = PerceptronDiagram::Answer{verbatim(named(says_lemon ? "lemon" : "orange")),
                                            says_lemon ? Thing::lemon : Thing::orange,
                                            verdict_of(says_lemon == lemon)},
        .threshold = perceptron.threshold};
    diagram.work_out(perceptron, {verbatim(named("width")), verbatim(named("height"))},
                     fruits[row]);
    return diagram;
}

} // namespace mark1
