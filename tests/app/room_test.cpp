#include "app_driver.hpp"

#include "mark1/exhibit/room/room_state.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("The console's room is entered part by part, down to one dial's motor", "[app]") {
    const bool narrow = GENERATE(false, true);
    AppDriver user(ConsoleStart{},
                   {.size = narrow ? ui::PixelSize{390, 844} : ui::PixelSize{1280, 720}});
    if (narrow) {
        user.press("Menu");
    }
    user.press("The room");
    const RoomFocus& focus = user.app.console_mode().console_screen().view().room;
    user.press("Dials with motors");
    user.pass(RoomFocus::usual_glide / 2);
    CHECK(focus.share_of(RoomPart::dials) == Approx(0.5));
    user.pass(1s);
    user.press("room part 4", {0.9F, 0.5F});
    user.pass(1s);
    CHECK(user.shows("Its motor"));
    // The right end of the second rack.
    CHECK(focus.unit() > 430);
    user.press("Step back");
    user.pass(1s);
    CHECK(user.shows("Touch a part to go closer"));
}

TEST_CASE("The room's meters agree with its answer, however the classes are coded", "[app]") {
    const auto [set, coding] = GENERATE(table<const char*, Coding>({{"bars", Coding::one_each},
                                                                    {"doodles", Coding::one_each},
                                                                    {"digits", Coding::one_each},
                                                                    {"doodles", Coding::binary}}));
    const CardSource source = CardSource::bundled(set);
    Learner learner = Learner::fresh(source.training.classes, {.coding = coding});
    const Deck deck({}, source.training.cards);
    practise(learner, deck, Practice(2));
    for (int card = 0; card < deck.size(); card += 11) {
        Machine machine = learner.machine;
        machine.show(deck.retinas()[card]);
        const RoomState room = RoomState::of(learner, machine, nullptr);
        REQUIRE(size_of(room.meters) <= RoomState::most_meters);
        if (coding == Coding::binary) {
            CHECK(room.meters.back().lit == (machine.response().strongest >= 4));
        } else if (room.answer) {
            const auto highest = std::ranges::max(room.meters, {}, &RoomState::Meter::sum);
            CHECK((highest.lit && highest.name.text == room.answer->text));
        }
    }
}
