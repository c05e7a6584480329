#pragma once

#include "mark1/learning/procedure.hpp"
#include "mark1/support/random.hpp"

namespace mark1 {

/// The machine trains itself: pass after pass over the deck, until the cards call for no more
/// corrections or the passes run out.
class Practice final : public Procedure {
public:
    static constexpr int usual_passes = 40;

    explicit Practice(int most_passes = usual_passes, Threads threads = {})
        : most_passes_(most_passes), threads_(threads) {}

    std::optional<Trial> present(Learner& learner, const Deck& deck) override;
    Ticks judge(const Learner& learner, const Trial& trial, const Response& response) override;

    /// Passes begun so far.
    [[nodiscard]] int passes() const { return passes_; }

private:
    [[nodiscard]] bool settled(const Learner& learner, const Deck& deck) const;
    void begin_pass(Learner& learner, const Deck& deck);
    void prepare_batch(const Learner& learner, const Deck& deck);

    int most_passes_;
    Threads threads_;
    int passes_ = 0;
    std::int64_t uncorrected_run_ = 0;

    std::vector<int> order_;
    int next_ = 0;
    std::optional<Random> shifts_;

    /// The activity of the cards from `order_[batch_start_]` on, worked out ahead.
    int batch_start_ = 0;
    std::vector<Retina> batch_;
    std::vector<int> labels_;
    Activities activities_;
};

} // namespace mark1
