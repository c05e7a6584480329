#include "mark1/exhibit/lessons/stage.hpp"

#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {

CellGrid CellGrid::table(Message title, const std::vector<Message>& headings) {
    CellGrid grid{.title = std::move(title), .columns = size_of(headings), .is_table = true};
    for (const Message& heading : headings) {
        grid.cells.push_back({Tone::heading, heading});
    }
    return grid;
}

CellGrid CellGrid::of(Message title, const Retina& retina) {
    CellGrid grid{std::move(title), Retina::side};
    for (int cell = 0; cell < Retina::cells; ++cell) {
        grid.cells.push_back({retina.lit(cell) ? Tone::lit : Tone::dark});
    }
    return grid;
}

bool Plot::gets_wrong(int row) const {
    return boundary && boundary->fires((*points)[row]) != points->second_class[row];
}

std::optional<int> Plot::point_near(Spot spot) const {
    double nearest = 0.035;
    std::optional<int> found;
    for (int row = 0; points && row < points->size(); ++row) {
        const double distance =
            std::hypot(((*points)[row][0] - spot.x) / (across.high - across.low),
                       ((*points)[row][1] - spot.y) / (up.high - up.low));
        if (distance < nearest) {
            nearest = distance;
            found = row;
        }
    }
    return found;
}

void Slider::move_to(double wanted) const {
    // Dividing by the inverse gives the double nearest to 0.3, where multiplying by 0.1 does not.
    set(std::clamp(std::round(wanted / step) / (1 / step), low, high));
}

void Slider::move_to_typed(const std::string& typed) const {
    const char mark = typed.find(',') == std::string::npos ? '.' : ',';
    if (const auto number = parse_number(trimmed(typed), mark)) {
        move_to(*number);
    }
}

} // namespace mark1
