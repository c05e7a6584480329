#include "mark1/hosts/desktop/app.hpp"

namespace mark1::ui {

std::optional<Message> App::run() {
    window_.run([&]() -> Screen& {
        if (preferences_.place == Place::console) {
            return console_;
        }
        console_.keep_saving();
        return preferences_.place == Place::lessons ? static_cast<Screen&>(lessons_) : laboratory_;
    });
    return console_.leave();
}

} // namespace mark1::ui
