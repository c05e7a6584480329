#include "mark1/machine/activity.hpp"

#include "mark1/support/size_of.hpp"

#include <bit>

namespace mark1 {

int firing_count(Activity activity, UnitRange units) {
    int count = 0;
    for (int base = units.first & -units_per_word; base < units.last; base += units_per_word) {
        count += std::popcount(activity[base / units_per_word] & units.bits_at(base));
    }
    return count;
}

int firing_count(Activity activity) {
    return firing_count(activity, {0, size_of(activity) * units_per_word});
}

void leave_out(std::span<std::uint64_t> activity, Activity others) {
    for (std::size_t word = 0; word < others.size(); ++word) {
        activity[word] &= ~others[word];
    }
}

} // namespace mark1
