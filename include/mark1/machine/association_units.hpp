#pragma once

#include "mark1/machine/activity.hpp"
#include "mark1/machine/plugboard.hpp"
#include "mark1/machine/retina.hpp"
#include "mark1/support/parallel.hpp"

#include <memory>
#include <vector>

namespace mark1 {

/// The A-units' relays: their activity for each card of a batch. Copies share it.
class Activities {
public:
    /// The most cards that one sweep of the plugboard serves, on any processor.
    static constexpr int slice = 512;

    Activities() = default;
    Activities(const Plugboard& plugboard, std::span<const Retina> retinas, Threads threads = {})
        : Activities(in_steps(plugboard, retinas, threads).finish()) {}
    static Steps<Activities> in_steps(const Plugboard& plugboard, std::span<const Retina> retinas,
                                      Threads threads);

    /// How many cards to take at once: enough to share between threads, few enough for the cache.
    static int batch_size(const Plugboard& plugboard, Threads threads);

    /// These units fire for no card.
    void silence(Activity units);

    Activity operator[](int card) const { return {bits_.get() + card * words_, words_}; }

private:
    std::size_t words_ = 0;
    int cards_ = 0;
    std::shared_ptr<std::uint64_t[]> bits_; // NOLINT(*-c-arrays): a vector would zero it first
};

/// For each unit, how many of the retinas it fires for.
std::vector<int> firing_counts(std::span<const AUnit> units, std::span<const Retina> retinas);

} // namespace mark1
