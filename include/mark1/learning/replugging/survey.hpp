#pragma once

#include "mark1/learning/variation.hpp"

namespace mark1 {

/// Cards drawn from a deck by chance, and varied as in training, with what each R-unit sums for
/// them. Single wires are judged by it.
struct Survey {
    static constexpr int most_cards = 32'768;

    std::vector<Retina> retinas; ///< As the photocells sense them.
    std::vector<int> labels;     ///< As the trainer tells them; with no trainer, its own answers.
    int r_units = 0;
    std::vector<std::int64_t> all_sums;

    [[nodiscard]] int size() const { return size_of(retinas); }
    [[nodiscard]] std::span<const std::int64_t> sums(int card) const {
        return std::span(all_sums).subspan(static_cast<std::size_t>(card) * r_units, r_units);
    }
    [[nodiscard]] std::span<std::int64_t> sums(int card) {
        return std::span(all_sums).subspan(static_cast<std::size_t>(card) * r_units, r_units);
    }
};

Steps<Survey> survey(const Learner& learner, const Deck& deck, const Variation& variation,
                     Threads threads);

} // namespace mark1
