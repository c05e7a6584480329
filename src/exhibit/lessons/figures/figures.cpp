#include "mark1/exhibit/lessons/figures/figures.hpp"

namespace mark1 {

void CellGrid::let_paint(std::span<double> pixels, int& pressed) {
    touch = [pixels, &pressed](int cell) {
        pressed = cell;
        pixels[cell] = 1 - pixels[cell];
    };
    drag = [pixels, &pressed](int cell) {
        if (cell != pressed) {
            pixels[pressed] = pixels[cell] = 1;
        }
    };
}

void PerceptronDiagram::work_out(const Perceptron& perceptron, const std::vector<Message>& names,
                                 std::span<const double> values) {
    // TRANSLATORS: write these with the sign for "times" that your schools use.
    const std::array workings{message("{2} × {3} = {1}"), message("{2} × {3} + {4} × {5} = {1}"),
                              message("{2} × {3} + {4} × {5} + {6} × {7} = {1}")};
    const double total = perceptron.sum(values);
    sum = total;
    working = workings.at(values.size() - 1);
    working.arguments = {decimal(total)};
    for (std::size_t input = 0; input < values.size(); ++input) {
        inputs.push_back({names[input], values[input], perceptron.weights[input]});
        working.arguments.insert(working.arguments.end(),
                                 {factor(values[input]), factor(perceptron.weights[input])});
    }
}

void PerceptronDiagram::hide_result() {
    sum.reset();
    answer.reset();
    working = {};
}

Argument with_sign(double number) {
    Argument argument = decimal(number);
    if (number > 0 && argument.text != "0") {
        argument.text.insert(argument.text.begin(), '+');
    }
    return argument;
}

} // namespace mark1
