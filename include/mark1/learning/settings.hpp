#pragma once

#include "mark1/machine/camera.hpp"
#include "mark1/machine/faults.hpp"
#include "mark1/machine/motors.hpp"
#include "mark1/machine/response_units.hpp"
#include "mark1/machine/wiring_generator.hpp"

#include <cstdint>

namespace mark1 {

/// The three modes that the operators' manual is reported to name.
enum class Training : std::uint8_t {
    error_correction, ///< Only after a wrong answer.
    forced,           ///< The right answer is imposed and reinforced on every card.
    spontaneous       ///< The machine's own answer is reinforced.
};

/// The operator's aids. All are ours; none is known to have been used in 1960.
struct Aids {
    bool framing = true;
    bool even_strokes = true;
    bool dead_zone = true; ///< Correct also when the answer is right, but only just.
    bool shifts = true;    ///< Show cards again, moved by one cell.
    bool rehearsal = true; ///< After a new card, go over the weakest earlier ones.

    [[nodiscard]] Camera camera() const { return {framing, even_strokes}; }

    bool operator==(const Aids&) const = default;
};

/// Who put the framing switch where it is.
enum class FramingChoice : std::uint8_t { nobody, machine, person };

struct Settings {
    std::uint64_t seed = 1;
    int a_units = Plugboard::historical_units;
    WiringPlan wiring{};
    Coding coding = Coding::one_each;
    Aids aids{};
    bool textbook = false; ///< Cards come in order, and a correction is one position.

    Training training = Training::error_correction;
    Motors motors{};
    Percent decay{}; ///< What each dial loses of its value with each card.
    bool replug = false;

    FaultRates faults{};
    Percent wrong_trainer{}; ///< The share of cards that the machine is told the wrong class of.

    FramingChoice framing_choice = FramingChoice::nobody;

    /// For classes that differ only in place or size.
    void withdraw_framing() {
        aids.framing = false;
        framing_choice = FramingChoice::machine;
    }
    /// The settings as they were before that.
    [[nodiscard]] Settings as_chosen() const {
        Settings chosen = *this;
        if (framing_choice == FramingChoice::machine) {
            chosen.aids.framing = true;
            chosen.framing_choice = FramingChoice::nobody;
        }
        return chosen;
    }

    /// The rule that other software can check: the textbook's, with no aids.
    void make_plain() {
        aids = {false, false, false, false, false};
        textbook = true;
    }

    bool operator==(const Settings&) const = default;
};

} // namespace mark1
