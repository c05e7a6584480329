#pragma once

#include "fixtures.hpp"

#include "mark1/app/app.hpp"

namespace mark1::fixtures {

struct DriverOptions {
    ui::PixelSize size{1280, 720};
    TaskRunner* runner = &TaskRunner::at_once();
    /// By default a scratch folder. Give the same one twice to try a restart.
    std::optional<Path> state_folder{};
};

/// Works the whole program as a user would, with no window. Time passes only when it is told to.
/// It throws when a control is missing, and when the program reports a failure.
class AppDriver {
public:
    static constexpr std::chrono::milliseconds frame_time{20};

    explicit AppDriver(ConsoleStart start = {}, const DriverOptions& options = {});
    explicit AppDriver(KioskStart start, const DriverOptions& options = {});

    /// By its id or, failing that, its label. Null if there is none that is enabled.
    [[nodiscard]] const ui::Control* find(const std::string& control);
    /// The pixel at these shares of a control's width and height.
    [[nodiscard]] Point pixel_of(const std::string& control, Point share = {0.5F, 0.5F});

    void press(const std::string& control, Point share = {0.5F, 0.5F}) { drag(control, {share}); }
    void drag(const std::string& control, const Stroke& stroke);
    void draw(const Stroke& stroke) { drag("pad", stroke); }
    void press(ui::Key key) { app.press(key); }
    void type(std::u32string_view letters);

    /// In strides of at most `stride`. Nothing is painted.
    void pass(RealTime time, RealTime stride = App::longest_stride);
    /// Throws if ten minutes of the program's time are not enough.
    void pass_until(const std::function<bool()>& done);
    /// What a host does in one frame, painting too. Returns whether any pixel changed.
    bool frame(RealTime time = frame_time);

    [[nodiscard]] Raster picture();
    /// Whether one of the texts in front has these words in it.
    [[nodiscard]] bool shows(std::string_view words);
    [[nodiscard]] Console& console() { return app.console_mode().console(); }

    const Scratch scratch;
    const Path state_folder;
    WallClock clock{"2027-01-04", 12 * 60};
    App app;

private:
    void begin(ui::PixelSize size);
};

} // namespace mark1::fixtures
