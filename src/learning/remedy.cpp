#include "mark1/learning/remedy.hpp"

#include "mark1/learning/practice.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// Whether no machine could get most of these cards right. It looks at the first few.
bool mostly_unlearnable(const Deck& deck, std::span<const Mistake> mistakes) {
    const auto looked_at = mistakes.first(std::min<std::size_t>(mistakes.size(), 8));
    const auto unlearnable = [&](const Mistake& mistake) {
        const Retina& retina = deck.retinas()[mistake.card];
        for (int card = 0; card < deck.size(); ++card) {
            if (deck.label(card) != deck.label(mistake.card) && deck.retinas()[card] == retina) {
                return true;
            }
        }
        return retina.blank();
    };
    return 2 * std::ranges::count_if(looked_at, unlearnable) > size_of(looked_at);
}

} // namespace

Remedy remedy_for(const Learner& learner, const Deck& deck, const Evaluation& result, int passes) {
    const Settings& settings = learner.settings;
    if (mostly_unlearnable(deck, result.mistakes)) {
        return Remedy::check_cards;
    }
    if (settings.faults != FaultRates{} || settings.wrong_trainer || settings.decay) {
        return Remedy::repair;
    }
    if (settings.training != Training::error_correction) {
        return Remedy::error_correction;
    }
    if (settings.wiring.kind == Wiring::direct) {
        return Remedy::random_wiring;
    }
    if (passes < Practice::usual_passes(learner, deck)) {
        return Remedy::more_passes;
    }
    if (!settings.replug) {
        return Remedy::replug;
    }
    return settings.a_units < Plugboard::most_units ? Remedy::more_units : Remedy::more_passes;
}

} // namespace mark1
