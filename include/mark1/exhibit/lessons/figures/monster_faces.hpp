#pragma once

#include "mark1/learning/cards.hpp"

namespace mark1 {

/// A face that may look friendly to one person, and scary to another.
struct MonsterFace {
    enum class Top : std::uint8_t { horns, round_ears, hair };
    enum class Eyes : std::uint8_t { round, slanted, single };
    enum class Mouth : std::uint8_t { smile, teeth, frown };

    Top top;
    Eyes eyes;
    Mouth mouth;

    [[nodiscard]] Card card() const;
};

} // namespace mark1
