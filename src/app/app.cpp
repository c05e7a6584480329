#include "mark1/app/app.hpp"

#include "mark1/exhibit/failure.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1 {
namespace {

using namespace std::chrono_literals;

/// What a host with no threads gives to long work in each frame.
constexpr RealTime work_time = 6ms;
constexpr RealTime failure_time = 15s;

} // namespace

App::App(TaskRunner& runner, const Path& state_folder, ConsoleStart start)
    : App(runner, std::make_unique<ConsoleMode>(runner, state_folder, std::move(start))) {}

App::App(TaskRunner& runner, const Path& state_folder, KioskStart start)
    : App(runner, std::make_unique<KioskMode>(runner, state_folder, std::move(start))) {}

App::App(TaskRunner& runner, std::unique_ptr<Mode> mode) : runner_(runner), mode_(std::move(mode)) {
    shown_->controls().expire();
}

void App::resize(ui::PixelSize size) {
    size = {std::max(1, size.width), std::max(1, size.height)};
    if (std::exchange(size_, size) != size) {
        invalidate();
    }
}

void App::pointer_down(Point at) {
    failure_.reset();
    deliver([&](ui::Screen& screen) { screen.press(at * (1 / scale())); });
}

void App::pointer_move(Point at) {
    if (shown_->controls().holding()) {
        deliver([&](ui::Screen& screen) { screen.controls().move(at * (1 / scale())); });
    }
}

void App::pointer_up() {
    deliver([](ui::Screen& screen) { screen.controls().release(); });
}

void App::press(ui::Key key) {
    failure_.reset();
    deliver([&](ui::Screen& screen) { screen.press(key); });
}

void App::type(char32_t letter) {
    deliver([&](ui::Screen& screen) { screen.type(letter); });
}

void App::press_digit(int digit, char32_t letter) {
    deliver([&](ui::Screen& screen) { screen.press_digit(digit, letter); });
}

void App::replace_typed(std::u32string_view letters) {
    deliver([&](ui::Screen& screen) {
        if (ui::TextEntry* entry = screen.controls().typing()) {
            entry->letters.clear();
            bool refused = false;
            for (const char32_t letter : letters) {
                screen.type(letter);
                refused = refused || entry->refused;
            }
            entry->refused = refused;
        }
    });
}

void App::focus(const std::string& id) {
    deliver([&](ui::Screen& screen) { screen.controls().focus(id); });
}

void App::set_storage_trouble(std::optional<Message> cause) {
    storage_trouble_ = std::move(cause);
    invalidate();
}

void App::save_now() {
    guarded([&] { mode_->save_now(); });
}

void App::advance(RealTime time, const WallClock& clock) {
    time = std::clamp<RealTime>(time, 0s, longest_stride);
    if (failure_ && (failure_shown_ += time) >= failure_time) {
        failure_.reset();
        stale_ = true;
    }
    guarded([&] {
        if (std::exchange(failed_, false)) {
            mode_->recover();
            stale_ = true;
        }
        runner_.work_for(work_time);
        stale_ |= mode_->advance(time, clock);
    });
    // The state may have changed, so the controls expire even with no redraw.
    shown_->controls().expire();
    follow_screen();
}

std::vector<ui::Rect> App::paint() {
    lay_out_if_stale();
    std::vector<ui::Rect> changed;
    if (std::exchange(unpainted_, false)) {
        guarded([&] {
            mixer_.follow(shown_->sound(), preferences().muted ? 0 : preferences().volume);
        });
        guarded([&] { changed = framebuffer_.update(canvas_.shapes(), size_); });
    }
    return changed;
}

const ui::Controls& App::controls() {
    lay_out_if_stale();
    return shown_->controls();
}

const std::vector<ui::DrawnText>& App::texts() {
    lay_out_if_stale();
    return canvas_.texts_in_front();
}

std::optional<Message> App::leave() {
    deliver([](ui::Screen& screen) { screen.controls().finish_typing(); });
    shown_->controls().cancel_typing();
    std::optional<Message> unsaved;
    const auto failure = failure_of([&] { unsaved = mode_->leave(); });
    return failure ? failure : unsaved;
}

ConsoleMode& App::console_mode() {
    invalidate();
    return dynamic_cast<ConsoleMode&>(*mode_);
}

Kiosk& App::kiosk() {
    invalidate();
    return dynamic_cast<KioskMode&>(*mode_).kiosk();
}

void App::invalidate() {
    stale_ = true;
    shown_->controls().expire();
}

void App::deliver(const std::function<void(ui::Screen&)>& event) {
    // Apart from the event, so that a screen that cannot be drawn whole still gets its keys.
    if (shown_->controls().expired()) {
        lay_out();
    }
    guarded([&] { event(*shown_); });
    stale_ = true;
    follow_screen();
}

void App::guarded(const std::function<void()>& work) {
    if (const auto failure = failure_of(work)) {
        report(*failure);
        invalidate();
        failed_ = true;
    }
}

void App::report(const Message& cause) {
    if (on_failure && (!failure_ || failure_->english() != cause.english())) {
        on_failure(cause);
    }
    failure_ = cause;
    failure_shown_ = 0s;
    stale_ = true;
}

void App::follow_screen() {
    if (ui::Screen& next = mode_->screen(); &next != shown_) {
        guarded([&] { shown_->controls().release(); });
        shown_ = &next;
        invalidate();
    }
}

void App::follow_language() {
    if (std::exchange(language_, preferences().language) == preferences().language) {
        return;
    }
    catalogue_ = Catalogue::or_bundled(language_, [this](const Message& cause) { report(cause); });
}

void App::lay_out() {
    guarded([&] { follow_language(); });
    const std::optional<Message> unsaved =
        storage_trouble_ ? storage_trouble_ : mode_->saving_trouble();
    // The warning has a strip of its own, so that it hides nothing.
    const int strip = unsaved ? size_.height / (size_.width < size_.height ? 12 : 17) : 0;
    // Not `guarded`, since the controls that were drawn before a failure stay in use.
    if (const auto failure = failure_of([&] {
            shown_->lay_out(canvas_, {size_.width, size_.height - strip});
        })) {
        report(*failure);
        failed_ = true;
    }
    if (unsaved) {
        failure_of([&] {
            ui::warning_sign(
                canvas_,
                {0, canvas_.bounds().bottom(), canvas_.bounds().width, ui::real(strip) / scale()},
                message("Your work cannot be saved automatically. {1}", *unsaved));
        });
    }
    if (failure_) {
        failure_of([&] { ui::notice(canvas_, message("That did not work"), *failure_); });
    }
    stale_ = false;
    unpainted_ = true;
}

void App::lay_out_if_stale() {
    if (stale_) {
        lay_out();
    }
}

} // namespace mark1
