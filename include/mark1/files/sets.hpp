#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/sets/merging.hpp"
#include "mark1/files/sets/picture_file.hpp"
#include "mark1/files/sets/reading.hpp"
#include "mark1/files/sets/set_file.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/learning/settings.hpp"

#include <array>

namespace mark1 {

constexpr std::array<std::string_view, 5> bundled_sets{"doodles", "shapes", "bars", "digits",
                                                       "letters"};

inline Tidying tidying_for(const Settings& settings) {
    return settings.textbook ? Tidying::off : Tidying::on;
}

/// A file or folder of the user's comes before a bundled set of the same name.
bool is_bundled(const std::string& name);
CardSet read_bundled(std::string_view name, Part part);

/// A bundled name, a folder, a zip, or a file that `parse_set_in_steps` takes. A set with no test
/// cards of its own is the same for both parts. The classes are in byte order.
Steps<CardSet> read_set_in_steps(std::string name, Part part, Reading reading);
inline CardSet read_set(const std::string& name, Part part, const Reading& reading = {}) {
    return read_set_in_steps(name, part, reading).finish();
}

/// The test cards that a set keeps apart from its training cards, if it has any. Nobody asked for
/// them, so a failure to read them is only a remark.
Steps<CardSet> read_own_test_cards(std::string name, Reading reading);

/// The files that reading a set would read, and the class folders in which it would find them.
std::vector<Path> paths_of_set(const std::string& name);

/// What is in a folder, in byte order, less hidden files and those that systems leave about.
std::vector<Path> entries_of(const Path& folder);

} // namespace mark1
