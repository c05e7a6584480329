#include "mark1/hosts/desktop/main_loop.hpp"

#include "mark1/hosts/desktop/webcam.hpp"
#include "mark1/hosts/desktop/x11/display.hpp"
#include "mark1/support/platform.hpp"

namespace mark1::desktop {

int run_in_window(App& app, const WindowOptions& options,
                  const std::function<void(const std::string&)>& complain) {
    const auto leave = [&] {
        if (const auto unsaved = app.leave()) {
            complain(unsaved->english());
        }
    };
    app.on_failure = [complain](const Message& cause) { complain(cause.english()); };
    app.offer_webcams(webcams_on(app.runner()));
    catch_requests_to_end();
    // `app` never calls Xlib itself, so it is between two events when this happens.
    on_fatal_display_error([&](const std::string& cause) {
        leave();
        complain(cause);
    });
    int status = 0;
    try {
        Window window(app, options);
        while (window.is_open() && !app.finished() && !asked_to_end()) {
            window.frame();
            window.pace();
        }
    } catch (const std::exception& error) {
        complain(error.what());
        status = 1;
    }
    on_fatal_display_error(nullptr);
    leave();
    return status;
}

} // namespace mark1::desktop
