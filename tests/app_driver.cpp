#include "app_driver.hpp"

namespace mark1::fixtures {

AppDriver::AppDriver(ConsoleStart start, const DriverOptions& options)
    : state_folder(options.state_folder.value_or(scratch / "state")),
      app(*options.runner, state_folder, std::move(start)) {
    begin(options.size);
}

AppDriver::AppDriver(KioskStart start, const DriverOptions& options)
    : state_folder(options.state_folder.value_or(scratch / "state")),
      app(*options.runner, state_folder, std::move(start)) {
    begin(options.size);
}

void AppDriver::begin(ui::PixelSize size) {
    app.on_failure = [](const Message& cause) {
        throw std::logic_error("The program failed: " + cause.english());
    };
    app.resize(size);
    app.advance({}, clock);
}

const ui::Control* AppDriver::find(const std::string& control) {
    const ui::Controls& controls = app.controls();
    if (const ui::Control* by_id = controls.find(control)) {
        return by_id;
    }
    const auto by_label = std::ranges::find_if(controls.all(), [&](const ui::Control& one) {
        return one.enabled && one.label == control;
    });
    return by_label != controls.all().end() ? &*by_label : nullptr;
}

Point AppDriver::pixel_of(const std::string& control, Point share) {
    const ui::Control* found = find(control);
    if (found == nullptr) {
        throw std::logic_error("There is no “" + control + "” to press");
    }
    return found->area.at(share) * app.scale();
}

void AppDriver::drag(const std::string& control, const Stroke& stroke) {
    Stroke pixels;
    for (const Point share : stroke) {
        pixels.push_back(pixel_of(control, share));
    }
    app.pointer_down(pixels.front());
    for (const Point pixel : std::span(pixels).subspan(1)) {
        app.pointer_move(pixel);
    }
    app.pointer_up();
}

void AppDriver::type(std::u32string_view letters) {
    for (const char32_t letter : letters) {
        app.type(letter);
    }
}

void AppDriver::pass(RealTime time, RealTime stride) {
    for (; time > RealTime{0}; time -= stride) {
        app.advance(std::min(time, stride), clock);
    }
}

void AppDriver::pass_until(const std::function<bool()>& done) {
    for (RealTime passed{0}; !done(); passed += frame_time) {
        if (passed > std::chrono::minutes{10}) {
            throw std::logic_error("What was waited for never came");
        }
        pass(frame_time);
    }
}

bool AppDriver::frame(RealTime time) {
    app.advance(time, clock);
    return !app.paint().empty();
}

Raster AppDriver::picture() {
    app.paint();
    return app.framebuffer().raster();
}

bool AppDriver::shows(std::string_view words) {
    return std::ranges::any_of(app.texts(), [&](const ui::DrawnText& text) {
        return text.words.find(words) != std::string::npos;
    });
}

} // namespace mark1::fixtures
