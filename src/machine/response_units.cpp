#include "mark1/machine/response_units.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mark1 {

ResponseUnits ResponseUnits::sharing(int a_units, int classes) {
    const int count = needed_for(classes);
    std::vector<int> bounds;
    for (int r_unit = 0; r_unit <= count; ++r_unit) {
        bounds.push_back(r_unit * a_units / count);
    }
    return ResponseUnits(std::move(bounds));
}

int ResponseUnits::fed_by(int a_unit) const {
    return static_cast<int>(std::ranges::upper_bound(bounds_, a_unit) - bounds_.begin()) - 1;
}

Response ResponseUnits::respond(const Potentiometers& dials, Activity activity) const {
    std::int64_t highest = dials.sum(activity, source_set(0));
    if (size() == 1) {
        return highest > 0 ? Response{1, 0, highest} : Response{0, 1, -highest};
    }
    Response response;
    std::int64_t second = std::numeric_limits<std::int64_t>::min();
    for (int r_unit = 1; r_unit < size(); ++r_unit) {
        const std::int64_t sum = dials.sum(activity, source_set(r_unit));
        if (sum > highest) {
            second = std::exchange(highest, sum);
            response.runner_up = std::exchange(response.strongest, r_unit);
        } else if (sum > second) {
            second = sum;
            response.runner_up = r_unit;
        }
    }
    response.lead = highest - second;
    return response;
}

} // namespace mark1
