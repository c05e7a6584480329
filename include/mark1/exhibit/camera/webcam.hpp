#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/support/message.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace mark1 {

/// One of the computer's cameras, for as long as it is switched on. A host supplies it.
class Webcam {
public:
    /// The size that a host asks for. A camera may give another.
    static constexpr int frame_width = 640;
    static constexpr int frame_height = 480;

    enum class Trouble : std::uint8_t { none_found, refused, unsafe_address, in_use, unplugged };

    /// What has happened since the last time.
    struct News {
        std::optional<Raster> frame{};    ///< The newest.
        std::optional<Trouble> trouble{}; ///< Nothing follows it.
        std::string name{};               ///< These two come with each frame.
        int cameras = 0;                  ///< How many there are to choose from.
    };

    virtual ~Webcam() = default;

    /// Never waits.
    virtual News poll() = 0;
};

/// Switches on the camera at this place in the computer's list, which wraps round. Never waits.
using OpenWebcam = std::function<std::unique_ptr<Webcam>(int place)>;

Message sentence_for(Webcam::Trouble trouble);

} // namespace mark1
