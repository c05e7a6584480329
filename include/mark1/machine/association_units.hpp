#pragma once

#include "mark1/machine/activity.hpp"
#include "mark1/machine/plugboard.hpp"
#include "mark1/machine/retina.hpp"
#include "mark1/support/cache_aligned.hpp"
#include "mark1/support/parallel.hpp"

#include <memory>
#include <vector>

namespace mark1 {

/// The A-units' relays: their activity for each card of a batch. Copies share it.
class Activities {
public:
    /// The most cards that one sweep of the plugboard serves, on any processor.
    static constexpr int slice = 512;
    static constexpr std::size_t words_per_line = cache_line / sizeof(std::uint64_t);

    Activities() = default;
    Activities(const Plugboard& plugboard, std::span<const Retina> retinas, Threads threads = {})
        : Activities(in_steps(plugboard, retinas, threads).finish()) {}
    static Steps<Activities> in_steps(const Plugboard& plugboard, std::span<const Retina> retinas,
                                      Threads threads);

    /// How many cards to take at once: enough to share between threads, few enough for the cache.
    static int batch_size(const Plugboard& plugboard, Threads threads);

    /// These units fire for no card.
    void silence(Activity units);

    Activity operator[](int card) const { return {bits_.get() + card * stride_, words_}; }

private:
    friend class SlicedRetinas;

    /// Its bits are not yet set.
    Activities(int rows, int bits);
    std::span<std::uint64_t> row(int row) { return {bits_.get() + row * stride_, words_}; }

    std::size_t words_ = 0;
    std::size_t stride_ = 0;
    int rows_ = 0;
    std::shared_ptr<std::uint64_t> bits_;
};

/// Some cards, laid out so that many A-units can be tried on all of them quickly.
class SlicedRetinas {
public:
    explicit SlicedRetinas(std::span<const Retina> retinas);

    /// A row for each unit, with a bit for each card that it fires for.
    [[nodiscard]] Activities firings(std::span<const AUnit> units) const;
    [[nodiscard]] std::vector<int> firing_counts(std::span<const AUnit> units) const;
    /// Calls `visit(card, 1)` where only `after` fires, and `visit(card, -1)` where only `before`
    /// does.
    template <typename Visit>
    void for_each_difference(const AUnit& before, const AUnit& after, Visit visit) const {
        const Activities both = firings(std::array{before, after});
        for (std::size_t word = 0; word < both[0].size(); ++word) {
            for_each_firing(both[0][word] ^ both[1][word], word,
                            [&](int card) { visit(card, fires(both[1], card) ? 1 : -1); });
        }
    }

private:
    int cards_;
    std::shared_ptr<const void> inputs_; ///< In the layout of this processor's vector code.
};

} // namespace mark1
