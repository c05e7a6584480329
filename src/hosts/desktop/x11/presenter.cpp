#include "mark1/hosts/desktop/x11/presenter.hpp"

#include "mark1/hosts/desktop/x11/connection.hpp"
#include "mark1/hosts/desktop/x11/display.hpp"
#include "mark1/support/cache_aligned.hpp"

#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <sys/shm.h>

#include <bit>
#include <stdexcept>

namespace mark1::desktop {
namespace {

/// Where one of red, green and blue goes in the server's pixels.
class ColourField {
public:
    explicit ColourField(unsigned long mask)
        : dropped_(16 - std::popcount(mask)), place_(std::countr_zero(mask)) {}

    /// From the lowest byte.
    std::uint32_t operator()(std::uint32_t light) const {
        return ((light & 0xffU) * 0x101U >> dropped_) << place_;
    }

private:
    int dropped_;
    int place_;
};

void convert_row(std::span<const ui::Pixel> row, XImage& image, int x, int y) {
    char* line = image.data + std::ptrdiff_t{y} * image.bytes_per_line;
    if (image.bits_per_pixel == 32 && image.red_mask == 0xff0000 && image.blue_mask == 0xff) {
        std::ranges::transform(
            row, reinterpret_cast<std::uint32_t*>(line) + x, [](ui::Pixel pixel) {
                return (pixel & 0xff00ff00U) | (pixel & 0xffU) << 16U | (pixel >> 16U & 0xffU);
            });
        return;
    }
    const auto convert = [red = ColourField(image.red_mask), green = ColourField(image.green_mask),
                          blue = ColourField(image.blue_mask)](ui::Pixel pixel) {
        return red(pixel) | green(pixel >> 8U) | blue(pixel >> 16U);
    };
    if (image.bits_per_pixel == 16) {
        std::ranges::transform(
            row, reinterpret_cast<std::uint16_t*>(line) + x,
            [convert](ui::Pixel pixel) { return static_cast<std::uint16_t>(convert(pixel)); });
        return;
    }
    for (const ui::Pixel pixel : row) {
        XPutPixel(&image, x++, y, convert(pixel));
    }
}

} // namespace

/// The window's pixels in the server's own format.
class Presenter::Image {
public:
    Image(::Window window, const XWindowAttributes& look, ui::PixelSize size)
        : window_(window), size_(size),
          image_(XCreateImage(display_, look.visual, look.depth, ZPixmap, 0, nullptr, size.width,
                              size.height, 32, 0)) {
        if (image_ == nullptr) {
            throw std::bad_alloc();
        }
        // Xlib turns the bytes round for a server that wants them the other way.
        image_->byte_order = LSBFirst;
        XInitImage(image_);
        const std::size_t bytes = static_cast<std::size_t>(image_->bytes_per_line) * size.height;
        if (!share(bytes)) {
            own_.resize(bytes);
            image_->data = own_.data();
        }
        context_ = XCreateGC(display_, window, 0, nullptr);
    }
    Image(const Image&) = delete;
    Image& operator=(const Image&) = delete;
    ~Image() {
        if (own_.empty()) {
            XShmDetach(display_, &segment_);
            shmdt(segment_.shmaddr);
        }
        XFreeGC(display_, context_);
        // XDestroyImage would free the pixels too.
        XFree(image_);
    }

    [[nodiscard]] ui::PixelSize size() const { return size_; }

    void put(std::span<const ui::Pixel> pixels, ui::Rect part) {
        const auto x = static_cast<int>(part.x);
        const auto y = static_cast<int>(part.y);
        const auto width = static_cast<int>(part.width);
        const auto height = static_cast<int>(part.height);
        for (int row = y; row < y + height; ++row) {
            // Rows lie too far apart for the processor to guess which comes next.
            const auto coming =
                pixels.subspan(std::min(row + 2, size_.height - 1) * size_.width + x, width);
            for (std::size_t pixel = 0; pixel < coming.size();
                 pixel += cache_line / sizeof(ui::Pixel)) {
                __builtin_prefetch(&coming[pixel]);
            }
            convert_row(pixels.subspan(row * size_.width + x, width), *image_, x, row);
        }
        if (own_.empty()) {
            XShmPutImage(display_, window_, context_, image_, x, y, x, y, width, height, False);
            // The server copies this part while the next one is converted.
            XFlush(display_);
        } else {
            XPutImage(display_, window_, context_, image_, x, y, x, y, width, height);
        }
    }

private:
    /// False with a server on another computer, for one.
    bool share(std::size_t bytes) {
        if (XShmQueryExtension(display_) == False ||
            (segment_.shmid = shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600)) < 0) {
            return false;
        }
        segment_.shmaddr = static_cast<char*>(shmat(segment_.shmid, nullptr, 0));
        segment_.readOnly = True;
        // It then goes when its last user does, however the program ends.
        shmctl(segment_.shmid, IPC_RMID, nullptr);
        if (reinterpret_cast<std::intptr_t>(segment_.shmaddr) == -1) {
            return false;
        }
        XShmAttach(display_, &segment_);
        XSync(display_, False);
        if (take_refusal()) {
            shmdt(segment_.shmaddr);
            return false;
        }
        image_->data = segment_.shmaddr;
        image_->obdata = reinterpret_cast<char*>(&segment_);
        return true;
    }

    Display* display_ = x_connection();
    ::Window window_;
    ui::PixelSize size_;
    XImage* image_;
    GC context_ = nullptr;
    XShmSegmentInfo segment_{};
    std::vector<char> own_; ///< Empty if the pixels are shared.
};

Presenter::Presenter(unsigned long window) : window_(window) {
    XSelectInput(x_connection(), window_, ExposureMask | StructureNotifyMask);
}

Presenter::~Presenter() = default;

bool Presenter::take_events() {
    bool uncovered = false;
    while (XPending(x_connection()) > 0) {
        XEvent event{};
        XNextEvent(x_connection(), &event);
        if (event.type == MappingNotify) {
            XRefreshKeyboardMapping(&event.xmapping);
        } else if (event.xany.window == window_) {
            uncovered |= event.type == Expose;
            window_gone_ |= event.type == DestroyNotify;
        }
    }
    return uncovered;
}

void Presenter::show(const ui::Framebuffer& framebuffer, std::vector<ui::Rect> changed) {
    const ui::PixelSize size = framebuffer.size();
    const bool resized = !image_ || image_->size() != size;
    if (take_events() || resized) {
        changed = {{0, 0, ui::real(size.width), ui::real(size.height)}};
    }
    if (changed.empty() || framebuffer.pixels().empty() || window_gone_) {
        return;
    }
    if (resized) {
        image_.reset();
        if (XWindowAttributes look{}; XGetWindowAttributes(x_connection(), window_, &look) != 0) {
            image_ = std::make_unique<Image>(window_, look, size);
        }
    }
    for (const ui::Rect& part : changed) {
        if (image_) {
            image_->put(framebuffer.pixels(), part);
        }
    }
    // The server must have read the pixels before they are written again.
    XSync(x_connection(), False);
}

} // namespace mark1::desktop
