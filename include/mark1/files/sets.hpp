#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/pictures/ink.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/learning/settings.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/progress.hpp"

#include <array>

namespace mark1 {

constexpr std::array<std::string_view, 5> bundled_sets{"doodles", "shapes", "bars", "digits",
                                                       "letters"};

enum class Part : std::uint8_t { training, test };

struct Reading {
    Threads threads{};
    Progress progress = unwatched;
    Tidying tidying = Tidying::on;
};

inline Tidying tidying_for(const Settings& settings) {
    return settings.textbook ? Tidying::off : Tidying::on;
}

/// A file or folder of the user's comes before a bundled set of the same name.
bool is_bundled(const std::string& name);
CardSet read_bundled(std::string_view name, Part part);

/// A bundled name, a folder of class folders, an IDX file, a table of pixels, a text file of
/// patterns, or the cards of a saved machine. The classes are in byte order.
CardSet read_set(const std::string& name, Part part, const Reading& reading = {});
Steps<CardSet> read_set_in_steps(std::string name, Part part, Reading reading);
/// The same for the bytes of a file.
CardSet parse_set(std::string bytes, const Path& path, const Progress& progress = unwatched);

/// Adds another set's cards, less those that are there already. Classes match by name.
void merge_into(CardSet& set, const CardSet& more);

/// A picture file, or a .txt file with one pattern.
Picture read_picture(const Path& path, Tidying tidying = Tidying::on);

/// What is in a folder, in byte order, less hidden files and those that systems leave about.
std::vector<Path> entries_of(const Path& folder);

} // namespace mark1
