#pragma once

#include "mark1/exhibit/kiosk/settings/settings.hpp"
#include "mark1/learning/learner.hpp"

namespace mark1 {

/// Something that a visitor can draw.
struct KioskThing {
    std::string name; ///< Of its class.
    Card icon;
    OwnText label{}; ///< In place of the name, if the museum gave one.
};

/// What every visit starts from.
struct KioskClasses {
    static constexpr int most_things = 8;
    static constexpr int most_known = 4;

    /// What is on offer if the museum has not chosen: its `own` classes, and others of `all` while
    /// there is room. The four simple shapes come first, if they leave room for its own.
    static std::vector<std::string> usual_choice(const std::vector<std::string>& all,
                                                 const std::vector<std::string>& own);

    explicit KioskClasses(const KioskSettings& settings);

    std::vector<KioskThing> things; ///< Those that `trained` knows come first, in its order.
    Learner trained;
    int pad_side;
};

} // namespace mark1
