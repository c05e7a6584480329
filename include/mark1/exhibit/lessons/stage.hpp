#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/exhibit/lessons/figures/figures.hpp"
#include "mark1/files/tables/measurements.hpp"

#include <algorithm>

// What a lesson puts before the pupil. Tests play lessons through the same actions as the screen.

namespace mark1 {

/// The real console, with one of its panels pointed out; or only its machine room.
struct ConsoleTour {
    enum class Panel : std::uint8_t { card, dials, teach, room };

    Console* console;
    Panel pointed_out;
    std::function<void()> unit_picked;
};

struct Slider {
    std::string id;
    Message name;
    double value;
    double low;
    double high;
    double step;
    std::function<void(double)> set;

    /// Sets the nearest value that the slider has.
    void move_to(double wanted) const;
    void move_by(int steps) const { move_to(value + steps * step); }
    /// 0 is the low end, and 1 the high one.
    void move_to_share(double share) const { move_to(low + (high - low) * share); }
    /// Takes a number with either decimal mark, and ignores anything else.
    void move_to_typed(const std::string& typed) const;
    [[nodiscard]] double share() const {
        return std::clamp((value - low) / (high - low), 0.0, 1.0);
    }
};

struct Button {
    std::string id;
    Message label;
    std::function<void()> press;
    bool lit = false;
};

struct Stage {
    std::vector<Figure> figures{};
    std::vector<Slider> sliders{};
    std::vector<Button> buttons{};
    /// A line that follows what happens, such as the score.
    std::optional<Message> reading{};
    /// It takes the place of the figures and the reading.
    std::optional<ConsoleTour> tour{};
    /// If the pupil may load a table of their own.
    std::function<void(const Measurements&)> take_table = nullptr;
};

/// A slider that works straight on a variable.
inline Slider slider(std::string id, Message name, double& value, double low, double high,
                     double step) {
    return {std::move(id), std::move(name), value, low, high, step, [&value](double wanted) {
                value = wanted;
            }};
}

/// Lets the dials of a diagram be turned by hand. Each works the slider in its place.
inline std::function<void(int, double)> turning(std::vector<Slider> sliders) {
    return [sliders = std::move(sliders)](int input, double weight) {
        sliders[input].move_to(weight);
    };
}

} // namespace mark1
