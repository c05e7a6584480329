#pragma once

#include "mark1/learning/settings.hpp"
#include "mark1/support/message.hpp"

#include <functional>

namespace mark1 {

/// One of the laboratory's controls. The drawer, the flags, the saved file and `sweep` all go by
/// this one description. A value is a count, hundredths of a percent, or the place of a choice.
struct Knob {
    enum class Group : std::uint8_t { rules, wiring, aids, faults };
    enum class Kind : std::uint8_t { count, percent, choice, on_off };

    struct Choice {
        std::string name;
        Message label;
    };
    struct Access {
        std::function<int(const Settings&)> get;
        std::function<void(Settings&, int)> set;
    };

    const char* name;
    Group group;
    Kind kind;
    Message label;
    Message explanation;
    /// The values that the window steps through. The first and the last are the limits.
    std::vector<int> notches;
    std::vector<Choice> choices;
    Access access;
    bool beside_retina = false; ///< Its switch is not in the drawer.
    bool rewires = false;       ///< The machine must be wired anew when it changes.
    bool needs_random_wiring = false;

    /// Its name with underscores, for JSON and CSV.
    [[nodiscard]] std::string key() const;
    /// "512", "2.5%" or "forced".
    [[nodiscard]] Message reading(int value) const;
    /// The next notch above (1) or below (-1) the value; the value itself if there is none.
    [[nodiscard]] int notch_from(int value, int direction) const;
    /// Direct wiring leaves nothing to choose but the kind of wiring.
    [[nodiscard]] bool matters_with(const Settings& settings) const {
        return !needs_random_wiring || settings.wiring.kind != Wiring::direct;
    }
};

const std::vector<Knob>& knobs();
/// It must be one of their names.
const Knob& knob_named(std::string_view name);

} // namespace mark1
