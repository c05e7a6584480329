#pragma once

#include "in_memory.hpp"

#include "mark1/exhibit/laboratory/laboratory.hpp"
#include "mark1/files/disk.hpp"
#include "mark1/support/random.hpp"

namespace mark1::fixtures {

/// Places on the pad, from 0 to 1.
using Stroke = std::vector<Point>;

Stroke circle(Point centre = {0.5F, 0.5F}, float radius = 0.3F);
Stroke triangle(Point centre = {0.5F, 0.5F}, float radius = 0.3F);

Picture drawn(const Stroke& stroke, int side = 128, float pen_radius = 3);
Card card_of(const Stroke& stroke, int label);
void draw(Console& console, const Stroke& stroke);

/// A small picture traced with a pen of any width, at any place and size on a larger card.
struct Tracing {
    Point corner{0.1F, 0.1F};
    float size = 0.8F;
    float pen_radius = 5;

    [[nodiscard]] Picture of(const Picture& picture) const;
};

Retina random_retina(Random& random);

/// A bundled set's training cards of these classes.
Deck bundled_deck(std::string_view set, const std::vector<std::string>& classes,
                  Camera camera = {});

Session session_with(std::vector<std::string> classes, std::vector<Card> cards,
                     Settings settings = {});
inline void set_knob(Console& console, const Knob& knob, int value) {
    console.change_and_go_on(changes::adjust(knob, [value](int /*present*/) { return value; }));
}
const Potentiometers& dials(const Console& console);
/// Draws, presses the Teach key, and waits for the motors.
void teach(Console& console, const Stroke& stroke, int label);
/// It has been taught a circle and a triangle.
Console taught_console();
/// Lets time pass until the console has nothing more to do.
void settle(Console& console);
void finish(Laboratory& laboratory, SlicedRunner& runner);
std::optional<std::string> answer_of(const Console& console);
std::string sentence(const Console& console);

/// A folder that is removed afterwards. Its name has accents and a space, as users' folders do.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string operator/(const std::string& name) const {
        return (folder_ / name).string();
    }
    /// Makes any folders on the way, and returns the path.
    std::string write(const std::string& name, std::string_view bytes) const; // NOLINT(*-nodiscard)

private:
    Path folder_;
};

/// The picture as a binary PGM file, dark on light.
std::string pgm(const Picture& picture);

} // namespace mark1::fixtures
