#pragma once

#include "mark1/learning/procedure.hpp"

namespace mark1 {

/// One press of Teach: pulses on the deck's last card until the answer is right or the dials can
/// do no more, then on its mirror image, with a short rehearsal of whichever cards that has left
/// weakest.
class TeachOneCard final : public Procedure {
public:
    std::optional<Trial> present(Learner& learner, const Deck& deck,
                                 std::int64_t may_skip) override;

private:
    std::optional<Trial> show_next(Learner& learner, const Deck& deck);
    std::optional<Trial> rehearse(Learner& learner, const Deck& deck);

    bool begun_ = false;
    bool mirrored_ = false;
    int repeats_ = 0;
    int rehearsals_ = 0;
};

} // namespace mark1
