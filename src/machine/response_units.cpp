#include "mark1/machine/response_units.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace mark1 {

int ResponseUnits::needed_for(int classes, Coding coding) {
    return classes == 2 || coding == Coding::binary
               ? static_cast<int>(std::bit_width(static_cast<unsigned>(classes - 1)))
               : classes;
}

ResponseUnits ResponseUnits::sharing(int a_units, int classes, Coding coding) {
    const int count = needed_for(classes, coding);
    std::vector<int> bounds{0};
    for (int r_unit = 1; r_unit <= count; ++r_unit) {
        bounds.push_back(r_unit * a_units / count);
    }
    return {std::move(bounds), classes};
}

int ResponseUnits::fed_by(int a_unit) const {
    return static_cast<int>(std::ranges::upper_bound(bounds_, a_unit) - bounds_.begin()) - 1;
}

Response ResponseUnits::spell(const Potentiometers& dials, Activity activity) const {
    int code = 0;
    int weakest = 0;
    std::int64_t lead = std::numeric_limits<std::int64_t>::max();
    for (int digit = 0; digit < size(); ++digit) {
        const std::int64_t sum = dials.sum(activity, source_set(digit));
        code |= static_cast<int>(sum > 0) << digit;
        if (std::abs(sum) < lead) {
            lead = std::abs(sum);
            weakest = digit;
        }
    }
    // Without its highest digit, any code is a class.
    const int without_highest = code ^ (1 << (size() - 1));
    if (code >= classes_) {
        return {without_highest, without_highest ^ 1, 0};
    }
    const int neighbour = code ^ (1 << weakest);
    return {code, neighbour < classes_ ? neighbour : code & (code - 1), lead};
}

Response ResponseUnits::compete(const Potentiometers& dials, Activity activity) const {
    // Each sum carries its R-unit's number, so that ranking them takes no branch. Of equal sums,
    // the first wins.
    std::int64_t highest = std::numeric_limits<std::int64_t>::min();
    std::int64_t second = highest;
    std::array<std::int64_t, most> sums; // NOLINT(*-member-init): filled next
    dials.sum_each(activity, bounds_, sums.data());
    for (int r_unit = 0; r_unit < size(); ++r_unit) {
        const std::int64_t entry = sums[r_unit] * most + (most - 1 - r_unit);
        second = std::max(second, std::min(highest, entry));
        highest = std::max(highest, entry);
    }
    const auto tag = [](std::int64_t entry) { return static_cast<int>(entry & (most - 1)); };
    return {most - 1 - tag(highest), most - 1 - tag(second),
            (highest - tag(highest) - second + tag(second)) / most};
}

} // namespace mark1
