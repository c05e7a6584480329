#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace mark1 {

/// Which A-units fire for one card: a bit each, 64 to a word.
using Activity = std::span<const std::uint64_t>;

constexpr int units_per_word = 64;

constexpr int words_for(int units) {
    return (units + units_per_word - 1) / units_per_word;
}

/// The A-units from `first` up to, but not including, `last`.
struct UnitRange {
    int first;
    int last;

    /// Its bits in the word of activity that starts at unit `base`, which it must reach.
    [[nodiscard]] std::uint64_t bits_at(int base) const {
        return (~std::uint64_t{0} << std::max(0, first - base)) &
               (~std::uint64_t{0} >> std::max(0, base + units_per_word - last));
    }
};

inline bool fires(Activity activity, int unit) {
    return ((activity[unit / units_per_word] >> unit % units_per_word) & 1U) != 0;
}

/// Calls `visit` with the place of each 1 in these bits, which are the `word`th of their row.
template <typename Visit>
void for_each_firing(std::uint64_t bits, std::size_t word, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<int>(word) * units_per_word + std::countr_zero(bits));
    }
}

int firing_count(Activity activity, UnitRange units);
int firing_count(Activity activity);

/// Clears the bits of `others`, which may be empty.
void leave_out(std::span<std::uint64_t> activity, Activity others);

} // namespace mark1
