#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

#include <optional>

namespace mark1 {

/// One showing of one card.
struct Trial {
    enum class Purpose : std::uint8_t {
        test,     ///< A fair question, which counts on the learning curve.
        repeat,   ///< The same card again, because it is still wrong, or in a mirror.
        rehearsal ///< An earlier card, picked for being weak.
    };

    int card = 0;
    int label = 0;
    int told = label; ///< What the trainer says it is.
    Purpose purpose = Purpose::test;
    Response response{}; ///< Before its correction.
    Ticks pulse{0};      ///< The length of that correction; 0 for none.
    int skipped = 0;     ///< Cards that came just before it, and needed none.
    bool after_replugging = false;
    bool mirrored = false; ///< The machine sees the card in a mirror.
};

/// A way of training: which card comes next, and how long its correction is.
/// It knows nothing of time, so it does the same at every speed.
class Procedure {
public:
    virtual ~Procedure() = default;

    /// Whether `prepare` must come before the next card. It does the work that may take long.
    [[nodiscard]] virtual bool must_prepare() const { return false; }
    virtual Steps<> prepare(Learner& /*learner*/, const Deck& /*deck*/) { co_return; }

    /// Puts the next card before the machine, or gives nothing when the procedure is over. First it
    /// may go through up to `may_skip` cards that need no correction, since nobody will see
    /// them.
    virtual std::optional<Trial> present(Learner& learner, const Deck& deck,
                                         std::int64_t may_skip) = 0;
};

} // namespace mark1
