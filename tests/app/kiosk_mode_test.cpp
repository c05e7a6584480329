#include "app_driver.hpp"
#include "kiosk_fixtures.hpp"
#include "photos.hpp"
#include "scripted_webcam.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

int ink_on_pad(Visitor& visitor) {
    return static_cast<int>(
        std::ranges::count(visitor.kiosk().kiosk_machine().pad().face()->ink(), Picture::full_ink));
}

bool sees_soon(Visitor& visitor, std::string_view words) {
    for (RealTime waited = 0s; waited < 12s && !visitor.shows(words); waited += 200ms) {
        visitor.pass(200ms);
    }
    return visitor.shows(words);
}

std::string counts_of(const Visitor& visitor) {
    return read_file(visitor.state_folder / "kiosk/counts.csv");
}

} // namespace

TEST_CASE("A test is corrected, ends with what happened, and leaves no trace", "[app]") {
    Visitor visitor;
    const auto at_start = traces_in(visitor.kiosk());
    visitor.tap({"Touch here, and draw"});
    visitor.hand_in(triangle());
    CHECK(visitor.shows("most like “triangle”"));
    visitor.tap({"No", "star"});
    CHECK(sees_soon(visitor, "Motors turn the lit dials"));
    CHECK(sees_soon(visitor, "dials, and now it says “star”"));
    CHECK(visitor.shows("Today's AI"));
    visitor.tap({"Teach it yourself", "Larger text", "Low reach", "Language", "Svenska", "story"});
    visitor.press(ui::Key::escape);
    visitor.type(U" 1");
    CHECK(visitor.kiosk().page() == Kiosk::Page::story);

    visitor.pass(80s);
    CHECK(traces_in(visitor.kiosk()) == at_start);
    CHECK(visitor.shows("Touch here, and draw"));
    CHECK(counts_of(visitor) == "date,visits,tested,taught\n\"2027-01-04\",1,1,0\n");
}

TEST_CASE("It guesses wrongly at a visitor's own things, and learns them in about a minute",
          "[app]") {
    Visitor visitor;
    visitor.tap({"begin", "Teach it", "My own idea"});
    RealTime spent = 6s;
    std::string told;
    for (int card = 0; card < Visit::examples_to_teach; ++card) {
        const float radius = 0.2F + 0.03F * ui::real(card);
        visitor.hand_in(card % 2 == 0 ? circle({0.5F, 0.5F}, radius)
                                      : triangle({0.5F, 0.5F}, radius));
        for (spent += 6s; !visitor.kiosk().visit()->takes_drawing(); spent += 100ms) {
            const std::string caption = visitor.kiosk().prompt().caption.english();
            told += told.ends_with(caption) ? "" : caption;
            visitor.pass(100ms);
        }
    }
    CHECK_THAT(told, Contains("It guesses “thing 1”. That is wrong!Motors turn the lit dials "
                              "towards “thing 2”. That is how it learns.Now it says “thing 2”!"));
    const ThingInView first = visitor.kiosk().prompt().things.front();
    REQUIRE(first.examples.size() == 2);
    CHECK(first.icon.value_or(Card{}).picture == first.examples.front().picture);
    visitor.hand_in(circle({0.4F, 0.4F}, 0.2F));
    CHECK(visitor.shows("“thing 1”"));
    visitor.tap({"Yes"});
    CHECK(visitor.shows("You taught it with four drawings"));
    CHECK(spent + 8s < 70s);
    visitor.tap({"I'm finished"});
    CHECK(counts_of(visitor).ends_with(",1,0,1\n"));
}

TEST_CASE("“Test it” waits for the visitor's examples, and then tests their machine", "[app]") {
    Visitor visitor;
    visitor.tap({"begin", "Teach it", "circle", "triangle"});
    CHECK(visitor.find("Test it") != nullptr);
    for (const Stroke& example : {circle(), triangle(), circle()}) {
        visitor.hand_in(example);
        visitor.pass_until([&] { return visitor.kiosk().visit()->takes_drawing(); });
        CHECK(visitor.find("Test it") == nullptr);
    }
    visitor.hand_in(triangle());
    visitor.tap({"Test it"});
    CHECK(visitor.shows("Now test your machine"));
    visitor.hand_in(circle());
    CHECK(visitor.shows("“circle”"));
    visitor.tap({"Yes", "Test it"});
    CHECK(visitor.kiosk().prompt().things.back().examples.size() == 2);
    visitor.hand_in(triangle());
    visitor.tap({"Yes", "Try a trained machine"});
    CHECK(visitor.kiosk().room().meters.size() == 4);
}

TEST_CASE("No key takes a press that began before it could be read", "[app]") {
    Visitor visitor;
    visitor.tap({"begin"});

    visitor.hand_in(triangle());
    visitor.pass(300ms);
    visitor.press("Yes");
    CHECK(visitor.shows("Is that what you drew?"));
    visitor.tap({"Yes"});
    CHECK(visitor.shows("it got it right"));
}

TEST_CASE("A dot is too little, and a line gets no firm claim", "[app]") {
    Visitor visitor;
    visitor.tap({"begin"});
    visitor.press("pad");
    CHECK(visitor.shows("Draw a bit more"));
    CHECK(visitor.find("Done") == nullptr);
    visitor.hand_in({{0.2F, 0.5F}, {0.8F, 0.5F}});
    CHECK(visitor.shows("Of the things it knows"));
    CHECK(visitor.kiosk().room().meters.size() == 4);
}

TEST_CASE("A stroke is ink on the attract screen, and while the motors still run", "[app]") {
    Visitor visitor;
    visitor.drag(GENERATE("pad", "begin"), finely(triangle({0.5F, 0.6F}, 0.35F)));
    CHECK(ink_on_pad(visitor) > 3000);
    visitor.tap({"Teach it", "circle", "star"});
    visitor.hand_in(circle());
    visitor.pass(GENERATE(500ms, 3000ms));
    visitor.draw({{0.1F, 0.1F}, {0.2F, 0.1F}});
    CHECK(ink_on_pad(visitor) > 500);
    CHECK(ink_on_pad(visitor) < 2000);
    CHECK(visitor.kiosk().prompt().things.front().examples.size() == 1);
    CHECK(visitor.kiosk().kiosk_machine().learner().corrections > 0);
}

TEST_CASE("The dial in the close-up is one that the motors are turning", "[app]") {
    Visitor visitor;
    visitor.tap({"begin"});
    for (const char* thing : {"it was 0", "it was 1", "it was 3"}) {
        visitor.hand_in(triangle());
        visitor.tap({"No", thing});
        const KioskMachine& machine = visitor.kiosk().kiosk_machine();
        visitor.pass_until([&] { return machine.motors_running(); });
        const int unit = machine.focus().unit();
        const Dial before = machine.learner().machine.dials().dial(unit);
        visitor.pass(300ms);
        CHECK(machine.learner().machine.dials().dial(unit) != before);
        visitor.tap({"Draw another"});
    }
}

TEST_CASE("A drawing that was left is covered within 15 seconds, and back at a touch", "[app]") {
    Visitor visitor;
    visitor.tap({"begin", "Teach it", "My own idea"});
    visitor.hand_in(circle());
    visitor.pass(8s);
    visitor.draw(finely(triangle()));
    const bool inside = GENERATE(false, true);
    if (inside) {
        visitor.tap({"Look inside"});
    }
    visitor.pass(15s);
    const RoomState room = visitor.kiosk().room();
    CHECK(room.machine.retina().blank());
    CHECK(std::ranges::max(room.card->ink()) == 0);
    for (const ThingInView& thing : visitor.kiosk().prompt().things) {
        CHECK((!thing.icon && thing.examples.empty()));
    }
    CHECK((inside || visitor.shows("I'm new")));
    visitor.press("anywhere", {0.2F, 0.3F});
    CHECK(!visitor.kiosk().room().machine.retina().blank());
}

TEST_CASE("Each visitor in a queue is counted, and starts afresh", "[app]") {
    Visitor visitor;
    const auto usual = visitor.kiosk().choices();
    visitor.tap({"Slovenčina", "large text"});
    visitor.draw(finely(circle()));
    visitor.pass(GENERATE(15s, 62s));
    visitor.tap({"new visitor"});
    CHECK(visitor.kiosk().choices() == usual);
    CHECK(ink_on_pad(visitor) == 0);
    visitor.tap({"Svenska", "start again"});
    CHECK(visitor.kiosk().choices() == usual);
    CHECK(counts_of(visitor).ends_with(",2,0,0\n"));
}

TEST_CASE("Look inside follows the visitor's own drawing to the sum, and changes nothing",
          "[app]") {
    Visitor visitor;
    visitor.tap({"begin"});
    visitor.draw(finely(triangle()));
    visitor.pass(1s);
    const Machine machine = visitor.kiosk().room().machine;
    visitor.tap({"Light sensors"});
    CHECK(visitor.shows("switches on " + std::to_string(machine.retina().lit_count()) +
                        " of the 400"));
    visitor.tap({"Next", "Next", "Next", "Run the motor"});
    visitor.pass(1s);
    CHECK(visitor.kiosk().room().machine.dials() != machine.dials());
    visitor.tap({"Next"});
    visitor.pass(1s);
    CHECK(visitor.shows("+" +
                        decimal(11.0 * static_cast<double>(machine.sum(2)) / Dial::stop, 1).text));
    CHECK(visitor.shows("7 of 7"));
    visitor.tap({"Close"});
    CHECK(visitor.kiosk().room().machine.dials() == machine.dials());
}

TEST_CASE("A museum's own pages follow the story, in the visitor's language", "[app]") {
    KioskSettings settings = exhibit_settings();
    settings.own_pages = {{{"Ours", {{"sv", "Vår"}}},
                           {"It came in 1967."},
                           std::make_shared<const Raster>(Raster{1, 1, {{1, 2, 250, 255}}})}};
    Visitor visitor(settings);
    visitor.tap(
        {"Svenska", "story", "next", "next", "back", "next", "next", "next", "next", "next"});
    CHECK(visitor.shows("7 av 7"));
    CHECK(visitor.shows("Vår"));
    CHECK(visitor.shows("It came in 1967."));
    CHECK(std::ranges::count(visitor.picture().pixels, Raster::Pixel{1, 2, 250, 255}) > 50'000);
}

TEST_CASE("With the setting on, a drawing can be held up to the camera", "[app]") {
    KioskSettings settings = exhibit_settings();
    settings.camera = GENERATE(false, true);
    ScriptedWebcams webcams{.in_view = photo_of(drawn(triangle()), 1)};
    Visitor visitor(settings);
    visitor.app.offer_webcams(webcams.opener());
    visitor.tap({"begin"});
    REQUIRE((visitor.find("Camera") != nullptr) == settings.camera);
    CHECK(!webcams.switched_on);
    if (settings.camera) {
        visitor.tap({"Camera", "Done"});
        CHECK(visitor.shows("“triangle”"));
        visitor.tap({"Start again"});
        CHECK(!webcams.switched_on);
    }
}

TEST_CASE("The volume that the staff choose outlasts a restart, but not a new setting", "[app]") {
    const Scratch scratch;
    KioskSettings settings = exhibit_settings();
    {
        Visitor staff(settings, {.state_folder = scratch / ""});
        for (int touch = 0; touch < 5; ++touch) {
            staff.press("corner");
        }
        staff.tap({"2", "9", "Delete", "4", "6", "8", "Louder", "Louder", "Back to the exhibit"});
    }
    settings.volume = GENERATE(40, 20);
    Visitor visitor(settings, {.state_folder = scratch / ""});
    CHECK(visitor.app.preferences().volume == (settings.volume == 40 ? 60 : 20));
}

TEST_CASE("The kiosk goes dark by the clock that its host gives it", "[app]") {
    KioskSettings settings = exhibit_settings();
    settings.hours = {9 * 60, 17 * 60};
    AppDriver driver(KioskStart{settings});
    CHECK(driver.shows("Touch here, and draw"));
    driver.clock.minute = 17 * 60;
    driver.frame();
    CHECK(std::ranges::count(driver.picture().pixels, Raster::Pixel{0, 0, 0, 255}) == 1280L * 720);
}
