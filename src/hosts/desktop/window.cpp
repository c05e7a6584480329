#include "mark1/hosts/desktop/window.hpp"

#include "mark1/hosts/desktop/keyboard.hpp"
#include "mark1/hosts/desktop/speaker.hpp"
#include "mark1/hosts/desktop/x11/display.hpp"
#include "mark1/hosts/desktop/x11/presenter.hpp"
#include "mark1/support/platform.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Window.hpp>
#include <systemd/sd-daemon.h>

#include <thread>

namespace mark1::desktop {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr RealTime frame_time = RealTime{1s} / 60;

ui::PixelSize first_size(const WindowOptions& options) {
    const ui::PixelSize screen = screen_size();
    if (options.fullscreen || options.size) {
        return options.fullscreen ? screen : *options.size;
    }
    // Limited by the height too, since the desktop may span two monitors.
    const int height = screen.height * 88 / 100;
    const int width = std::min(screen.width * 96 / 100, height * 16 / 9);
    return {width, std::min(height, width * 3 / 4)};
}

sf::String from_utf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

std::string clipboard_text() {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return {bytes.begin(), bytes.end()};
}

void open_window(sf::Window& window, const WindowOptions& options, const std::string& title) {
    const ui::PixelSize size = first_size(options);
    const sf::Uint32 filling = has_randr() ? sf::Style::Fullscreen : sf::Style::None;
    window.create(sf::VideoMode(size.width, size.height, screen_depth()), from_utf8(title),
                  options.fullscreen ? filling : sf::Uint32{sf::Style::Default});
    // SFML 2.5 can open a window partly below the screen, if no window manager moves it.
    const int middle = std::max(0, screen_size().height - size.height) / 2;
    if (const sf::Vector2i corner = window.getPosition(); corner.y > middle) {
        window.setPosition({corner.x, middle});
    }
    window.setMouseCursorVisible(!options.unattended);
    take_refusal();
}

WallClock wall_clock_now() {
    const std::tm local = local_time();
    std::array<char, 32> date{};
    return {{date.data(), std::strftime(date.data(), date.size(), "%F", &local)},
            local.tm_hour * 60 + local.tm_min};
}

void keep_kiosk_alive() {
    sd_notify(0, "READY=1\nWATCHDOG=1");
    return_freed_memory();
    hold_off_screen_saver();
}

} // namespace

struct Window::Parts {
    App& app;
    bool unattended;
    std::string title = app.title();
    sf::Window window{};
    std::optional<Presenter> presenter{};
    Keyboard keyboard{};
    Speaker speaker{app.mixer()};
    bool closed = false;

    WallClock clock{};
    steady_clock::time_point last_frame{};
    steady_clock::time_point next_frame{};
    steady_clock::time_point next_second{};

    void handle(const sf::Event& event) {
        const auto left_button = [&] { return event.mouseButton.button == sf::Mouse::Left; };
        if (event.type == sf::Event::MouseMoved) {
            app.pointer_move({ui::real(event.mouseMove.x), ui::real(event.mouseMove.y)});
        } else if (event.type == sf::Event::MouseButtonPressed && left_button()) {
            app.pointer_down({ui::real(event.mouseButton.x), ui::real(event.mouseButton.y)});
        } else if (event.type == sf::Event::MouseButtonReleased && left_button()) {
            app.pointer_up();
        } else if (event.type == sf::Event::KeyPressed) {
            keyboard.press(event.key, app);
        } else if (event.type == sf::Event::TextEntered) {
            keyboard.type(event.text.unicode, app);
        } else if (event.type == sf::Event::Resized) {
            follow_size();
        } else if (event.type == sf::Event::Closed && !unattended) {
            closed = true;
        }
    }

    void follow_size() {
        app.resize({static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)});
    }

    void pass_time() {
        const auto now = steady_clock::now();
        if (now >= next_second) {
            next_second = now + 1s;
            clock = wall_clock_now();
            if (unattended) {
                keep_kiosk_alive();
            }
        }
        app.advance(now - std::exchange(last_frame, now), clock);
    }
};

Window::Window(App& app, const WindowOptions& options) {
    require_display();
    enable_composed_letters();
    // Even an unopened window of SFML's sets OpenGL up. It is not used here, so its warnings do not
    // matter.
    sf::err().rdbuf(nullptr);
    parts_.reset(new Parts{app, options.unattended}); // NOLINT(*-make-unique): an aggregate
    open_window(parts_->window, options, parts_->title);
    parts_->presenter.emplace(parts_->window.getSystemHandle());
    parts_->follow_size();
    app.offer_clipboard(clipboard_text);
    if (options.unattended) {
        keep_heap_small();
    }
    parts_->last_frame = parts_->next_frame = steady_clock::now();
}

Window::~Window() = default;

bool Window::is_open() const {
    return !parts_->closed && !parts_->presenter->window_gone();
}

bool Window::frame() {
    Parts& parts = *parts_;
    for (sf::Event event{}; parts.window.pollEvent(event);) {
        parts.handle(event);
    }
    parts.pass_time();
    const std::vector<ui::Rect> changed = parts.app.paint();
    parts.presenter->show(parts.app.framebuffer(), changed);
    parts.speaker.keep_playing();
    if (!changed.empty() && parts.title != parts.app.title()) {
        parts.title = parts.app.title();
        parts.window.setTitle(from_utf8(parts.title));
    }
    if (const auto refusal = take_refusal(); refusal && is_open()) {
        throw std::runtime_error("the X server refused a request: " + *refusal);
    }
    return !changed.empty();
}

void Window::pace() {
    parts_->next_frame = std::max(parts_->next_frame + frame_time, steady_clock::now());
    std::this_thread::sleep_until(parts_->next_frame);
}

Point Window::corner() const {
    const sf::Vector2i corner = parts_->window.getPosition();
    return {ui::real(corner.x), ui::real(corner.y)};
}

} // namespace mark1::desktop
