#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/pictures/ink.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/learning/settings.hpp"
#include "mark1/machine/camera.hpp"
#include "mark1/support/parallel.hpp"

#include <array>

namespace mark1 {

constexpr std::array<std::string_view, 5> bundled_sets{"doodles", "shapes", "bars", "digits",
                                                       "letters"};

enum class Part : std::uint8_t { training, test };

struct Reading {
    Threads threads{};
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
Steps<CardSet> read_set_in_steps(std::string name, Part part, Reading reading);
inline CardSet read_set(const std::string& name, Part part, const Reading& reading = {}) {
    return read_set_in_steps(name, part, reading).finish();
}
/// The same for the bytes of a file.
Steps<CardSet> parse_set_in_steps(FileContents file);
inline CardSet parse_set(std::string bytes, const Path& path) {
    return parse_set_in_steps(FileContents::of(std::move(bytes), path)).finish();
}

enum class SetFormat : std::uint8_t { patterns, table, idx, machine };

/// How a file would be read as a set, judged by its start alone.
SetFormat format_of_set(const Path& file);

/// The files that reading a set would read, and the class folders in which it would find them.
std::vector<Path> paths_of_set(const std::string& name);

/// Adds another set's cards, less those that are there already; see `card_fingerprint`.
/// Classes match by name.
void merge_into(CardSet& set, const CardSet& more, Camera camera = {});

/// `CardSet::cards_of`, for names that may be spelt in another way than in the set.
std::vector<Card> cards_named(const CardSet& set, std::vector<std::string> names);

/// A picture file, or a .txt file with one pattern.
Picture read_picture(const Path& path, Tidying tidying = Tidying::on);

/// What is in a folder, in byte order, less hidden files and those that systems leave about.
std::vector<Path> entries_of(const Path& folder);

} // namespace mark1
