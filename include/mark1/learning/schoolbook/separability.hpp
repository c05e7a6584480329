#pragma once

#include "mark1/learning/schoolbook/perceptron.hpp"

namespace mark1 {

/// Whether any straight line has the two classes of these two-input examples strictly on either
/// side.
bool line_exists(const Examples& examples);

} // namespace mark1
