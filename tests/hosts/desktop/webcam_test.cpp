// These need the kernel's virtual cameras, so only .ci/virtual-camera runs them.

#include "app_driver.hpp"

#include "mark1/hosts/desktop/thread_runner.hpp"
#include "mark1/hosts/desktop/webcam.hpp"

#include "catch.hpp"
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <thread>

using namespace mark1;
using namespace fixtures;

namespace {

struct WebcamUser {
    desktop::ThreadRunner runner;
    AppDriver user{ConsoleStart{}, {.runner = &runner}};

    WebcamUser() { user.app.offer_webcams(desktop::webcams_on(runner)); }

    void wait_until(const std::function<bool()>& done) {
        user.pass_until([&] {
            std::this_thread::sleep_for(AppDriver::frame_time);
            return done();
        });
    }
    void wait_for_frame() {
        wait_until([&, last = user.console().pad().photo()] {
            return user.console().pad().photo() != last || user.console().notice();
        });
        REQUIRE(user.console().pad().photo() != nullptr);
    }
    void wait_for_notice() {
        wait_until([&] { return user.console().notice().has_value(); });
    }
};

} // namespace

TEST_CASE_METHOD(WebcamUser, "A computer with no camera says so", "[.no-camera]") {
    user.press("Camera");
    wait_for_notice();
    CHECK(user.shows("No camera was found"));
}

TEST_CASE_METHOD(WebcamUser, "A user who may not open the camera is told", "[.virtual-camera]") {
    constexpr uid_t nobody = 65'534;
    REQUIRE(seteuid(nobody) == 0);
    user.press("Camera");
    wait_for_notice();
    REQUIRE(seteuid(0) == 0);
    CHECK(user.shows("not allowed"));
}

TEST_CASE_METHOD(WebcamUser, "Two cameras are seen in turn, until one is unplugged",
                 "[.virtual-camera]") {
    user.press("Camera");
    user.press("Light and dark");
    wait_for_frame();
    // Its picture is bars of white, yellow, cyan, green, magenta, red, blue and black.
    const Raster frame = *user.console().pad().photo();
    CHECK(frame.width == Webcam::frame_width);
    const auto [red, green, blue, opacity] =
        frame.pixels[frame.height / 2 * frame.width + frame.width * 11 / 16];
    CHECK(red > 150);
    CHECK(std::max(green, blue) < 50);
    const auto row = user.console().pad().card().picture->row(30);
    CHECK(row.front() > row.back());

    for (int turn = 0; turn < 2; ++turn) {
        user.press("Next camera");
        wait_for_frame();
        wait_for_frame();
    }
    constexpr std::uint32_t vivid_disconnect = 0x00f0f041;
    v4l2_control unplug{vivid_disconnect, 1};
    const int device = open("/dev/video0", O_RDWR);
    REQUIRE(ioctl(device, VIDIOC_S_CTRL, &unplug) == 0);
    wait_for_notice();
    close(device);
    CHECK(user.shows("If it was unplugged"));
}
