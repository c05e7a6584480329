#include "mark1/hosts/desktop/app.hpp"

namespace mark1::ui {

std::optional<Message> App::run() {
    window_.run([&]() -> Screen& {
        autosave_.advance(std::chrono::milliseconds{17});
        if (preferences_.place == Place::console) {
            return console_;
        }

        return preferences_.place == Place::lessons ? static_cast<Screen&>(lessons_) : laboratory_;
    });
    console_.file_dialog().finish_writing();
    autosave_.flush();
    return autosave_.trouble();
}

} // namespace mark1::ui
