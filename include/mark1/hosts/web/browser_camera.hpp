#pragma once

#include "mark1/exhibit/camera/webcam.hpp"
#include "mark1/files/saves/json_field.hpp"

namespace mark1::web {

/// The program's side of script/camera.ts.
class BrowserCamera {
public:
    /// It must outlive what that opens.
    OpenWebcam opener();

    /// Which camera the script is to keep switched on, if any.
    [[nodiscard]] std::optional<int> wanted() const { return wanted_; }
    /// Returns where the script is to put the frame's pixels, before the next event.
    void* expect_frame(const Json& event);
    void report_trouble(const std::string& name);

private:
    class Opened;

    std::optional<int> wanted_;
    Webcam::News news_;
};

} // namespace mark1::web
