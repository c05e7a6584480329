#pragma once

#include "mark1/learning/card_feed.hpp"
#include "mark1/learning/procedure.hpp"
#include "mark1/learning/replugging/replugging.hpp"

namespace mark1 {

/// The machine trains itself: pass after pass over the deck, until the cards call for no more
/// corrections or the passes run out. The deck must outlive it, and the settings must not change
/// meanwhile.
class Practice final : public Procedure {
public:
    /// How many passes to allow when nobody has said.
    static int usual_passes(const Learner& learner, const Deck& deck);

    explicit Practice(std::optional<int> most_passes = std::nullopt, Threads threads = {})
        : most_passes_(most_passes), threads_(threads), feed_(threads) {}

    /// Works out ahead what it can. It need not be called.
    Steps<> work_ahead(const Learner& learner, const Deck& deck);

    [[nodiscard]] bool must_prepare() const override { return feed_.pass_finished() && !over_; }
    /// Begins a pass, if there is to be another.
    Steps<> prepare(Learner& learner, const Deck& deck) override;

    std::optional<Trial> present(Learner& learner, const Deck& deck,
                                 std::int64_t may_skip) override;

    /// Passes begun so far.
    [[nodiscard]] int passes() const { return passes_; }
    [[nodiscard]] int most_passes(const Learner& learner, const Deck& deck) const {
        return most_passes_.value_or(usual_passes(learner, deck));
    }
    /// What was done to the wires as this pass began.
    [[nodiscard]] const Replugging& replugged() const { return replugged_; }

private:
    [[nodiscard]] Steps<bool> settled(const Learner& learner, const Deck& deck) const;

    std::optional<int> most_passes_;
    Threads threads_;
    CardFeed feed_;
    Variation variation_;
    bool varied_ = false; ///< `variation_` has been prepared.
    int passes_ = 0;
    bool over_ = false;
    bool just_replugged_ = false;
    std::int64_t uncorrected_run_ = 0;
    Ticks even_pulse_{0}; ///< For the ways of training that reinforce every card.
    Random blunders_{0, Stream::trainer};
    Replugger replugger_;
    Replugging replugged_;
};

} // namespace mark1
