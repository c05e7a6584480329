#pragma once

#include "app_driver.hpp"

#include "mark1/exhibit/kiosk/kiosk.hpp"
#include "mark1/files/sets.hpp"

namespace mark1::fixtures {

inline KioskSettings exhibit_settings() {
    return {.languages = {"en", "sv", "sk"},
            .language_names = {"English", "Svenska", "Slovenčina"},
            .cards = read_bundled("doodles", Part::training),
            .pin = "2468"};
}

/// All that a visitor could leave behind.
inline auto traces_in(Kiosk& kiosk) {
    return std::tuple{kiosk.visit().has_value(),
                      kiosk.page(),
                      kiosk.choices(),
                      kiosk.kiosk_machine().learner(),
                      *kiosk.kiosk_machine().pad().face(),
                      kiosk.kiosk_machine().machine_in_view(),
                      kiosk.prompt().caption.english()};
}

/// What a visitor does, through the whole program. They read a key before they press it.
struct Visitor : AppDriver {
    explicit Visitor(KioskSettings settings = exhibit_settings(), const DriverOptions& options = {})
        : AppDriver(KioskStart{std::move(settings)}, options) {}

    void tap(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            pass_until([&] { return find(key) != nullptr; });
            pass(ui::KeyGuard::time_to_read);
            press(key);
        }
    }
    void hand_in(const Stroke& stroke);
    [[nodiscard]] Kiosk& kiosk() { return app.kiosk(); }
};

/// The stroke as a finger makes it, in short steps.
inline Stroke finely(const Stroke& stroke) {
    Stroke fine{stroke.front()};
    for (std::size_t corner = 1; corner < stroke.size(); ++corner) {
        for (const float share : {0.33F, 0.67F, 1.F}) {
            fine.push_back(stroke[corner - 1] + (stroke[corner] - stroke[corner - 1]) * share);
        }
    }
    return fine;
}

inline void Visitor::hand_in(const Stroke& stroke) {
    draw(finely(stroke));
    tap({"done"});
}

} // namespace mark1::fixtures
