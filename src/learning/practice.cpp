#include "mark1/learning/practice.hpp"

#include "mark1/learning/evaluation.hpp"

#include <algorithm>
#include <numeric>

namespace mark1 {

std::optional<Trial> Practice::present(Learner& learner, const Deck& deck) {
    if (next_ == size_of(order_)) {
        if (passes_ == most_passes_ || deck.size() == 0 || settled(learner, deck)) {
            return std::nullopt;
        }
        begin_pass(learner, deck);
    }
    if (next_ == 0 || next_ == batch_start_ + size_of(batch_)) {
        prepare_batch(learner, deck);
    }
    const int in_batch = next_ - batch_start_;
    learner.machine.show(batch_[in_batch], activities_[in_batch]);
    return Trial{order_[next_++], labels_[in_batch]};
}

Ticks Practice::judge(const Learner& learner, const Trial& trial, const Response& response) {
    const bool correct =
        learner.needs_correction(response, trial.label) && !learner.machine.retina().blank();
    uncorrected_run_ = correct ? 0 : uncorrected_run_ + 1;
    return correct ? learner.pulse_length() : Ticks{0};
}

bool Practice::settled(const Learner& learner, const Deck& deck) const {
    if (!learner.settings.aids.shifts) {
        return uncorrected_run_ >= deck.size();
    }
    // One quiet pass over a few shifted cards may be luck, and says nothing of the unshifted ones.
    constexpr int convincing_run = 40;
    return uncorrected_run_ >= std::max(deck.size(), convincing_run) &&
           evaluate(learner, deck, threads_).mistakes.empty();
}

void Practice::begin_pass(Learner& learner, const Deck& deck) {
    const Settings& settings = learner.settings;
    order_.resize(deck.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (!settings.textbook) {
        Random(settings.seed, Stream::order, learner.passes).shuffle(order_);
    }
    if (settings.aids.shifts && passes_ > 0) {
        shifts_.emplace(settings.seed, Stream::shifts, learner.passes);
    }
    next_ = 0;
    ++passes_;
    ++learner.passes;
}

void Practice::prepare_batch(const Learner& learner, const Deck& deck) {
    const Plugboard& plugboard = learner.machine.plugboard();
    batch_start_ = next_;
    batch_.resize(std::min(Activities::batch_size(plugboard), deck.size() - next_));
    labels_.resize(batch_.size());
    for (int place = 0; place < size_of(batch_); ++place) {
        batch_[place] = deck.retinas()[order_[next_ + place]];
        labels_[place] = deck.label(order_[next_ + place]);
    }
    if (shifts_) {
        for (Retina& retina : batch_) {
            // Nine of the twelve draws are the nine shifts; the others leave the card in place.
            if (const int draw = shifts_->below(12); draw < 9) {
                retina = retina.shifted(draw % 3 - 1, draw / 3 - 1);
            }
        }
    }
    activities_ = Activities(plugboard, batch_, threads_);
}

} // namespace mark1
