#pragma once

#include "mark1/exhibit/lessons/figures/plot.hpp"
#include "mark1/exhibit/room/story.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/learning/cards.hpp"

// What a lesson can show, as data with actions. One screen draws it for all lessons.

namespace mark1 {

using Touch = std::function<void(int place)>;

enum class Verdict : std::uint8_t { none, right, wrong };

constexpr Verdict verdict_of(bool right) {
    return right ? Verdict::right : Verdict::wrong;
}

/// A square of cells to look at or to touch: a small picture, or its numbers.
struct CellGrid {
    enum class Tone : std::uint8_t { paper, ink, positive, negative, colour, dial };

    struct Cell {
        Tone tone = Tone::paper;
        Message text{};
        Raster::Pixel colour{};
        double turn = 0; ///< Of a dial, from -1 to 1.
    };

    Message title;
    int columns = 1;
    std::vector<Cell> cells{};
    Touch touch = nullptr;
    Touch drag = nullptr;

    /// A touch flips a pixel, and a drag blackens all that it meets. `pressed` is where it began.
    void let_paint(std::span<double> pixels, int& pressed);
};

/// A colour picture, perhaps with a frame round the part that is enlarged.
struct ColourPicture {
    Message title;
    std::shared_ptr<const Raster> raster;
    std::optional<PhotoBox> framed{};
    Touch touch = nullptr; ///< Pixels are numbered row by row.
};

struct RetinaPicture {
    Message title;
    Retina retina;
    Touch touch = nullptr;
};

/// A machine's dials. With direct wiring, each stands where its light sensor does.
struct DialPicture {
    Message title;
    Machine machine;
    Message key{}; ///< What its colours mean.
    std::optional<int> picked{};
    Touch touch = nullptr;
};

/// Inputs, dials, a sum and an answer, with the numbers that pass through them.
struct PerceptronDiagram {
    struct Input {
        Message name;
        double value = 0;
        double weight = 0;
        std::optional<Message> dial_name{}; ///< In place of "weight +1".
        std::optional<Illustration> picture{};
        /// If the input is a unit of a hidden layer: where on the plane that is lit.
        std::optional<Plot> lit_where{};
    };
    struct Answer {
        Message words;
        std::optional<Thing> thing{};
        Verdict verdict = Verdict::none;
    };

    Message title{};
    /// What is being measured; or the things that feed a hidden layer.
    std::vector<Illustration> subjects{};
    Message subject_name{};
    std::vector<Input> inputs{};
    double full_turn = 1; ///< The weight at a dial's end stop.
    bool motors_running = false;
    /// These two are missing while there is a bet on them.
    std::optional<double> sum{};
    std::optional<Answer> answer{};
    std::optional<double> threshold{};
    Message working{};
    std::function<void(int input, double weight)> turn = nullptr;

    /// Sets the inputs, the sum and its working.
    void work_out(const Perceptron& perceptron, const std::vector<Message>& names,
                  std::span<const double> values);
    void hide_result();
};

/// Where the wires of one A-unit go, perhaps over a faint card.
struct LampWires {
    AUnit unit;
    std::optional<Card> under{};
    std::optional<AUnit> before{}; ///< Wires that have come or gone since then are marked.
};

/// Small pictures in rows.
struct Gallery {
    struct Item {
        /// With nothing, it lies face down.
        std::variant<std::monostate, Card, Retina, Illustration, LampWires> picture{};
        Message caption{};
        Verdict verdict = Verdict::none;
        bool picked = false;
    };

    Message title;
    std::vector<Item> items{};
    int least_places = 1; ///< So that the pictures keep their size as more are added.
    Touch touch = nullptr;
};

/// Some cases, each with its true figure and the machine's.
struct Estimates {
    struct Case {
        Illustration picture;
        double truth;
        double estimate;
    };

    Message title;
    std::vector<Case> cases{};
    int picked = 0;
    Touch touch = nullptr;
};

struct NerveCell {
    Message title;
    std::array<bool, 3> signals;
    bool fires;
    Touch touch = nullptr;
};

struct HistoryEntry {
    Message heading;
    Message text;
};

struct HistoryPage {
    Message title;
    std::vector<HistoryEntry> entries;
};

using Figure =
    std::variant<CellGrid, Plot, ColourPicture, RetinaPicture, DialPicture, PerceptronDiagram,
                 Gallery, Estimates, NerveCell, HistoryPage, StoryPicture, RoomState>;

/// "+1", "0" or "−1".
Argument with_sign(double number);

} // namespace mark1
