#include "mark1/learning/teach_one_card.hpp"

#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/variation.hpp"

#include <algorithm>
#include <utility>

namespace mark1 {
namespace {

// A person is waiting, so rehearsal is brief, and goes on a little only while a card is wrong.
constexpr int rehearsals_of_weak_cards = 2;
constexpr int rehearsals_of_wrong_cards = 5;
constexpr int cards_remembered = 200;
/// Enough to take a dial from stop to stop many times over; the slowest motors may need more.
constexpr int most_repeats = 400;

bool can_improve(const Learner& learner, int label) {
    const Machine& machine = learner.machine;
    return !machine.retina().blank() &&
           machine.can_follow(learner.drive_for(machine.response(), label),
                              learner.settings.motors);
}

struct Candidates {
    std::vector<Retina> retinas;
    std::vector<Trial> trials;
};

/// The latest cards and their variations, less blank ones and any that the newest card contradicts.
Candidates rehearsal_candidates(const Deck& deck, const Variation& variation) {
    const int newest = deck.size() - 1;

    Candidates candidates;
    for (int card = std::max(0, deck.size() - cards_remembered); card <= newest; ++card) {
        const Retina& retina = deck.retinas()[card];
        if (retina.blank() ||
            (retina == deck.retinas()[newest] && deck.label(card) != deck.label(newest))) {
            continue;
        }
        for (const Showing& showing : variation.all_of(retina)) {
            candidates.retinas.push_back(showing.retina);
            candidates.trials.push_back({.card = card,
                                         .label = deck.label(card),
                                         .purpose = Trial::Purpose::rehearsal,
                                         .mirrored = showing.mirrored});
        }
    }
    return candidates;
}

/// Each full pulse tips a machine of two classes towards the one last taught. This pulse, on the
/// card now shown, is about long enough to tip it back, and to put that card right.
Ticks balancing_pulse(const Learner& learner, const std::vector<Trial>& heard, const Trial& shown) {
    std::array<std::int64_t, 2> margins{};
    std::array<std::int64_t, 2> cards{};
    for (const Trial& trial : heard) {
        margins[trial.label] += trial.response.margin(trial.label);
        ++cards[trial.label];
    }
    const auto mean = [&](int label) {
        return margins[label] / std::max<std::int64_t>(cards[label], 1);
    };
    const std::int64_t lacking = std::max((mean(1 - shown.label) - mean(shown.label)) * 7 / 10,
                                          -shown.response.margin(shown.label));
    const std::int64_t per_second =
        learner.settings.motors.travel({1, 1}, std::chrono::seconds{1}) *
        std::max(firing_count(learner.machine.activity()), 1);
    constexpr Ticks least{12};
    return std::clamp(least + Ticks{std::chrono::seconds{1}} * lacking / per_second, least,
                      Learner::longest_pulse);
}

} // namespace

std::optional<Trial> TeachOneCard::present(Learner& learner, const Deck& deck,
                                           std::int64_t /*may_skip*/) {
    std::optional<Trial> trial = show_next(learner, deck);
    if (!trial) {
        return trial;
    }
    const Machine& machine = learner.machine;
    trial->response = trial->purpose == Trial::Purpose::test
                          ? learner.examine(machine.retina(), machine.activity(), trial->label)
                          : machine.response();
    if (!learner.needs_correction(trial->response, trial->label) ||
        !can_improve(learner, trial->label)) {
        trial->pulse = Ticks{0};
    } else if (trial->pulse == Ticks{0}) {
        // However long the machine has trained, a person's correction is one that they can see.
        const Ticks visible = learner.settings.textbook ? Ticks{0} : std::chrono::seconds{1};
        trial->pulse = std::max(visible, learner.pulse_length());
    }
    return trial;
}

std::optional<Trial> TeachOneCard::show_next(Learner& learner, const Deck& deck) {
    const int card = deck.size() - 1;
    const int label = deck.label(card);
    Machine& machine = learner.machine;
    machine.show(deck.retinas()[card]);
    if (!std::exchange(begun_, true)) {
        return Trial{card, label};
    }
    if (learner.settings.training != Training::error_correction) {
        return std::nullopt;
    }
    if (machine.response().answer() != label && can_improve(learner, label) &&
        repeats_++ < most_repeats) {
        return Trial{.card = card, .label = label, .purpose = Trial::Purpose::repeat};
    }
    if (!std::exchange(mirrored_, true) && Variation(learner, deck).mirrors()) {
        machine.show(deck.retinas()[card].mirrored());
        return Trial{
            .card = card, .label = label, .purpose = Trial::Purpose::repeat, .mirrored = true};
    }
    return rehearse(learner, deck);
}

std::optional<Trial> TeachOneCard::rehearse(Learner& learner, const Deck& deck) {
    const Aids& aids = learner.settings.aids;
    if (!aids.rehearsal || deck.classes_present() < 2 || rehearsals_ == rehearsals_of_wrong_cards) {
        return std::nullopt;
    }
    auto [retinas, trials] = rehearsal_candidates(deck, Variation(learner, deck));
    if (trials.empty()) {
        return std::nullopt;
    }
    const auto heard = responses(learner.machine, retinas);
    for (std::size_t place = 0; place < trials.size(); ++place) {
        trials[place].response = heard[place];
    }
    const auto margin = [](const Trial& trial) { return trial.response.margin(trial.label); };
    const auto weakest = std::ranges::min_element(trials, {}, margin);
    const bool worth_it = rehearsals_ < rehearsals_of_weak_cards
                              ? learner.needs_correction(weakest->response, weakest->label)
                              : margin(*weakest) <= 0;
    if (!worth_it) {
        return std::nullopt;
    }
    ++rehearsals_;
    learner.machine.show(retinas[weakest - trials.begin()]);
    if (learner.classes.size() == 2 && !learner.settings.textbook) {
        weakest->pulse = balancing_pulse(learner, trials, *weakest);
    }
    return *weakest;
}

} // namespace mark1
