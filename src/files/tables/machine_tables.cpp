#include "mark1/files/tables/machine_tables.hpp"

#include "mark1/learning/cards.hpp"

namespace mark1 {

std::string dials_csv(const Learner& learner, CsvStyle style) {
    const Machine& machine = learner.machine;
    std::vector<std::string> meanings(machine.r_units().size());
    for (int r_unit = 0; r_unit < machine.r_units().size(); ++r_unit) {
        meanings[r_unit] = csv_text(listed(learner.classes_favoured_by(r_unit)));
    }
    std::ostringstream out = begin_csv("unit,r_unit,positive_means,dial,volts", 3, style);
    const char next = style.separator();
    for (int unit = 0; unit < machine.plugboard().size(); ++unit) {
        const int r_unit = machine.r_units().fed_by(unit);
        const Dial dial = machine.dials().dial(unit);
        out << unit + 1 << next << r_unit + 1 << next << meanings[r_unit] << next << dial.position()
            << next << dial.travel() * Dial::stop_volts << "\r\n";
    }
    return out.str();
}

std::string curve_csv(const LearningCurve& curve, CsvStyle style) {
    std::ostringstream out = begin_csv("cards,share_right", 4, style);
    for (int point = 0; point < size_of(curve.points); ++point) {
        out << (point + 1) * curve.cards_per_point << style.separator()
            << double{1} * curve.points[point] / LearningCurve::all_right << "\r\n";
    }
    return out.str();
}

} // namespace mark1
