#include "mark1/exhibit/camera/camera_feed.hpp"

#include "mark1/exhibit/camera/light_and_dark.hpp"

namespace mark1 {
namespace {

/// A room or a face is no drawing.
Picture ink_on_paper(const Raster& frame, Tidying tidying) {
    InkFound found = examine_picture(frame, tidying);
    return found.on_paper ? std::move(found.ink) : Picture(1, 1);
}

Steps<CameraFeed::Sight> read_frame(Raster frame, Seeing seeing, Tidying tidying) {
    if (const int longest = longest_side_for(Detail::drawing);
        std::max(frame.width, frame.height) > longest) {
        frame = reduced(frame, longest);
    }
    CameraFeed::Sight sight;
    sight.picture = std::make_shared<const Picture>(
        seeing == Seeing::drawings ? ink_on_paper(frame, tidying) : bright_parts(frame));
    sight.frame = std::make_shared<const Raster>(std::move(frame));
    co_return sight;
}

} // namespace

void CameraFeed::start() {
    stop();
    if (open_webcam) {
        webcam_ = open_webcam(place_);
    } else {
        give_up(Webcam::Trouble::none_found);
    }
}

void CameraFeed::stop() {
    webcam_.reset();
    reading_.reset();
    name_.clear();
}

void CameraFeed::take_next_camera() {
    ++place_;
    start();
}

void CameraFeed::give_up(Webcam::Trouble trouble) {
    stop();
    trouble_ = sentence_for(trouble);
    // The next try takes the next camera, so that a busy one does not hide the rest.
    place_ += static_cast<int>(trouble == Webcam::Trouble::in_use);
}

std::optional<CameraFeed::Sight> CameraFeed::poll(Tidying tidying) {
    if (!on() || (reading_ && !reading_->finished())) {
        return std::nullopt;
    }
    std::optional<Sight> sight;
    if (reading_) {
        sight = std::exchange(reading_, nullptr)->result();
    }
    Webcam::News news = webcam_->poll();
    if (news.trouble) {
        give_up(*news.trouble);
        return std::nullopt;
    }
    if (news.frame) {
        name_ = std::move(news.name);
        cameras_ = news.cameras;
        reading_ = std::make_unique<BackgroundTask<Sight>>(
            runner_, read_frame(std::move(*news.frame), seeing_, tidying));
    }
    return sight;
}

} // namespace mark1
