#pragma once

#include "mark1/files/disk.hpp"

namespace mark1 {

/// Where the fonts, translations and bundled sets are, found from the running program.
Path assets_folder();

Path home_folder();
/// Where the user's own work in progress is kept.
Path state_folder();
/// Where the user's own translations go.
Path data_folder();

} // namespace mark1
