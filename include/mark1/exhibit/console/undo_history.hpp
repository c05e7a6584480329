#pragma once

#include "mark1/exhibit/console/pad.hpp"
#include "mark1/exhibit/console/session.hpp"

#include <deque>

namespace mark1 {

/// What Undo goes back to, a step for each stroke and each change to the machine.
class UndoHistory {
public:
    static constexpr int most_steps = 64;

    struct Step {
        Pad pad;
        std::optional<int> request{}; ///< Nothing if only the card was touched.
        /// The session that the request changed, without its deck. Nothing until it has had its
        /// turn.
        std::optional<Session> before{};
    };

    void remember(const Pad& pad, std::optional<int> request = std::nullopt);
    /// The request has had its turn. If it changed no session, it has no step either.
    void complete(int request, std::optional<Session> before);
    std::optional<Step> take_last();

    [[nodiscard]] bool empty() const { return steps_.empty(); }

private:
    std::deque<Step> steps_;
};

} // namespace mark1
