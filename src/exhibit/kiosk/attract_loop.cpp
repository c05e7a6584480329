#include "mark1/exhibit/kiosk/attract_loop.hpp"

#include "mark1/exhibit/console/session.hpp"
#include "mark1/support/random.hpp"

#include <cmath>
#include <numbers>

namespace mark1 {
namespace {

using namespace std::chrono_literals;

constexpr int pieces = 48;
constexpr RealTime per_piece = 55ms;
constexpr RealTime slow_glide = 1500ms;
constexpr RealTime time_at_each_part = 4s;
constexpr RealTime time_with_the_whole = 8s;

} // namespace

AttractLoop::AttractLoop(int pad_side)
    : machine_(Learner::fresh(Session::usual_classes(), {}), pad_side) {
    start_afresh();
}

void AttractLoop::start_afresh() {
    // It has seen one circle, so that its first guess at a triangle is wrong.
    machine_.replace_machine(Learner::fresh(Session::usual_classes(), {}));
    machine_.press(place_at(0, 0));
    for (int piece = 1; piece <= pieces; ++piece) {
        machine_.drag(place_at(piece, 0));
    }
    machine_.teach(0);
    machine_.finish_teaching();
    machine_.advance(0s);
}

Point AttractLoop::place_at(int piece, int label) const {
    Random random(round_ % rounds, Stream::dealing);
    const auto vary = [&](int percent) {
        return static_cast<float>(random.between(-percent, percent)) / 100;
    };
    const Point centre{0.5F + vary(5), 0.53F + vary(4)};
    const Point radii{0.36F + vary(2), 0.36F + vary(2)};
    const float tilt = vary(18);
    const auto on_ring = [&](float share) {
        const float angle = 2 * std::numbers::pi_v<float> * share + tilt;
        return centre + Point{radii.x * std::sin(angle), -radii.y * std::cos(angle)};
    };
    const float along = static_cast<float>(piece) / pieces;
    const float side = std::floor(along * 3);
    const Point straight =
        on_ring(side / 3) + (on_ring((side + 1) / 3) - on_ring(side / 3)) * (along * 3 - side);
    return (label == 0 ? on_ring(along) : straight) +
           Point{std::sin(along * 23), std::cos(along * 17)} * 0.004F;
}

void AttractLoop::go_to(RoomPart part) {
    machine_.focus().go_to(part, slow_glide);
    spent_ = -slow_glide;
}

void AttractLoop::advance(RealTime time) {
    spent_ += time;
    machine_.advance(time);
    const RoomPart part = machine_.focus().part();
    for (; drawing() && pieces_drawn_ <= pieces && spent_ > pieces_drawn_ * per_piece;
         ++pieces_drawn_) {
        pieces_drawn_ == 0 ? machine_.press(place_at(0, label()))
                           : machine_.drag(place_at(pieces_drawn_, label()));
    }
    if (part == RoomPart::unit && spent_ > 0s && !std::exchange(motors_started_, true)) {
        machine_.teach(label());
    }
    if (spent_ < (part == RoomPart::whole ? time_with_the_whole : time_at_each_part) ||
        machine_.busy()) {
        return;
    }
    if (part == RoomPart::whole) {
        if (pieces_drawn_ > 0 && ++round_ % rounds == 0) {
            start_afresh();
        }
        pieces_drawn_ = 0;
        motors_started_ = false;
        machine_.clear();
        go_to(RoomPart::card);
    } else if (part == RoomPart::dials) {
        first_answer_ = machine_.response().answer();
        go_to(RoomPart::meters);
    } else if (part == RoomPart::meters) {
        go_to(first_answer_ == label() ? RoomPart::whole : RoomPart::unit);
    } else {
        go_to(part == RoomPart::unit ? RoomPart::whole
                                     : static_cast<RoomPart>(static_cast<int>(part) + 1));
    }
}

std::optional<Point> AttractLoop::hand() const {
    return drawing() && pieces_drawn_ <= pieces
               ? std::optional(place_at(std::max(0, pieces_drawn_ - 1), label()))
               : std::nullopt;
}

Message AttractLoop::caption() const {
    const auto& classes = machine_.learner().classes;
    switch (machine_.focus().part()) {
    case RoomPart::card:
        return message("Someone draws on a card, and the camera looks at it.");
    case RoomPart::sensors:
        return message("All that the machine sees is these 400 dots of light.");
    case RoomPart::wires:
        return message("A tangle of wires carries the dots to 512 dials.");
    case RoomPart::dials:
        return message("Some dials light up. The dials are all that it remembers.");
    case RoomPart::meters:
        if (!first_answer_) {
            return message("It adds up the lit dials, but it cannot tell yet.");
        }
        return first_answer_ == label()
                   ? message("It adds up the lit dials and says “{1}”. That is right!",
                             named(classes[label()]))
                   : message("It adds up the lit dials and says “{1}”. That is wrong!",
                             named(classes[*first_answer_]));
    case RoomPart::unit:
        return message("After a mistake, motors turn the dials. That is how it learns.");
    default:
        return motors_started_ && machine_.response().answer() == label()
                   ? message("Now it says “{1}”. Today's AI learns from its mistakes too.",
                             named(classes[label()]))
                   : message("Nobody gave it rules. It learned from its mistakes.");
    }
}

} // namespace mark1
