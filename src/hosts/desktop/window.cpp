#include "mark1/hosts/desktop/window.hpp"

#include "mark1/hosts/desktop/display.hpp"
#include "mark1/hosts/desktop/renderer.hpp"
#include "mark1/hosts/desktop/sound.hpp"

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include <iostream>
#include <thread>

namespace mark1::ui {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr RealTime frame_time = RealTime{1s} / 60;
/// SFML does not tell when an uncovered window needs painting, so a still one is shown now and
/// then.
constexpr RealTime repaint_time = 1s;
/// After a stall, such as a laptop's sleep, the motors go on from where they were.
constexpr RealTime longest_stride = 250ms;

sf::VideoMode video_mode(const WindowOptions& options) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (options.fullscreen) {
        return desktop;
    }
    if (options.size) {
        return {static_cast<unsigned>(options.size->width),
                static_cast<unsigned>(options.size->height)};
    }
    // Limited by the height too, since the desktop may span two monitors.
    const unsigned height = desktop.height * 88 / 100;
    const unsigned width = std::min(desktop.width * 96 / 100, height * 16 / 9);
    return {width, std::min(height, width * 3 / 4)};
}

/// A damaged catalogue of the user's must not end their work, or an exhibit.
Catalogue catalogue_for(const std::string& language) {
    try {
        return Catalogue(language);
    } catch (const InputError& error) {
        std::cerr << "mark1: " << error.what() << '\n';
        return Catalogue(language, {Catalogue::usual_folders().back()});
    }
}

std::optional<Key> key_of(const sf::Event::KeyEvent& event) {
    switch (event.code) {
    case sf::Keyboard::Tab:
        return event.shift ? Key::back_tab : Key::tab;
    case sf::Keyboard::Enter:
        return Key::enter;
    case sf::Keyboard::Escape:
        return Key::escape;
    case sf::Keyboard::Backspace:
        return Key::backspace;
    case sf::Keyboard::Left:
        return Key::left;
    case sf::Keyboard::Right:
        return Key::right;
    case sf::Keyboard::Up:
        return Key::up;
    case sf::Keyboard::Down:
        return Key::down;
    case sf::Keyboard::F1:
        return Key::help;
    case sf::Keyboard::Z:
        return event.control ? std::optional(Key::undo) : std::nullopt;
    case sf::Keyboard::O:
        return event.control ? std::optional(Key::open) : std::nullopt;
    case sf::Keyboard::S:
        return event.control ? std::optional(Key::save) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

struct Window::Parts {
    const Preferences& preferences;
    std::string language = preferences.language;
    Catalogue catalogue = catalogue_for(language);
    sf::Window window{};
    Typesetter typesetter{};
    Canvas canvas{typesetter, catalogue};
    Renderer renderer{typesetter};

    Sound sound{};

    PixelSize size{};
    bool stale = true; ///< Whether the canvas lags behind the screen.
    bool unrendered = false;
    bool locked = false;
    steady_clock::time_point last_frame = steady_clock::now();
    steady_clock::time_point next_frame = last_frame;
    steady_clock::time_point next_repaint = last_frame;

    [[nodiscard]] sf::String title() const {
        const std::string text = catalogue(message("Mark I Perceptron"));
        return sf::String::fromUtf8(text.begin(), text.end());
    }

    void lay_out(Screen& screen) {
        if (language != preferences.language) {
            language = preferences.language;
            catalogue = catalogue_for(language);
            window.setTitle(title());
        }
        const PixelSize now{static_cast<int>(window.getSize().x),
                            static_cast<int>(window.getSize().y)};
        if (std::exchange(size, now) != now) {
            stale = true;
        }
        if (std::exchange(stale, false)) {
            screen.lay_out(canvas, size);
            unrendered = true;
        }
    }

    [[nodiscard]] Point in_layout(int x, int y) const {
        return Point{real(x), real(y)} * (1 / canvas.scale());
    }

    void handle(const sf::Event& event, Screen& screen) {
        const auto left_button = [&] { return event.mouseButton.button == sf::Mouse::Left; };
        if (event.type == sf::Event::MouseMoved) {
            stale |= screen.controls().move(in_layout(event.mouseMove.x, event.mouseMove.y));
            return;
        }
        lay_out(screen);
        stale = true;
        if (event.type == sf::Event::Closed && !locked) {
            window.close();
        } else if (event.type == sf::Event::MouseButtonPressed && left_button()) {
            screen.press(in_layout(event.mouseButton.x, event.mouseButton.y));
        } else if (event.type == sf::Event::MouseButtonReleased && left_button()) {
            screen.controls().release();
        } else if (event.type == sf::Event::TextEntered) {
            screen.type(event.text.unicode);
        } else if (const auto key =
                       event.type == sf::Event::KeyPressed ? key_of(event.key) : std::nullopt) {
            screen.press(*key);
        } else if (event.type == sf::Event::GainedFocus || event.type == sf::Event::MouseEntered) {
            next_repaint = last_frame;
        }
    }

    void present() {
        window.setActive();

        renderer.copy_to_window();
        window.display();
        next_repaint = last_frame + repaint_time;
    }
};

Window::Window(const WindowOptions& options, const Preferences& preferences)
    : parts_(new Parts{preferences}) {
    enable_composed_letters();

    // Without a GPU, SFML warns of vertical sync, which is not used here.
    silently([&] {
        parts_->window.create(video_mode(options), parts_->title(),
                              options.fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
    });

    // SFML 2.5 can open a window partly below the screen, if no window manager moves it.
    const int room_above =
        static_cast<int>(sf::VideoMode::getDesktopMode().height - parts_->window.getSize().y);
    if (const sf::Vector2i corner = parts_->window.getPosition();
        corner.y > std::max(0, room_above) / 2 && !options.fullscreen) {
        parts_->window.setPosition({corner.x, std::max(0, room_above) / 2});
    }
    if (options.locked) {
        keep_heap_small();
    }
    parts_->locked = options.locked;
    parts_->window.setMouseCursorVisible(!options.locked);
    parts_->last_frame = parts_->next_frame = steady_clock::now();
}

Window::~Window() = default;

void Window::run(const std::function<Screen&()>& current) {
    catch_requests_to_end();
    for (const Screen* shown = nullptr; parts_->window.isOpen() && !asked_to_end();) {
        Screen& screen = current();
        if (std::exchange(shown, &screen) != &screen) {
            screen.controls().release();
            refresh();
        }
        frame(screen);
        if (screen.finished()) {
            return;
        }
        pace();
    }
}

bool Window::frame(Screen& screen) {
    Parts& parts = *parts_;
    for (sf::Event event{}; parts.window.pollEvent(event);) {
        parts.handle(event, screen);
    }
    if (!parts.window.isOpen()) {
        return false;
    }
    const auto now = steady_clock::now();
    const RealTime elapsed = now - std::exchange(parts.last_frame, now);
    parts.stale |= screen.advance(std::min(elapsed, longest_stride));
    parts.lay_out(screen);
    bool changed = false;
    if (std::exchange(parts.unrendered, false)) {
        parts.sound.follow(screen.sound(), parts.preferences.muted, parts.preferences.volume);
        changed = parts.renderer.update(parts.canvas.shapes(), parts.size);
    }
    if (changed || now >= parts.next_repaint) {
        parts.present();
    }
    return changed;
}

void Window::refresh() {
    parts_->stale = true;
}

void Window::pace() {
    parts_->next_frame = std::max(parts_->next_frame + frame_time, steady_clock::now());
    std::this_thread::sleep_until(parts_->next_frame);
}

Point Window::on_desktop(Point point) const {
    const sf::Vector2i corner = parts_->window.getPosition();
    return point * parts_->canvas.scale() + Point{real(corner.x), real(corner.y)};
}

} // namespace mark1::ui
