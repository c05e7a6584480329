#pragma once

#include "mark1/learning/learning_curve.hpp"
#include "mark1/learning/settings.hpp"
#include "mark1/machine/machine.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/random.hpp"

#include <string>
#include <vector>

namespace mark1 {

/// A machine with all that it takes to go on teaching it.
struct Learner {
    static constexpr Ticks longest_pulse = std::chrono::seconds{2};

    std::vector<std::string> classes;
    Settings settings;
    Machine machine;
    std::int64_t corrections = 0;
    std::int64_t passes = 0; ///< Numbers each pass's random streams.
    LearningCurve curve{};

    /// Wired as the settings say, with every dial at zero. Throws if the classes do not fit.
    static Steps<Learner> fresh_in_steps(std::vector<std::string> classes, Settings settings);
    static Learner fresh(std::vector<std::string> classes, Settings settings) {
        return fresh_in_steps(std::move(classes), settings).finish();
    }

    /// Takes settings that need no new wiring, and keeps the dials.
    void adopt(const Settings& changed);

    /// The classes that a positive sum on this R-unit speaks for.
    [[nodiscard]] std::vector<std::string> classes_favoured_by(int r_unit) const;

    /// The lead, in dial steps, that counts as a firm answer.
    [[nodiscard]] std::int64_t firm_lead() const;
    /// An answer that deserves no confidence.
    [[nodiscard]] bool weak(const Response& response) const;

    /// Puts a fair question: the dials decay, the R-units answer, and the learning curve hears of
    /// it.
    Response examine(const Retina& sensed, Activity activity, int label) {
        if (settings.decay) [[unlikely]] {
            machine.decay(settings.decay, curve.cards);
        }
        return record(machine.response_to(sensed, activity), label);
    }
    Response record(const Response& response, int label) {
        curve.record(response.margin(label) > 0);
        return response;
    }
    /// What the trainer says that a card of this class is.
    [[nodiscard]] int told(int label, Random& blunders) const;
    /// The class that the dials are to turn towards: with no trainer, its own answer.
    [[nodiscard]] int aim(const Response& response, int told) const {
        return settings.training == Training::spontaneous ? response.strongest : told;
    }
    /// Starts the motors, for this response to the card now shown.
    void correct(const Response& response, int label, Ticks length);

    /// A right answer with no more lead than this is corrected all the same.
    [[nodiscard]] std::int64_t dead_zone() const {
        return settings.aids.dead_zone ? firm_lead() : 0;
    }
    /// The least margin that is left uncorrected. Only error correction leaves any.
    [[nodiscard]] std::int64_t lead_needed() const {
        return settings.training == Training::error_correction ? dead_zone() + 1 : INT64_MAX;
    }
    [[nodiscard]] bool needs_correction(const Response& response, int label) const {
        return response.margin(label) < lead_needed();
    }
    /// What the motors are to do about this response to the card now shown.
    [[nodiscard]] Drive drive_for(const Response& response, int label) const;
    /// Long at first, so that a few cards suffice; shorter later, so that many cards settle.
    [[nodiscard]] Ticks pulse_length() const;

    bool operator==(const Learner&) const = default;
};

/// Says so, if the machine gave itself more units for its many classes.
std::optional<Message> size_notice(const Learner& learner);

} // namespace mark1
