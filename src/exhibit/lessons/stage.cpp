#include "mark1/exhibit/lessons/stage.hpp"

#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {

void Slider::move_to(double wanted) const {
    // Dividing by the inverse gives the double nearest to 0.3, where multiplying by 0.1 does not.
    set(std::clamp(std::round(wanted / step) / (1 / step), low, high));
}

void Slider::move_to_typed(const std::string& typed) const {
    if (const auto number = parse_number(trimmed(typed))) {
        move_to(*number);
    }
}

} // namespace mark1
