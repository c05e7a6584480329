#pragma once

#include "mark1/ui/paint/framebuffer.hpp"

namespace mark1::desktop {

/// Copies pixels to a window with plain X11, through shared memory where the server allows it.
/// That needs nothing of the graphics driver, and copies only what has changed.
class Presenter {
public:
    explicit Presenter(unsigned long window);
    ~Presenter();

    /// Shows the parts that have changed, and any that have been uncovered.
    void show(const ui::Framebuffer& framebuffer, std::vector<ui::Rect> changed);
    /// Another program has destroyed the window.
    [[nodiscard]] bool window_gone() const { return window_gone_; }

private:
    class Image;

    /// Returns whether part of the window has been uncovered.
    bool take_events();

    unsigned long window_;
    std::unique_ptr<Image> image_;
    bool window_gone_ = false;
};

} // namespace mark1::desktop
