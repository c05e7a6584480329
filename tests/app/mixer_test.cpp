#include "app_driver.hpp"

#include "catch.hpp"

#include <numbers>

using namespace mark1;
using namespace fixtures;

namespace {

std::vector<std::int16_t> listen(Mixer& mixer, int milliseconds) {
    std::vector<std::int16_t> samples(Mixer::sample_rate * milliseconds / 1000);
    mixer.fill(samples);
    return samples;
}

/// The amplitude of one frequency.
double strength_of(const std::vector<std::int16_t>& samples, double hertz) {
    Point sum;
    for (int sample = 0; sample < size_of(samples); ++sample) {
        sum = ui::towards(sum, ui::real(std::fmod(360 * hertz * sample / Mixer::sample_rate, 360)),
                          samples[sample]);
    }
    return 2.0 * std::hypot(sum.x, sum.y) / size_of(samples);
}

} // namespace

TEST_CASE("Motors hum at 120 Hz, as loud as the volume says, and then fall silent", "[app]") {
    Mixer mixer;
    CHECK(mixer.silent());
    mixer.follow({.relays = {}, .motors = true}, 100);
    const auto loud = listen(mixer, 1000);
    CHECK(strength_of(loud, 120) > 1000);
    CHECK(strength_of(loud, 170) < 30);
    mixer.follow({.relays = {}, .motors = true}, 50);
    CHECK(strength_of(listen(mixer, 1000), 120) ==
          Approx(strength_of(loud, 120) / 2).epsilon(0.02));
    mixer.follow({}, 50);
    listen(mixer, 20);
    CHECK(mixer.silent());
    CHECK(std::ranges::max(listen(mixer, 20)) == 0);
}

TEST_CASE("Relays click once when the lamps change, however fast they do", "[app]") {
    Mixer mixer;
    mixer.follow({{1}}, 100);
    mixer.follow({{1}}, 100);
    CHECK(mixer.silent());
    mixer.follow({{2}}, 100);
    CHECK(std::ranges::max(listen(mixer, 50)) > 2000);
    mixer.follow({{3}}, 100);
    CHECK(std::ranges::max(listen(mixer, 50)) == 0);
    CHECK(mixer.silent());
}

TEST_CASE("The program sounds while it learns, unless it is muted", "[app][threads]") {
    const bool muted = GENERATE(false, true);
    AppDriver driver(ConsoleStart{.muted = muted});
    driver.draw(circle());
    driver.press("circle");
    std::atomic<int> loudest = 0;
    for (int frame = 0; frame < 10; ++frame) {
        const std::jthread device([&] {
            loudest = std::max<int>(loudest, std::ranges::max(listen(driver.app.mixer(), 20)));
        });
        driver.frame(App::longest_stride);
    }
    CHECK((loudest == 0) == muted);
}
