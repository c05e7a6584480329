#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: learned-wires", "[exhibit]") {
    Pupil pupil("learned-wires");
    const auto train = [&] { pupil.press("Start training"); };
    const auto wires = [&] {
        std::vector<AUnit> maps;
        for (const Gallery::Item& item : pupil.figure<Gallery>(1).items) {
            maps.push_back(std::get<LampWires>(item.picture).unit);
        }
        return maps;
    };
    const auto by_chance = wires();
    pupil.play(
        "From 30 to 90", [] {}, train);
    CHECK(wires() == by_chance);
    pupil.play("From 5 to 20", nullptr, train);
    CHECK(wires() != by_chance);

    pupil.play("", nullptr, [&] {
        pupil.press("Next digit");
        CHECK_FALSE(pupil.player().reached());
        pupil.press("Next digit");
    });
    const auto useful_lamps = [&](int machine) {
        return std::stoi(pupil.figure<Gallery>(machine).title.arguments.front().text);
    };
    for (int digit = 0; digit < 10; ++digit) {
        CHECK(useful_lamps(1) > useful_lamps(0));
        pupil.press("Next digit");
    }
    pupil.play("The training", nullptr, [] {});
    pupil.finish();
}
