#include "mark1/hosts/desktop/webcam.hpp"

#include "mark1/support/size_of.hpp"

#include <fcntl.h>
#include <libv4l2.h>
#include <linux/videodev2.h>
#include <poll.h>

#include <cerrno>
#include <thread>

namespace mark1::desktop {
namespace {

using Trouble = Webcam::Trouble;
using std::chrono::steady_clock;

/// libv4l turns any camera's format into red, green and blue, and lets any be read like a file.
class VideoDevice {
public:
    explicit VideoDevice(int number)
        : file_(v4l2_open(("/dev/video" + std::to_string(number)).c_str(),
                          O_RDWR | O_NONBLOCK | O_CLOEXEC)) {}
    VideoDevice(const VideoDevice&) = delete;
    VideoDevice& operator=(const VideoDevice&) = delete;
    ~VideoDevice() {
        if (is_open()) {
            v4l2_close(file_);
        }
    }

    [[nodiscard]] bool is_open() const { return file_ >= 0; }

    /// Nothing for a device that gives no pictures, such as the second that each USB camera has.
    [[nodiscard]] std::optional<std::string> camera_name() const {
        v4l2_capability about{};
        if (v4l2_ioctl(file_, VIDIOC_QUERYCAP, &about) < 0 ||
            (about.device_caps & V4L2_CAP_VIDEO_CAPTURE) == 0) {
            return std::nullopt;
        }
        return reinterpret_cast<const char*>(about.card);
    }

    /// Sets `errno` if it fails.
    bool choose_format() {
        errno = EINVAL; // If the driver only picks another format.
        v4l2_format format{};
        format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        format.fmt.pix.width = Webcam::frame_width;
        format.fmt.pix.height = Webcam::frame_height;
        format.fmt.pix.pixelformat = V4L2_PIX_FMT_RGB24;
        const bool chosen = v4l2_ioctl(file_, VIDIOC_S_FMT, &format) == 0 &&
                            format.fmt.pix.pixelformat == V4L2_PIX_FMT_RGB24;
        format_ = format.fmt.pix;
        bytes_.resize(chosen ? std::max(format_.sizeimage, format_.bytesperline * format_.height)
                             : 0);
        return chosen;
    }

    /// With no whole frame, it waits a moment for one, and sets `errno` to EAGAIN unless it has
    /// failed.
    std::optional<Raster> read_frame() {
        const ssize_t size = v4l2_read(file_, bytes_.data(), bytes_.size());
        if (size < static_cast<ssize_t>(format_.bytesperline) * format_.height) {
            const int cause = size < 0 && errno != EINTR ? errno : EAGAIN;
            pollfd wanted{file_, POLLIN, 0};
            poll(&wanted, 1, 50);
            errno = cause;
            return std::nullopt;
        }
        Raster frame{static_cast<int>(format_.width), static_cast<int>(format_.height), {}};
        frame.pixels.reserve(std::size_t{format_.width} * format_.height);
        for (std::size_t y = 0; y < format_.height; ++y) {
            for (std::size_t x = 0; x < format_.width; ++x) {
                const std::uint8_t* pixel = &bytes_[y * format_.bytesperline + 3 * x];
                frame.pixels.push_back({pixel[0], pixel[1], pixel[2], 255});
            }
        }
        return frame;
    }

private:
    int file_;
    v4l2_pix_format format_{};
    std::vector<std::uint8_t> bytes_;
};

struct CameraList {
    std::vector<std::pair<int, std::string>> numbers_and_names;
    bool refused = false;
};

CameraList list_cameras() {
    constexpr int most_devices = 64;
    CameraList list;
    for (int number = 0; number < most_devices; ++number) {
        if (const VideoDevice device(number); !device.is_open()) {
            list.refused |= errno == EACCES || errno == EPERM;
        } else if (const auto name = device.camera_name()) {
            list.numbers_and_names.emplace_back(number, *name);
        }
    }
    return list;
}

/// Posts frames until it is cancelled, or until there is trouble.
Steps<Trouble> capture(int place, std::shared_ptr<Latest<Webcam::News>> latest) {
    const auto [cameras, refused] = list_cameras();
    if (cameras.empty()) {
        co_return refused ? Trouble::refused : Trouble::none_found;
    }
    const auto& [number, name] = cameras[place % size_of(cameras)];
    VideoDevice device(number);
    // Our own last use of it may not have ended yet.
    for (int tries = 20; !device.choose_format(); --tries) {
        if (errno != EBUSY || tries == 0) {
            co_return errno == ENODEV || errno == EBADF ? Trouble::unplugged : Trouble::in_use;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        co_yield ShareDone{};
    }
    constexpr std::chrono::seconds longest_silence{8};
    Trouble if_it_fails = Trouble::in_use;
    for (auto last_frame = steady_clock::now();
         steady_clock::now() < last_frame + longest_silence;) {
        if (std::optional<Raster> frame = device.read_frame()) {
            latest->post({std::move(frame), std::nullopt, name, size_of(cameras)});
            last_frame = steady_clock::now();
            if_it_fails = Trouble::unplugged;
        } else if (errno != EAGAIN) {
            break;
        }
        co_yield ShareDone{};
    }
    co_return if_it_fails;
}

class VideoWebcam final : public Webcam {
public:
    VideoWebcam(TaskRunner& runner, int place) : capturing_(runner, capture(place, latest_)) {}

    News poll() override {
        return capturing_.finished() ? News{.trouble = capturing_.result()}
                                     : latest_->take().value_or(News{});
    }

private:
    std::shared_ptr<Latest<News>> latest_ = std::make_shared<Latest<News>>();
    BackgroundTask<Trouble> capturing_;
};

} // namespace

OpenWebcam webcams_on(TaskRunner& runner) {
    return [&runner](int place) { return std::make_unique<VideoWebcam>(runner, place); };
}

} // namespace mark1::desktop
