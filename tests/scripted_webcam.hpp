#pragma once

#include "mark1/exhibit/camera/webcam.hpp"

namespace mark1::fixtures {

/// Cameras that see whatever the test puts before them.
struct ScriptedWebcams {
    std::optional<Raster> in_view{};
    std::optional<Webcam::Trouble> trouble{};
    int cameras = 1;
    std::optional<int> switched_on{};

    /// This must outlive what that opens.
    OpenWebcam opener() {
        return [this](int place) { return std::make_unique<Opened>(*this, place % cameras); };
    }

    class Opened final : public Webcam {
    public:
        Opened(ScriptedWebcams& all, int place) : all_(all), place_(place) {
            all_.switched_on = place;
        }
        ~Opened() override { all_.switched_on.reset(); }

        News poll() override {
            return {all_.in_view, all_.trouble, "Camera " + std::to_string(place_ + 1),
                    all_.cameras};
        }

    private:
        ScriptedWebcams& all_;
        int place_;
    };
};

} // namespace mark1::fixtures
