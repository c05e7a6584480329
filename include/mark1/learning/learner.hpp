#pragma once

#include "mark1/learning/learning_curve.hpp"
#include "mark1/learning/settings.hpp"
#include "mark1/machine/machine.hpp"

#include <string>
#include <vector>

namespace mark1 {

/// A machine with all that it takes to go on teaching it.
struct Learner {
    std::vector<std::string> classes;
    Settings settings;
    Machine machine;
    std::int64_t corrections = 0;
    std::int64_t passes = 0; ///< Numbers each pass's random streams.
    LearningCurve curve{};

    /// Wired as the settings say, with every dial at zero. Throws if the classes do not fit.
    static Learner fresh(std::vector<std::string> classes, Settings settings);

    /// The lead, in dial steps, that counts as a firm answer. The dead zone reaches up to it.
    [[nodiscard]] std::int64_t firm_lead() const;
    /// An answer that deserves no confidence.
    [[nodiscard]] bool weak(const Response& response) const;

    [[nodiscard]] bool needs_correction(const Response& response, int label) const {
        return response.margin(label) <= (settings.aids.dead_zone ? firm_lead() : 0);
    }
    /// Long at first, so that a few cards suffice; shorter later, so that many cards settle.
    [[nodiscard]] Ticks pulse_length() const;

    bool operator==(const Learner&) const = default;
};

} // namespace mark1
