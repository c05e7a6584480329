#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/learning/learner.hpp"

namespace mark1 {

/// What a machine file holds; docs/formats.md describes it.
struct SavedMachine {
    static constexpr int format = 1;

    Learner learner;
    std::vector<Card> cards;
    bool must_relearn = false; ///< It was saved while it was learning its cards again from zero.
};

std::string machine_text(const SavedMachine& saved);
SavedMachine parse_machine(std::string_view bytes, const std::string& source);

Steps<> save_machine_in_steps(Path path, SavedMachine saved);
Steps<SavedMachine> open_machine_in_steps(Path path);

inline void save_machine(const Path& path, const SavedMachine& saved) {
    write_file(path, machine_text(saved));
}

inline SavedMachine open_machine(const Path& path) {
    return parse_machine(read_file(path), path.string());
}

} // namespace mark1
