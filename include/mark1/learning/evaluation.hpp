#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

namespace mark1 {

/// The machine's response to each retina, from where its dials are now.
Steps<std::vector<Response>> responses_in_steps(const Machine& machine,
                                                std::span<const Retina> retinas, Threads threads);

inline std::vector<Response> responses(const Machine& machine, std::span<const Retina> retinas,
                                       Threads threads = {}) {
    return responses_in_steps(machine, retinas, threads).finish();
}

struct Mistake {
    int card;
    std::optional<int> answer;
};

struct Evaluation {
    int cards = 0;
    /// True class by answer, with a last column for "I don't know".
    std::vector<std::vector<int>> confusion;
    std::vector<Mistake> mistakes;

    [[nodiscard]] int right() const { return cards - size_of(mistakes); }
    [[nodiscard]] double accuracy() const { return static_cast<double>(right()) / cards; }
};

Steps<Evaluation> evaluate_in_steps(const Learner& learner, const Deck& deck, Threads threads = {});

inline Evaluation evaluate(const Learner& learner, const Deck& deck, Threads threads = {}) {
    return evaluate_in_steps(learner, deck, threads).finish();
}

} // namespace mark1
