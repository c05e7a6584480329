#include "mark1/exhibit/kiosk/attract_loop.hpp"

#include "mark1/support/random.hpp"

#include <cmath>
#include <numbers>

#include "mark1/exhibit/console/session.hpp"

namespace mark1 {
namespace {

using namespace std::chrono_literals;

constexpr int rounds = 8;
constexpr int pieces = 48;
constexpr RealTime per_piece = 50ms;
constexpr RealTime time_to_read = 3500ms;

} // namespace

AttractLoop::AttractLoop(int pad_side)
    : machine_(Learner::fresh(Session::usual_classes(), {}), pad_side) {}

Point AttractLoop::place_at(int piece) const {
    Random random(round_, Stream::dealing);
    const auto vary = [&](int percent) {
        return static_cast<float>(random.between(-percent, percent)) / 100;
    };
    const Point centre{0.5F + vary(5), 0.53F + vary(4)};
    const Point radii{0.32F + vary(2), 0.32F + vary(2)};
    const float tilt = vary(18);
    const auto on_ring = [&](float share) {
        const float angle = 2 * std::numbers::pi_v<float> * share + tilt;
        return centre + Point{radii.x * std::sin(angle), -radii.y * std::cos(angle)};
    };
    const float along = static_cast<float>(piece) / pieces;
    const float side = std::floor(along * 3);
    const Point straight =
        on_ring(side / 3) + (on_ring((side + 1) / 3) - on_ring(side / 3)) * (along * 3 - side);
    return (label() == 0 ? on_ring(along) : straight) +
           Point{std::sin(along * 23), std::cos(along * 17)} * 0.004F;
}

void AttractLoop::enter(Phase phase) {
    phase_ = phase;
    spent_ = 0s;
}

void AttractLoop::advance(RealTime time) {
    spent_ += time;
    machine_.advance(time);
    if (phase_ == Phase::drawing) {
        // It waits a moment first, so that the lamps rest between two drawings.
        for (; pieces_drawn_ <= pieces && spent_ > 500ms + pieces_drawn_ * per_piece;
             ++pieces_drawn_) {
            pieces_drawn_ == 0 ? machine_.press(place_at(0))
                               : machine_.drag(place_at(pieces_drawn_));
        }
        if (pieces_drawn_ > pieces) {
            first_answer_ = machine_.response().answer();
            enter(Phase::answering);
        }
    } else if (spent_ < time_to_read || machine_.busy()) {
        return;
    } else if (phase_ == Phase::answering && first_answer_ != label()) {
        machine_.teach(label());
        enter(Phase::learning);
    } else if (phase_ != Phase::resting) {
        enter(Phase::resting);
    } else {
        round_ = (round_ + 1) % rounds;
        if (round_ == 0) {
            machine_.replace_machine(Learner::fresh(Session::usual_classes(), {}));
        }
        pieces_drawn_ = 0;
        machine_.clear();
        enter(Phase::drawing);
    }
}

std::optional<Point> AttractLoop::hand() const {
    return drawing() ? std::optional(place_at(std::max(0, pieces_drawn_ - 1))) : std::nullopt;
}

Message AttractLoop::caption() const {
    const Argument name = named(machine_.learner().classes[label()]);
    switch (phase_) {
    case Phase::drawing:
        return round_ == 0
                   ? message("Can a machine learn to see? This one starts out knowing nothing.")
                   : message("A hand draws. The machine's eye and its lamps follow.");
    case Phase::answering:
        if (first_answer_ == label()) {
            return message("It says “{1}”. Right! It has never seen this drawing before.", name);
        }
        return first_answer_ ? message("It says “{1}”. Wrong!",
                                       named(machine_.learner().classes[*first_answer_]))
                             : message("All its dials are at zero, so it cannot know.");
    case Phase::learning:
        return message("Motors turn the lit dials towards “{1}”. That is how it learns.", name);
    default:
        return message("Can you teach it? Touch the screen.");
    }
}

} // namespace mark1
