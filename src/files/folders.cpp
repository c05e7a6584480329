#include "mark1/files/folders.hpp"

#include "mark1/support/platform.hpp"

namespace mark1 {
namespace {

Path xdg_folder(const char* variable, const char* usual) {
    const char* chosen = std::getenv(variable);
    return (chosen != nullptr && *chosen == '/' ? Path(chosen) : home_folder() / usual) / "mark1";
}

} // namespace

Path assets_folder() {
    // An installed program is in the prefix's "bin"; one that was only built is beside "share".
    const Path folder = running_program().parent_path();
    return (std::filesystem::exists(folder / "share" / "mark1") ? folder : folder.parent_path()) /
           "share" / "mark1";
}

Path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != '\0' ? home : ".";
}

Path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

Path data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

} // namespace mark1
