#pragma once

#include "mark1/exhibit/camera/webcam.hpp"
#include "mark1/files/pictures/ink.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1 {

/// What goes onto the card: the ink of a drawing, or whatever is bright.
enum class Seeing : std::uint8_t { drawings, light_and_dark };

/// Turns a webcam's frames into cards, the same way on every host. It is off until it is started,
/// and keeps no frame.
class CameraFeed {
public:
    struct Sight {
        std::shared_ptr<const Raster> frame;
        std::shared_ptr<const Picture> picture;
    };

    explicit CameraFeed(TaskRunner& runner) : runner_(runner) {}

    void start();
    void stop();
    void take_next_camera();
    void see(Seeing seeing) { seeing_ = seeing; }

    /// The newest frame and its picture, once. Frames that come while one is being read are
    /// dropped.
    std::optional<Sight> poll(Tidying tidying);
    /// Why it has stopped by itself, once.
    std::optional<Message> take_trouble() { return std::exchange(trouble_, std::nullopt); }

    [[nodiscard]] bool on() const { return webcam_ != nullptr; }
    [[nodiscard]] Seeing seeing() const { return seeing_; }
    [[nodiscard]] const std::string& camera_name() const { return name_; }
    [[nodiscard]] bool has_other_cameras() const { return cameras_ > 1; }

    /// Null for a host that has no cameras.
    OpenWebcam open_webcam;

private:
    void give_up(Webcam::Trouble trouble);

    TaskRunner& runner_;
    std::unique_ptr<Webcam> webcam_;
    std::unique_ptr<BackgroundTask<Sight>> reading_;
    Seeing seeing_ = Seeing::drawings;
    int place_ = 0;
    int cameras_ = 0;
    std::string name_;
    std::optional<Message> trouble_;
};

} // namespace mark1
