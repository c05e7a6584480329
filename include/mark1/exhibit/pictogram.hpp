#pragma once

#include <cstdint>

namespace mark1 {

/// A small sign on a key.
enum class Pictogram : std::uint8_t {
    none,
    tick,
    cross,
    undo,
    restart,
    back,
    next,
    pencil,
    question,
    gear,
    magnifier,
    book,
    letters,
    down,
    globe,
    camera,
    person
};

} // namespace mark1
