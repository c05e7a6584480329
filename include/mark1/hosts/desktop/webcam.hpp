#pragma once

#include "mark1/exhibit/camera/webcam.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1::desktop {

/// The computer's Video4Linux cameras. The runner must have threads, and outlive them.
OpenWebcam webcams_on(TaskRunner& runner);

} // namespace mark1::desktop
