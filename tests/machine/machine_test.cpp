#include "fixtures.hpp"

#include <catch2/catch.hpp>
#include <hwy/targets.h>

#include <set>

using namespace mark1;
using namespace fixtures;

namespace {

bool fires_by_definition(const AUnit& unit, const Retina& retina) {
    const auto lit = [&](int cell) { return retina.lit(cell); };
    return std::ranges::count_if(unit.excitatory, lit) -
               std::ranges::count_if(unit.inhibitory, lit) >=
           unit.threshold;
}

/// Unit n hears cell n, and the first `lit` cells are lit.
Machine small_machine(int units, int classes, int lit) {
    std::vector<AUnit> wires(units);
    Retina retina;
    for (int unit = 0; unit < units; ++unit) {
        wires[unit].excitatory = {unit};
        if (unit % (units / ResponseUnits::needed_for(classes)) < lit) {
            retina.flip(unit);
        }
    }
    Machine machine{Plugboard(wires), ResponseUnits::sharing(units, classes)};
    machine.show(retina);
    return machine;
}

} // namespace

TEST_CASE("The plugboard comes from its seed, and no photocell has over 40 wires", "[machine]") {
    CHECK(Plugboard::random(512, 1) == Plugboard::random(512, 1));
    CHECK(Plugboard::random(512, 1) != Plugboard::random(512, 2));
    const Plugboard plugboard = Plugboard::random(512, GENERATE(range(1, 6)));
    for (int cell = 0; cell < Retina::cells; ++cell) {
        REQUIRE(std::ranges::count_if(plugboard.units(),
                                      [&](const AUnit& unit) { return unit.hears(cell); }) <= 40);
    }
}

TEST_CASE("Direct wiring gives each photocell one unit", "[machine]") {
    const int r_units = GENERATE(1, 3, 8);
    const Plugboard plugboard = Plugboard::direct(r_units);
    std::vector<int> cells;
    for (const AUnit& unit : plugboard.units()) {
        cells.insert(cells.end(), unit.excitatory.begin(), unit.excitatory.end());
    }
    CHECK(std::ranges::is_sorted(cells) == (r_units == 1));
    CHECK(std::set(cells.begin(), cells.end()).size() == 400);
    CHECK(cells.size() == 400);
}

TEST_CASE("A batch of A-units fires by the definition, whatever the wiring", "[machine]") {
    Random random(5, Stream::wiring);
    std::vector<AUnit> units(150);
    for (AUnit& unit : units) {
        unit.excitatory.resize(random.below(14));
        unit.inhibitory.resize(random.below(14));
        std::ranges::generate(unit.excitatory, [&] { return random.below(400); });
        std::ranges::generate(unit.inhibitory, [&] { return random.below(400); });
        unit.threshold = random.between(-4, 5);
    }
    std::vector<Retina> retinas(1100);
    std::ranges::generate(retinas, [&] { return random_retina(random); });
    const Activities activities(Plugboard(units), retinas, {2});
    int wrong = 0;
    for (int card = 0; card < size_of(retinas); ++card) {
        for (int unit = 0; unit < size_of(units); ++unit) {
            wrong += static_cast<int>(fires(activities[card], unit) !=
                                      fires_by_definition(units[unit], retinas[card]));
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("Dials sum and turn alike on every kind of processor", "[machine]") {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(9, Stream::wiring);
        Potentiometers dials(300);
        std::vector<int> expected(300);
        for (int round = 0; round < 60; ++round) {
            std::vector<std::uint64_t> activity(words_for(300));
            std::ranges::generate(activity, [&] { return random.next(); });
            const UnitRange range{random.below(150), random.between(150, 300)};
            const int steps = random.between(-40'000, 40'000);
            dials.turn(activity, range, steps);
            std::int64_t sum = 0;
            for (int unit = range.first; unit < range.last; ++unit) {
                if (fires(activity, unit)) {
                    expected[unit] = std::clamp(expected[unit] + steps, -Dial::stop, Dial::stop);
                    sum += expected[unit];
                }
            }
            CHECK(dials.sum(activity, range) == sum);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("The answer flips in mid-turn, because the dial is the weight", "[machine]") {
    Machine machine = small_machine(4, 2, 2);
    CHECK_FALSE(machine.response().answer());
    machine.turn_by_hand(0, Dial::at(-20));
    machine.reinforce({1, 0, Ticks{30}});
    machine.advance(Ticks{9});
    CHECK(machine.response().answer() == 0);
    machine.advance(Ticks{1});
    CHECK_FALSE(machine.response().answer());
    machine.advance(Ticks{1});
    CHECK(machine.response().answer() == 1);
    machine.advance(Ticks{1000});
    CHECK(machine.dials().dial(0).position() == 10);
    CHECK(machine.dials().dial(1).position() == 30);
    CHECK(machine.dials().dial(2).position() == 0);
}

TEST_CASE("With three classes, a pulse turns one source set up and one down", "[machine]") {
    Machine machine = small_machine(6, 3, 1);
    machine.reinforce({2, 0, Ticks{5}});
    machine.advance(Ticks{5});
    std::vector<int> positions(6);
    std::ranges::generate(
        positions, [&, unit = 0]() mutable { return machine.dials().dial(unit++).position(); });
    CHECK(positions == std::vector{-5, 0, 0, 0, 5, 0});
    CHECK(machine.response().answer() == 2);
    CHECK(machine.response().runner_up == 1);
}

TEST_CASE("A blank card has no answer, even from a unit that fires in the dark", "[machine]") {
    Machine machine{Plugboard({AUnit{{}, {0}, 0}}), ResponseUnits::sharing(1, 2)};
    machine.turn_by_hand(0, Dial::at(100));
    machine.show(Retina{});
    CHECK(fires(machine.activity(), 0));
    CHECK_FALSE(machine.response().answer());
}
