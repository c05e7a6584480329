#pragma once

#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"

// Files that lie on no disk.

namespace mark1 {

inline std::string machine_text(const SavedMachine& saved) {
    std::string whole;
    write_machine(saved, [&](std::string_view text) { whole += text; }).finish();
    return whole;
}

inline SavedMachine parse_machine(std::string_view bytes, const std::string& source) {
    return parse_machine_in_steps(FileContents::of(std::string(bytes), source)).finish();
}

inline CardSet parse_set(std::string bytes, const Path& path, const Reading& reading = {}) {
    return parse_set_in_steps(FileContents::of(std::move(bytes), path), reading).finish();
}

inline Picture find_ink(const Raster& raster, Tidying tidying = Tidying::on) {
    return examine_picture(raster, tidying).ink;
}

} // namespace mark1
