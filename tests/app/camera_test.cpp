#include "app_driver.hpp"
#include "photos.hpp"
#include "scripted_webcam.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct CameraUser : ScriptedWebcams, AppDriver {
    explicit CameraUser(ui::PixelSize size = {1280, 720})
        : AppDriver(ConsoleStart{}, {.size = size}) {
        app.offer_webcams(opener());
    }

    void hold_up(Raster frame) {
        in_view = std::move(frame);
        pass(3 * frame_time, frame_time);
    }
    void hold_up(const Stroke& stroke, int seed) { hold_up(photo_of(drawn(stroke), seed)); }
    void teach(const std::string& name) {
        press(name);
        pass_until([&] { return !console().busy(); });
    }
    Retina retina() { return console().machine_in_view().retina(); }
};

/// A dark room, with a bright window on one side.
Raster room_with_window(bool on_the_left) {
    Raster frame{160, 120, {}};
    for (int place = 0; place < frame.width * frame.height; ++place) {
        const std::uint8_t light = (place % frame.width < 70) == on_the_left ? 200 : 60;
        frame.pixels.push_back({light, light, light, 255});
    }
    return frame;
}

} // namespace

TEST_CASE("The camera is off until asked for, and the answer then follows what it sees", "[app]") {
    CameraUser user(GENERATE(ui::PixelSize{1280, 720}, ui::PixelSize{390, 844}));
    user.hold_up(circle(), 1);
    CHECK(!user.switched_on);
    CHECK(user.retina().blank());

    user.press("Camera");
    user.hold_up(circle(), 1);
    CHECK(user.shows("The camera is on"));
    user.teach("teach 0");
    user.hold_up(triangle(), 2);
    user.teach("teach 1");
    user.hold_up(circle({0.45F, 0.55F}, 0.25F), 3);
    CHECK(answer_of(user.console()) == "circle");
    user.hold_up(triangle({0.55F, 0.5F}, 0.35F), 4);
    CHECK(answer_of(user.console()) == "triangle");
    CHECK(user.console().session().deck->size() == 2);
}

TEST_CASE("A taught card stays for a moment, and then the camera goes on", "[app]") {
    CameraUser user;
    user.press("Camera");
    user.hold_up(circle(), 1);
    const Retina taught = user.retina();
    user.press("teach 0");
    user.hold_up(triangle(), 2);
    CHECK(user.retina() == taught);
    user.pass(LiveCard::held_after_teaching + 500ms);
    CHECK(user.retina() != taught);
    CHECK(user.console().session().deck->retinas().front() == taught);
}

TEST_CASE("Nothing that the camera saw is kept, but for the cards that were taught", "[app]") {
    CameraUser user;
    user.press("Camera");
    user.hold_up(circle(), 1);
    std::vector<std::weak_ptr<const void>> seen{user.console().pad().photo()};
    user.teach("teach 0");
    user.hold_up(triangle(), 2);
    seen.emplace_back(user.console().pad().photo());
    seen.emplace_back(user.console().pad().card().picture);
    user.frame();
    // Each of these is a step of Undo.
    user.press("Framing");
    user.press(ui::Key::left);
    user.press(GENERATE("Camera", "Lessons"));
    user.frame();
    user.frame();
    CHECK(!user.switched_on);
    CHECK(std::ranges::all_of(seen, &std::weak_ptr<const void>::expired));
    CHECK(user.console().session().deck->size() == 1);
}

TEST_CASE("Undo leaves the camera on, and another card switches it off", "[app]") {
    CameraUser user;
    user.press("Camera");
    user.hold_up(circle(), 1);
    user.teach("teach 0");
    user.press("Undo");
    user.hold_up(circle(), 1);
    CHECK(user.console().session().deck->size() == 0);
    CHECK(user.switched_on == 0);
    user.type(U"n");
    user.frame();
    CHECK(!user.switched_on);
    CHECK(!user.retina().blank());
}

TEST_CASE("Light and dark lights the photocells that face something bright", "[app]") {
    CameraUser user;
    user.press("Framing");
    user.press("Camera");
    user.press("Light and dark");
    const bool on_the_left = GENERATE(true, false);
    user.hold_up(room_with_window(on_the_left));
    CHECK(user.retina().lit(10 * Retina::side + 2) == on_the_left);
    CHECK(user.retina().lit(10 * Retina::side + 17) != on_the_left);
    user.hold_up({160, 120, std::vector<Raster::Pixel>(160UL * 120, {9, 9, 9, 255})});
    CHECK(user.retina().blank());
}

TEST_CASE("The user chooses among cameras", "[app]") {
    CameraUser user;
    user.cameras = GENERATE(1, 2);
    user.press("Camera");
    user.hold_up(circle(), 1);
    REQUIRE((user.find("Next camera") != nullptr) == (user.cameras == 2));
    if (user.cameras == 2) {
        user.press("Next camera");
        user.hold_up(circle(), 1);
        CHECK(user.switched_on == 1);
        CHECK(user.shows("Camera 2"));
    }
}

TEST_CASE("Trouble with the camera gets a sentence, and the pad comes back", "[app]") {
    const auto [trouble, words] = GENERATE(
        table<Webcam::Trouble, const char*>({{Webcam::Trouble::none_found, "No camera was found"},
                                             {Webcam::Trouble::refused, "not allowed"},
                                             {Webcam::Trouble::unplugged, "If it was unplugged"}}));
    CameraUser user;
    user.press("Camera");
    user.hold_up(circle(), 1);
    user.trouble = trouble;
    user.frame();
    CHECK(user.shows(words));
    CHECK(!user.switched_on);
    user.draw(triangle());
    CHECK(!user.retina().blank());
}
