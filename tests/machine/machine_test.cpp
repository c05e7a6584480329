#include "fixtures.hpp"

#include "mark1/experiments/period_setup.hpp"

#include "catch.hpp"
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
    CHECK(wire_up({}, 512, 1).finish() == wire_up({}, 512, 1).finish());
    CHECK(wire_up({}, 512, 1).finish() != wire_up({}, 512, 2).finish());
    const Plugboard plugboard = wire_up({}, 512, GENERATE(range(1, 6))).finish();
    for (int cell = 0; cell < Retina::cells; ++cell) {
        REQUIRE(std::ranges::count_if(plugboard.units(),
                                      [&](const AUnit& unit) { return unit.hears(cell); }) <= 40);
    }
}

TEST_CASE("Direct wiring gives each photocell one unit", "[machine]") {
    const int r_units = GENERATE(1, 3, 8);
    const Plugboard plugboard = wire_up({Wiring::direct}, 0, 0, r_units).finish();
    std::vector<int> cells;
    for (const AUnit& unit : plugboard.units()) {
        cells.insert(cells.end(), unit.excitatory.begin(), unit.excitatory.end());
    }
    CHECK(std::ranges::is_sorted(cells) == (r_units == 1));
    CHECK(std::set(cells.begin(), cells.end()).size() == 400);
    CHECK(cells.size() == 400);
}

TEST_CASE("A batch of A-units fires by the definition, on any wiring and processor", "[machine]") {
    Random random(5, Stream::wiring);
    std::vector<AUnit> units(600);
    for (AUnit& unit : units) {
        unit.excitatory.resize(random.below(14));
        unit.inhibitory.resize(random.below(14));
        std::ranges::generate(unit.excitatory, [&] { return random.below(400); });
        std::ranges::generate(unit.inhibitory, [&] { return random.below(400); });
        unit.threshold = random.between(-4, 5);
    }
    std::vector<Retina> retinas(1100);
    std::ranges::generate(retinas, [&] { return random_retina(random); });
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Activities activities(Plugboard(units), retinas, {2});
        int wrong = 0;
        std::vector<int> counts(units.size());
        for (int card = 0; card < size_of(retinas); ++card) {
            for (int unit = 0; unit < size_of(units); ++unit) {
                const bool expected = fires_by_definition(units[unit], retinas[card]);
                wrong += static_cast<int>(fires(activities[card], unit) != expected);
                counts[unit] += static_cast<int>(expected);
            }
        }
        CHECK(wrong == 0);
        CHECK(SlicedRetinas(retinas).firing_counts(units) == counts);
    }
    hwy::SetSupportedTargetsForTest(0);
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
    machine.reinforce({machine.r_units().between(1, 0), Ticks{30}});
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
    machine.reinforce({machine.r_units().between(2, 0), Ticks{5}});
    machine.advance(Ticks{5});
    std::vector<int> positions(6);
    std::ranges::generate(
        positions, [&, unit = 0]() mutable { return machine.dials().dial(unit++).position(); });
    CHECK(positions == std::vector{-5, 0, 0, 0, 5, 0});
    CHECK(machine.response().answer() == 2);
    CHECK(machine.response().runner_up == 1);
}

TEST_CASE("Alpha, beta and gamma share out a pulse as Rosenblatt's table says", "[machine]") {
    // Three source sets of six units, of which two fire: n = 2, N = 6 and K = 2.
    const auto [system, reinforced, others] = GENERATE(
        table<System, std::vector<int>, int>({{System::alpha, {60, 60, 0, 0, 0, 0}, 0},
                                              {System::beta, {60, 60, 0, 0, 0, 0}, 20},
                                              {System::gamma, {60, 60, -30, -30, -30, -30}, 0}}));
    Machine machine = small_machine(18, 3, 2);
    machine.reinforce({machine.r_units().imposing(0), Ticks{60}, {system}});
    machine.advance(Ticks{60});
    for (int unit = 0; unit < 18; ++unit) {
        CHECK(machine.dials().dial(unit) == Dial::at(unit < 6 ? reinforced[unit] : others));
    }
}

TEST_CASE("Under beta, fewer firing units each gain more", "[machine]") {
    Machine machine = small_machine(6, 2, 1);
    machine.reinforce({machine.r_units().imposing(1), Ticks{10}, {System::beta}});
    machine.advance(Ticks{10});
    CHECK(machine.dials().dial(0) == Dial::at(20));
}

TEST_CASE("One long advance equals many short ones, in any system at any speed", "[machine]") {
    const Motors motors{GENERATE(System::alpha, System::beta, System::gamma), GENERATE(1, 7, 360)};
    Machine whole = small_machine(39, 3, 5);
    whole.reinforce({whole.r_units().between(2, 0), Ticks{101}, motors});
    Machine stepped = whole;
    whole.advance(Ticks{101});
    while (stepped.motors_running()) {
        stepped.advance(Ticks{2});
    }
    CHECK(stepped == whole);
    CHECK(whole.dials().dial(26).steps > 0);
}

TEST_CASE("Decay is in proportion, also for values too small to lose a whole step", "[machine]") {
    Potentiometers dials(2);
    dials.set(0, {20'000});
    dials.set(1, {-200});
    for (int card = 0; card < 693; ++card) {
        dials.decay({10}, card);
    }
    CHECK(dials.dial(0).steps == Approx(10'000).margin(100));
    CHECK(dials.dial(1).steps == Approx(-100).margin(6));
}

TEST_CASE("Binary R-units spell a class, and a code that no class has is no answer", "[machine]") {
    Machine machine{wire_up({Wiring::direct}, 0, 0).finish(), ResponseUnits({0, 1, 2, 3}, 5)};
    machine.show(with_block({}, 0, 0, 3, 1));
    for (int code = 0; code < 8; ++code) {
        for (int digit = 0; digit < 3; ++digit) {
            machine.turn_by_hand(digit, Dial::at((code >> digit) % 2 == 1 ? 9 - digit : digit - 9));
        }
        const Response response = machine.response();
        CHECK(response.answer() == (code < 5 ? std::optional(code) : std::nullopt));
        CHECK(std::max(response.strongest, response.runner_up) < 5);
        CHECK(response.strongest != response.runner_up);
    }
    CHECK(ResponseUnits::needed_for(26, Coding::binary) == 5);
}

TEST_CASE("Pulled units never fire, and jammed or pulled dials never turn", "[machine]") {
    Machine machine = small_machine(100, 2, 50);
    const Retina card = machine.retina();
    machine.set_faults({{.pulled_units = percent(20), .jammed_motors = percent(30)}, 100, 1});
    machine.show(card);
    machine.reinforce({machine.r_units().imposing(1), Ticks{10}, {System::gamma}});
    machine.advance(Ticks{10});
    const Faults& faults = machine.faults();
    CHECK(firing_count(faults.pulled_units()) == 20);
    CHECK(firing_count(faults.jammed_motors()) == 30);
    for (int unit = 0; unit < 100; ++unit) {
        CHECK(fires(machine.activity(), unit) == (unit < 50 && !faults.pulled(unit)));
        CHECK((machine.dials().dial(unit) == Dial{}) ==
              (faults.pulled(unit) || faults.jammed(unit)));
    }
}

TEST_CASE("Dead photocells stay dark, and noise flips its share afresh at each showing",
          "[machine]") {
    const Retina full = with_block({}, 0, 0, 20, 20);
    CHECK(Faults({.dead_photocells = percent(25)}, 512, 1).sense(full).lit_count() == 300);
    const Faults noisy({.noise = percent(10)}, 512, 1);
    CHECK(noisy.sense(full).lit_count() == 360);
    CHECK(noisy.sense(full, 1) == noisy.sense(full, 1));
    CHECK(noisy.sense(full, 1) != noisy.sense(full, 2));
    CHECK(noisy.sense({}).blank());
}

TEST_CASE("Units get the wires, threshold and patch that were asked for", "[machine]") {
    const WiringPlan plan = GENERATE(
        WiringPlan{Wiring::random, 2, 1, 2, 3}, WiringPlan{Wiring::random, 6, 5, 0, 8},
        WiringPlan{Wiring::random, 12, 12, 3, 20}, WiringPlan{Wiring::independent, 9, 0, 5, 5});
    const Plugboard plugboard = wire_up(plan, 512, 3).finish();
    for (const AUnit& unit : plugboard.units()) {
        REQUIRE(std::tuple(size_of(unit.excitatory), size_of(unit.inhibitory), unit.threshold) ==
                std::tuple(plan.excitatory, plan.inhibitory, plan.threshold));
        std::vector<int> cells = unit.excitatory;
        cells.insert(cells.end(), unit.inhibitory.begin(), unit.inhibitory.end());
        for (const int cell : cells) {
            REQUIRE(std::ranges::all_of(cells, [&](int other) {
                return std::abs(cell % 20 - other % 20) < plan.patch &&
                       std::abs(cell / 20 - other / 20) < plan.patch;
            }));
        }
    }
    CHECK_THROWS_WITH(wire_up({Wiring::random, 6, 6, 1, 3}, 512, 1).finish(),
                      Contains("too few sockets"));
}

TEST_CASE("A blank card has no answer, even from a unit that fires in the dark", "[machine]") {
    Machine machine{Plugboard({AUnit{{}, {0}, 0}}), ResponseUnits::sharing(1, 2)};
    machine.turn_by_hand(0, Dial::at(100));
    machine.show(Retina{});
    CHECK(fires(machine.activity(), 0));
    CHECK_FALSE(machine.response().answer());
}

TEST_CASE("The sums of many source sets at once are those of each alone", "[machine]") {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(3, Stream::wiring);
        std::vector<int> bounds{0};
        while (bounds.size() < 15) {
            bounds.push_back(bounds.back() + random.below(1 << random.below(9)));
        }
        Potentiometers dials(bounds.back());
        std::vector<std::uint64_t> activity(words_for(bounds.back()));
        std::ranges::generate(activity, [&] { return random.next(); });
        std::vector<std::int64_t> expected(bounds.size() - 1);
        for (std::size_t set = 0; set < expected.size(); ++set) {
            for (int unit = bounds[set]; unit < bounds[set + 1]; ++unit) {
                dials.set(unit, {random.between(-Dial::stop, Dial::stop)});
                expected[set] += fires(activity, unit) ? dials.dial(unit).steps : 0;
            }
        }
        std::vector<std::int64_t> sums(expected.size());
        dials.sum_each(activity, bounds, sums.data());
        CHECK(sums == expected);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("A meter rests on a blank card, even if units fire for it", "[machine]") {
    Machine machine(Plugboard({AUnit{{}, {}, 0}}), ResponseUnits::sharing(1, 2));
    machine.turn_by_hand(0, Dial::at(5));
    machine.show(Retina{});
    CHECK(machine.sum(0) > 0);
    CHECK(machine.meter(0) == 0);
}
