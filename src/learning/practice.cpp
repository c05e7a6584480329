#include "mark1/learning/practice.hpp"

#include "mark1/learning/evaluation.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// Two classes and steady dials are the commonest case, and there the cards that are plainly right
/// can be found in one sweep. The batch's last card is always left.
RightStreak skip_right_cards(Learner& learner, const CardFeed::Batch& batch,
                             std::int64_t lead_needed) {
    const Machine& machine = learner.machine;
    if (machine.r_units().size() > 1 || learner.settings.decay || learner.settings.wrong_trainer) {
        return {};
    }
    const RightStreak run = machine.dials().right_streak(
        {{batch.slots, batch.cards.size() - 1}, batch.activities, batch.signs},
        machine.plugboard().size(), lead_needed);
    learner.curve.record_right(run.cards);
    // The sweep reads no retina. This has the next wrong card's in the cache all the same.
    constexpr int ahead = 32;
    for (int card = ahead; card <= std::min(run.cards + ahead, size_of(batch.cards) - 1); ++card) {
        __builtin_prefetch(&batch.retina(card));
    }
    return run;
}

} // namespace

int Practice::usual_passes(const Learner& learner, const Deck& deck) {
    const Settings& settings = learner.settings;
    if (settings.training == Training::forced) {
        return 1;
    }
    if (!settings.replugs() && learner.machine.plugboard().size() <= Plugboard::historical_units) {
        return 40;
    }
    if (settings.textbook) {
        return 100;
    }
    constexpr int many_cards = 25'000;
    return !settings.replugs() && deck.size() > many_cards ? 25 : 60;
}

std::optional<Trial> Practice::present(Learner& learner, const Deck& deck, std::int64_t may_skip) {
    if (over_) {
        return std::nullopt;
    }
    const bool after_replugging = std::exchange(just_replugged_, false);

    const std::int64_t lead_needed = learner.lead_needed();
    const CardFeed::Batch batch = feed_.batch(learner, deck, after_replugging ? 1 : may_skip + 1);
    const RightStreak run = skip_right_cards(learner, batch, lead_needed);
    for (int place = run.cards;; ++place) {
        const int label = deck.label(batch.cards[place]);
        const int told = learner.settings.wrong_trainer ? learner.told(label, blunders_) : label;
        const Retina& retina = batch.retina(place);
        // The sign tells it too, and is in the cache.
        const bool blank = batch.signs[batch.slots[place]] == 0;
        const bool summed = run.ended_by_miss && place == run.cards && !blank;
        const Response response = summed ? learner.record(Response::to_sum(run.sum_of_miss), label)
                                         : learner.examine(retina, batch.activity(place), label);
        const bool corrected = response.margin(told) < lead_needed && !blank;
        if (corrected || place + 1 == size_of(batch.cards)) {
            if (corrected && learner.settings.replug) [[unlikely]] {
                const int aim = learner.aim(response, told);
                replugger_.note_trouble(learner, retina, aim, response.rival(aim));
            }
            feed_.discard(place + 1);
            uncorrected_run_ = corrected ? 0 : uncorrected_run_ + place + 1;
            learner.machine.show(retina, batch.activity(place));
            const Ticks pulse = learner.settings.training == Training::error_correction
                                    ? learner.pulse_length()
                                    : even_pulse_;
            return Trial{.card = batch.cards[place],
                         .label = label,
                         .told = told,
                         .response = response,
                         .pulse = corrected ? pulse : Ticks{0},
                         .skipped = place,
                         .after_replugging = after_replugging,
                         .mirrored = batch.mirrored(place)};
        }
    }
}

Steps<bool> Practice::settled(const Learner& learner, const Deck& deck) const {
    if (!variation_.any() && !learner.settings.decay) {
        co_return uncorrected_run_ >= deck.size();
    }
    // One quiet pass over a few shifted cards may be luck, and says nothing of the unshifted ones.
    constexpr int convincing_run = 40;
    if (uncorrected_run_ < std::max(deck.size(), convincing_run)) {
        co_return false;
    }
    const Evaluation result = co_await evaluate_in_steps(learner, deck, threads_);
    co_return result.mistakes.empty();
}

Steps<> Practice::work_ahead(const Learner& learner, const Deck& deck) {
    // The first pass shows the cards as they are, so a single pass needs no variation.
    if (!varied_ && most_passes(learner, deck) > 1) {
        variation_ = co_await Variation::prepared(learner, deck, threads_);
        varied_ = true;
    }
    co_await feed_.prepare(learner, deck, variation_);
}

Steps<> Practice::prepare(Learner& learner, const Deck& deck) {
    const Settings& settings = learner.settings;
    const int most = most_passes(learner, deck);
    over_ = passes_ >= most || deck.size() == 0;
    if (!over_) {
        over_ = co_await settled(learner, deck);
    }
    if (over_) {
        co_return;
    }
    co_await work_ahead(learner, deck);
    if (settings.replugs()) {
        replugged_ = co_await replugger_.replug(learner, deck, variation_, passes_, most, threads_);
    } else {
        replugged_ = {};
    }
    just_replugged_ = !replugged_.units.empty();

    // As long as it can be without driving a dial to its stop, at the usual motor speed.
    const std::int64_t trials_per_class =
        std::int64_t{deck.size()} * most / size_of(learner.classes);
    even_pulse_ =
        std::clamp(Ticks{Dial::stop_position / std::max<std::int64_t>(trials_per_class, 1)},
                   Ticks{1}, settings.textbook ? Ticks{1} : Learner::longest_pulse);
    blunders_ = {settings.seed, Stream::trainer, static_cast<std::uint64_t>(learner.passes)};

    feed_.begin_pass(learner, deck, passes_ > 0 ? variation_ : Variation());
    ++passes_;
    ++learner.passes;
}

} // namespace mark1
