#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/files/tables/measurements.hpp"
#include "mark1/learning/perceptron.hpp"

#include <algorithm>
#include <variant>

// What a lesson puts before the pupil, as data with actions. One screen draws it for all lessons,
// and tests play lessons through the same actions.

namespace mark1 {

using Rgb = std::array<std::uint8_t, 3>;

/// Cells to look at or to touch: a small picture, a set of weights, or a table.
struct CellGrid {
    enum class Tone : std::uint8_t { paper, ink, positive, negative, heading, dark, lit, colour };

    struct Cell {
        Tone tone = Tone::paper;
        Message text{};
        Rgb colour{};
    };

    Message title;
    int columns = 1;
    std::vector<Cell> cells{};
    std::function<void(int cell)> touch = nullptr;
    bool is_table = false;

    static CellGrid table(Message title, const std::vector<Message>& headings);
    static CellGrid of(Message title, const Retina& retina);
};

struct Plot {
    struct Axis {
        Message name;
        double low = 0;
        double high = 1;
    };
    struct Spot {
        double x = 0;
        double y = 0;
    };
    struct Curve {
        enum class Pen : std::uint8_t { faint, bold, blue };

        std::vector<Spot> spots;
        Pen pen = Pen::bold;
    };
    struct Label {
        Spot at;
        Message text;
    };

    Message title;
    Axis across;
    Axis up;
    bool ruled = true;
    /// Two inputs a row. The classes differ in shape as well as colour.
    std::shared_ptr<const Examples> points{};
    std::vector<Argument> class_names{};
    /// Its line is drawn dashed, and the points that it gets wrong are crossed.
    std::optional<Perceptron> boundary{};
    std::vector<Curve> curves{};
    std::vector<Label> labels{};
    std::optional<Spot> ringed{};
    /// A point in the pupil's hand, and whether it is of the second class.
    std::optional<std::pair<Spot, bool>> carried{};

    std::function<void(Spot)> press = nullptr;
    std::function<void(Spot)> drag = nullptr;
    std::function<void()> release = nullptr;

    /// Whether the boundary puts this point on the wrong side.
    [[nodiscard]] bool gets_wrong(int row) const;
    /// The row of the point near `spot`, if there is one.
    [[nodiscard]] std::optional<int> point_near(Spot spot) const;
};

/// The colour picture of the first lesson, with a square round the part that is enlarged.
struct ColourPicture {
    static constexpr int side = 224;
    static Rgb pixel(int x, int y);

    Message title;
    int left;
    int top;
    int window;
    std::function<void(int x, int y)> touch;
};

/// The dials of a direct-wired machine, each where its photocell is.
struct DialPicture {
    Message title;
    Machine machine;
    std::optional<int> picked{};
    std::function<void(int cell)> touch = nullptr;
};

struct HistoryEntry {
    Message heading;
    Message text;
};

struct HistoryPage {
    Message title;
    std::vector<HistoryEntry> entries;
};

using Figure = std::variant<CellGrid, Plot, ColourPicture, DialPicture, HistoryPage>;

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
    std::vector<Message> arithmetic{};
    /// The room that is kept for it, so that the figures do not jump when a line is added.
    int most_lines = 3;
    /// It takes the place of the figures, the sliders and the arithmetic.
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

} // namespace mark1
