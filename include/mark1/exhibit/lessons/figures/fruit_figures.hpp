#pragma once

#include "mark1/exhibit/lessons/figures/figures.hpp"

// Two lessons sort fruits. Their rows are a width and a height, and lemons are the second class.

namespace mark1 {

Plot fruit_plot(std::shared_ptr<const Examples> fruits, double lowest = 3);
MeasuredFruit fruit_in(const Examples& fruits, int row);
PerceptronDiagram fruit_diagram(const Perceptron& perceptron, const Examples& fruits, int row,
                                double full_turn);

} // namespace mark1
