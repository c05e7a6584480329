#pragma once

#include <cstdint>
#include <variant>

// The things that lessons are about. The screen has a drawing for each.

namespace mark1 {

enum class Thing : std::uint8_t {
    square,
    circle,
    lemon,
    orange,
    bicycle,
    lamp_off,
    lamp_on,
    switch_off,
    switch_on
};

/// Drawn to scale, in centimetres.
struct MeasuredFruit {
    Thing kind;
    double width;
    double height;
};

struct Ride {
    double kilometres;
    double hills = 0;
    double wind = 0;
};

struct House {
    double area;
    double kilometres_to_town;
};

/// A pen or an eraser, held up before a plain wall or a bookshelf.
struct HeldUp {
    bool eraser;
    bool before_bookshelf;
};

/// How far a row of racks would reach.
enum class RowOfRacks : std::uint8_t { across_a_room, to_the_next_town, to_the_moon };

using Illustration = std::variant<Thing, MeasuredFruit, Ride, House, HeldUp, RowOfRacks>;

} // namespace mark1
