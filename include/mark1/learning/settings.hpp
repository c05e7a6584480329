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
    bool dead_zone = true;    ///< Correct also when the answer is right, but only just.
    bool shifts = true;       ///< Show cards again, a little moved or bent.
    bool rehearsal = true;    ///< After a new card, go over the weakest earlier ones.
    bool close_up = true;     ///< See `Camera`.
    bool sharp_focus = false; ///< See `Camera`.
    bool mirror = true;       ///< Show a few cards in a mirror too.

    static constexpr Aids none() {
        return {false, false, false, false, false, false, false, false};
    }

    [[nodiscard]] constexpr Camera camera() const {
        return {framing, even_strokes, close_up, sharp_focus};
    }

    bool operator==(const Aids&) const = default;
};

/// Who put a control where it is. The machine moves only those that no person has.
enum class SetBy : std::uint8_t { nobody, machine, person };

struct Settings {
    /// Up to here, a machine is short of units. Past it, it can use finer detail.
    static constexpr int most_units_of_small_machine = 4096;
    static constexpr int most_classes_on_512_units = 10;
    static constexpr int units_per_class = 64; ///< For more classes than that.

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

    SetBy framing_set_by = SetBy::nobody;
    SetBy a_units_set_by = SetBy::nobody;

    [[nodiscard]] bool replugs() const { return replug && wiring.kind != Wiring::direct; }

    /// As a person does it. Between a small machine and a large one, the camera's focus changes
    /// too.
    void choose_units(int units) {
        const bool large = units > most_units_of_small_machine;
        if (large != (a_units > most_units_of_small_machine)) {
            aids.sharp_focus = large && aids.close_up;
        }
        a_units = units;
        a_units_set_by = SetBy::person;
    }
    /// Gives many classes units in proportion, unless some other machine was asked for.
    void fit_units_to(int classes) {
        if (a_units_set_by == SetBy::machine) {
            a_units = Plugboard::historical_units;
            a_units_set_by = SetBy::nobody;
        }
        if (classes > most_classes_on_512_units && a_units == Plugboard::historical_units &&
            a_units_set_by == SetBy::nobody && !textbook && coding == Coding::one_each &&
            wiring.kind != Wiring::direct) {
            a_units = units_per_class * classes;
            a_units_set_by = SetBy::machine;
        }
    }

    /// For classes that differ only in place or size.
    void withdraw_framing() {
        aids.framing = false;
        framing_set_by = SetBy::machine;
    }
    /// The settings as they were before that.
    [[nodiscard]] Settings as_chosen() const {
        Settings chosen = *this;
        if (framing_set_by == SetBy::machine) {
            chosen.aids.framing = true;
            chosen.framing_set_by = SetBy::nobody;
        }
        return chosen;
    }

    /// The rule that other software can check: the textbook's, with no aids.
    void make_plain() {
        aids = Aids::none();
        textbook = true;
    }

    bool operator==(const Settings&) const = default;
};

} // namespace mark1
