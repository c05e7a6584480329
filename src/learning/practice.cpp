#include "mark1/learning/practice.hpp"

#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/replugging.hpp"

#include <algorithm>

namespace mark1 {
int Practice::usual_passes(const Settings& settings) {
    if (settings.training == Training::forced) {
        return 1;
    }
    return settings.replug || settings.a_units > Plugboard::historical_units ? 100 : 40;
}

std::optional<Trial> Practice::present(Learner& learner, const Deck& deck) {
    const bool new_pass = dealer_.pass_over();
    if (new_pass && !begin_pass(learner, deck)) {
        return std::nullopt;
    }
    const int card = dealer_.deal(learner, deck);
    const int label = deck.label(card);
    return Trial{card, label,
                 learner.settings.wrong_trainer ? mistaken_label(learner, label) : label,
                 Trial::Purpose::test, new_pass && !replugged_.empty()};
}

int Practice::mistaken_label(const Learner& learner, int label) {
    const int classes = size_of(learner.classes);
    return learner.settings.wrong_trainer.befalls(blunders_)
               ? (label + blunders_.between(1, classes - 1)) % classes
               : label;
}

Ticks Practice::judge(const Learner& learner, const Trial& trial, const Response& response) {
    if (!learner.needs_correction(response, trial.told) || learner.machine.retina().blank()) {
        ++uncorrected_run_;
        return Ticks{0};
    }
    uncorrected_run_ = 0;
    return learner.settings.training == Training::error_correction ? learner.pulse_length()
                                                                   : even_pulse_;
}

bool Practice::settled(const Learner& learner, const Deck& deck) const {
    if (!learner.settings.aids.shifts && !learner.settings.decay) {
        return uncorrected_run_ >= deck.size();
    }
    // One quiet pass over a few shifted cards may be luck, and says nothing of the unshifted ones.
    constexpr int convincing_run = 40;
    return uncorrected_run_ >= std::max(deck.size(), convincing_run) &&
           evaluate(learner, deck, threads_).mistakes.empty();
}

bool Practice::begin_pass(Learner& learner, const Deck& deck) {
    const Settings& settings = learner.settings;
    const int most = most_passes(settings);
    if (passes_ == most || deck.size() == 0 || settled(learner, deck)) {
        return false;
    }
    // The last passes leave the wires alone, so that the new dials can settle.
    const bool replugging = settings.replug && settings.wiring.kind != Wiring::direct &&
                            learner.passes > 0 && passes_ < most - most / 4;
    replugged_ = replugging ? replug(learner, deck, threads_) : std::vector<int>{};

    // As long as it can be without driving a dial to its stop.
    const std::int64_t trials_per_class =
        std::int64_t{deck.size()} * most / size_of(learner.classes);
    even_pulse_ =
        std::clamp(Ticks{Dial::stop_position / std::max<std::int64_t>(trials_per_class, 1)},
                   Ticks{1}, settings.textbook ? Ticks{1} : Learner::longest_pulse);
    blunders_ = {settings.seed, Stream::trainer, static_cast<std::uint64_t>(learner.passes)};
    dealer_.begin_pass(learner, deck, settings.aids.shifts && passes_ > 0);
    ++passes_;
    ++learner.passes;
    return true;
}

} // namespace mark1
