// The main screens, against small pictures of them in tests/app/pictures. After a change that is
// meant, take them again, and look at them:
//   MARK1_RETAKE_PICTURES=1 build/mark1_tests "[pictures]"

#include "app_driver.hpp"
#include "kiosk_fixtures.hpp"

#include "catch.hpp"
#include <Magick++.h>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Each pixel is the mean of sixteen, which hides how the edges of letters are drawn.
Raster quartered(const Raster& screen) {
    Raster small{screen.width / 4, screen.height / 4, {}};
    for (int place = 0; place < small.width * small.height; ++place) {
        const int corner = 4 * (place / small.width * screen.width + place % small.width);
        Raster::Pixel& mean = small.pixels.emplace_back();
        for (int channel = 0; channel < 4; ++channel) {
            int sum = 0;
            for (int part = 0; part < 16; ++part) {
                sum += screen.pixels[corner + part / 4 * screen.width + part % 4][channel];
            }
            mean[channel] = static_cast<std::uint8_t>(sum / 16);
        }
    }
    return small;
}

bool look_alike(const Raster& one, const Raster& other) {
    constexpr int noticeable = 32;
    constexpr int most_pixels = 8;
    if (one.width != other.width || one.height != other.height) {
        return false;
    }
    const auto near = [](int light, int other_light) {
        return std::abs(light - other_light) < noticeable;
    };
    int differing = 0;
    for (std::size_t place = 0; place < one.pixels.size(); ++place) {
        differing += std::ranges::equal(one.pixels[place], other.pixels[place], near) ? 0 : 1;
    }
    UNSCOPED_INFO(differing << " pixels differ");
    return differing <= most_pixels;
}

void write_png(const Raster& raster, const Path& file) {
    start_picture_library();
    Magick::Image image(raster.width, raster.height, "RGBP", Magick::CharPixel,
                        raster.pixels.data());
    image.depth(8);
    image.quality(95);
    image.write(file.string());
}

void check_picture(AppDriver& driver, const std::string& name) {
    const Path file = Path(MARK1_TESTS) / "app" / "pictures" / (name + ".png");
    const Raster screen = driver.picture();
    if (std::getenv("MARK1_RETAKE_PICTURES") != nullptr) {
        write_png(quartered(screen), file);
    }
    if (look_alike(quartered(screen), decode_raster(read_file(file), file.string()))) {
        SUCCEED();
    } else {
        const Path seen = std::filesystem::absolute(name + ".seen.png");
        write_png(screen, seen);
        FAIL_CHECK(seen << " is not like " << file);
    }
}

} // namespace

TEST_CASE("The console looks like its pictures", "[app][pictures]") {
    AppDriver driver;
    check_picture(driver, "console-at-start");
    for (const auto& [stroke, name] : {std::pair{circle(), "circle"}, {triangle(), "triangle"}}) {
        driver.draw(stroke);
        driver.press(name);
        driver.pass_until([&] { return !driver.console().busy(); });
    }
    driver.draw(circle({0.45F, 0.55F}, 0.25F));
    check_picture(driver, "console-after-teaching");
}

TEST_CASE("The lessons look like their pictures", "[app][pictures]") {
    AppDriver driver(ConsoleStart{.place = ui::Place::lessons});
    check_picture(driver, "lessons");
    driver.press("lesson learning-rule");
    check_picture(driver, "lesson-step");
}

TEST_CASE("A phone's console and lessons look like their pictures", "[app][pictures]") {
    AppDriver driver(ConsoleStart{}, {.size = {780, 1688}});
    for (const auto& [stroke, name] : {std::pair{circle(), "circle"}, {triangle(), "triangle"}}) {
        driver.draw(stroke);
        driver.press(name);
        driver.pass_until([&] { return !driver.console().busy(); });
    }
    check_picture(driver, "phone-console");
    driver.press("Lessons");
    driver.press("lesson learning-rule");
    check_picture(driver, "phone-lesson-step");
}

TEST_CASE("The laboratory looks like its picture", "[app][pictures]") {
    AppDriver driver;
    driver.press("Laboratory");
    driver.press("experiment bars");
    driver.pass_until([&] { return !driver.app.console_mode().laboratory().busy(); });
    check_picture(driver, "laboratory");
}

TEST_CASE("The kiosk looks like its pictures", "[app][pictures]") {
    Visitor driver;
    check_picture(driver, "kiosk-attract");
    driver.tap({"begin"});
    driver.hand_in(triangle());
    driver.pass(1s);
    check_picture(driver, "kiosk");
    driver.tap({"No", "it was 3"});
    driver.pass(2s);
    check_picture(driver, "kiosk-motor");
}

TEST_CASE("The comparison notices one short label that has moved", "[app]") {
    AppDriver driver;
    const Raster screen = driver.picture();
    const ui::Rect label =
        std::ranges::find(driver.app.texts(), "Help", &ui::DrawnText::words)->area;
    const Point corner = label.inset(-6).at({}) * driver.app.scale();
    Raster moved = screen;
    for (int y = 0; y < 24; ++y) {
        const int start =
            (static_cast<int>(corner.y) + y) * screen.width + static_cast<int>(corner.x);
        std::copy_n(&screen.pixels[start], 44, &moved.pixels[start + 6]);
    }
    CHECK_FALSE(look_alike(quartered(screen), quartered(moved)));
}
