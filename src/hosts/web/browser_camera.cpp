#include "mark1/hosts/web/browser_camera.hpp"

#include <nlohmann/json.hpp>

namespace mark1::web {

class BrowserCamera::Opened final : public Webcam {
public:
    Opened(BrowserCamera& camera, int place) : camera_(camera) {
        camera_.wanted_ = place;
        camera_.news_ = {};
    }
    ~Opened() override {
        camera_.wanted_.reset();
        camera_.news_ = {};
    }

    News poll() override { return std::exchange(camera_.news_, {}); }

private:
    BrowserCamera& camera_;
};

OpenWebcam BrowserCamera::opener() {
    return [this](int place) { return std::make_unique<Opened>(*this, place); };
}

void* BrowserCamera::expect_frame(const Json& event) {
    Raster& frame = news_.frame.emplace(Raster{event.at("width"), event.at("height"), {}});
    frame.pixels.resize(static_cast<std::size_t>(frame.width) * frame.height);
    news_.name = event.at("name");
    news_.cameras = event.at("cameras");
    return frame.pixels.data();
}

void BrowserCamera::report_trouble(const std::string& name) {
    const std::map<std::string, Webcam::Trouble> troubles{
        {"noneFound", Webcam::Trouble::none_found},
        {"refused", Webcam::Trouble::refused},
        {"unsafeAddress", Webcam::Trouble::unsafe_address},
        {"inUse", Webcam::Trouble::in_use},
        {"unplugged", Webcam::Trouble::unplugged}};
    news_.trouble = troubles.at(name);
}

} // namespace mark1::web
