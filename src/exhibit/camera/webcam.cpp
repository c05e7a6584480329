#include "mark1/exhibit/camera/webcam.hpp"

namespace mark1 {

Message sentence_for(Webcam::Trouble trouble) {
    switch (trouble) {
    case Webcam::Trouble::none_found:
        return message("No camera was found. Plug one in, and press Camera again.");
    case Webcam::Trouble::refused:
        return message(
            "The program is not allowed to use the camera. Allow it, and press Camera again.");
    case Webcam::Trouble::unsafe_address:
        return message("The browser lets a page use the camera only if its address starts with "
                       "https, or if it is opened from a file.");
    case Webcam::Trouble::in_use:
        return message("The camera would not start. Another program may be using it.");
    case Webcam::Trouble::unplugged:
        break;
    }
    return message(
        "The camera has stopped. If it was unplugged, plug it in and press Camera again.");
}

} // namespace mark1
