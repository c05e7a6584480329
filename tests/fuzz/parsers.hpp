#pragma once

#include "in_memory.hpp"

#include "mark1/files/other_formats.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/tables/measurements.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/support/platform.hpp"

#include <fstream>

namespace mark1::fixtures {

/// A zip is read in place, and so has to be on the disk.
inline void read_as_zip(std::string_view bytes) {
    const Path path = std::filesystem::temp_directory_path() /
                      ("mark1-fuzz-" + std::to_string(thread_number()) + ".zip");
    std::ofstream(path, std::ios::binary) << bytes;
    const std::unique_ptr<const Path, void (*)(const Path*)> removed_at_the_end(
        &path, [](const Path* file) { std::filesystem::remove(*file); });
    read_set(path, Part::training);
    read_own_test_cards(path, {}).finish();
}

/// Gives the bytes to each of our parsers, and uses what comes out. Returns how many took them.
/// Any failure but an `InputError` is a fault.
inline int feed_parsers(std::string_view bytes) {
    const auto takes = [](auto parse) {
        try {
            parse();
            return 1;
        } catch (const InputError&) {
            return 0;
        }
    };
    const auto as_set = [&] {
        const CardSet set = parse_set(std::string(bytes), "fuzz-images");
        if (parse_set(patterns_text(set).finish(), "again").cards.size() !=
            Deck({}, set.cards).cards().size()) {
            throw std::logic_error("cards were lost on the way through a sheet");
        }
    };
    const auto as_machine = [&] {
        const SavedMachine saved = parse_machine(bytes, "fuzz");
        evaluate(saved.learner, Deck({}, saved.cards));
        if (parse_machine(machine_text(saved), "again").learner != saved.learner) {
            throw std::logic_error("the machine changed on being saved again");
        }
    };
    return takes(as_set) + takes(as_machine) +
           takes([&] { read_measurements(Table(bytes, "fuzz")); }) + takes([&] {
               read_measurements(Table(bytes, "fuzz"), {.label = "1", .for_a_plane = true});
           }) +
           takes([&] { parse_set(std::string(bytes), "emnist", {.label = "2"}); }) +
           (is_plain_zip(bytes) ? takes([&] { read_as_zip(bytes); }) : 0);
}

} // namespace mark1::fixtures
