#include "fixtures.hpp"

#include "mark1/learning/remedy.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Past ten classes, units come in proportion, unless another machine was asked for",
          "[learning]") {
    const auto fresh = [](int count, const Settings& settings) {
        std::vector<std::string> classes;
        while (size_of(classes) < count) {
            classes.push_back(std::to_string(classes.size()));
        }
        return Learner::fresh(classes, settings);
    };
    const auto units = [&](int count, const Settings& settings = {}) {
        return fresh(count, settings).machine.plugboard().size();
    };
    CHECK(units(10) == 512);
    CHECK(units(11) == 704);
    CHECK(units(36) == 2304);
    CHECK(units(3, fresh(36, {}).settings) == 512);
    CHECK(units(36, {.coding = Coding::binary}) == 512);
    Settings plain;
    plain.make_plain();
    CHECK(units(36, plain) == 512);
    Settings chosen;
    chosen.choose_units(512);
    CHECK(units(36, chosen) == 512);
    CHECK(size_notice(fresh(36, {})));
    CHECK_FALSE(size_notice(fresh(36, chosen)));
}

TEST_CASE("The remedy suits what stands in the machine's way", "[learning]") {
    const auto remedy = [](const Settings& settings, const Stroke& second = triangle(),
                           int passes = 60) {
        const Deck deck({}, {card_of(circle(), 0), card_of(second, 1)});
        const Learner untaught = Learner::fresh({"a", "b"}, settings);
        return remedy_for(untaught, deck, evaluate(untaught, deck), passes);
    };
    CHECK(remedy({}) == Remedy::replug);
    CHECK(remedy({}, triangle(), 1) == Remedy::more_passes);
    CHECK(remedy({}, circle()) == Remedy::check_cards);
    CHECK(remedy({.replug = true}) == Remedy::more_units);
    CHECK(remedy({.decay = percent(5)}) == Remedy::repair);
    CHECK(remedy({.training = Training::forced}) == Remedy::error_correction);
    CHECK(remedy({.wiring = {Wiring::direct}}) == Remedy::random_wiring);
}
