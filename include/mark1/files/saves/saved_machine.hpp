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

Steps<> save_machine_in_steps(Path path, SavedMachine saved);
Steps<std::string> machine_text_in_steps(SavedMachine saved);
Steps<SavedMachine> open_machine_in_steps(Path path);
Steps<SavedMachine> parse_machine_in_steps(FileContents file);

inline void save_machine(const Path& path, SavedMachine saved) {
    save_machine_in_steps(path, std::move(saved)).finish();
}
inline std::string machine_text(SavedMachine saved) {
    return machine_text_in_steps(std::move(saved)).finish();
}
inline SavedMachine open_machine(const Path& path) {
    return open_machine_in_steps(path).finish();
}
inline SavedMachine parse_machine(std::string_view bytes, const std::string& source) {
    return parse_machine_in_steps(FileContents::of(std::string(bytes), source)).finish();
}

} // namespace mark1
