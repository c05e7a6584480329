#pragma once

#include "mark1/learning/replugging/replugging.hpp"
#include "mark1/machine/picture.hpp"
#include "mark1/support/message.hpp"

#include <memory>

namespace mark1 {

/// All that the machine room shows at one moment.
struct RoomState {
    struct Meter {
        Argument name;
        std::int64_t sum; ///< In dial steps.
        bool lit;
    };
    static constexpr int most_meters = ResponseUnits::historical_count;

    Machine machine;
    std::shared_ptr<const Picture> card;
    std::int64_t firm_lead;
    /// One for each class, or for each R-unit if they spell the answer. Of too many, the highest.
    std::vector<Meter> meters{};
    std::optional<Argument> answer{};
    Replugging replugged{};

    /// `machine` is the learner's, with the card before it. `names` stand in for its classes' own.
    static RoomState of(const Learner& learner, Machine machine,
                        std::shared_ptr<const Picture> card, std::vector<Argument> names = {});
};

} // namespace mark1
