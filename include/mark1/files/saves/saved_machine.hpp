#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/saves/packing.hpp"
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

struct Opening {
    bool with_cards = true; ///< Without them it is far quicker, and they are not checked.
    Threads threads = Threads::all();
};

Steps<> save_machine_in_steps(Path path, SavedMachine saved, Threads threads = Threads::all());
Steps<SavedMachine> open_machine_in_steps(Path path, Opening opening = {});
Steps<SavedMachine> parse_machine_in_steps(FileContents file, Opening opening = {});

inline void save_machine(const Path& path, SavedMachine saved, Threads threads = Threads::all()) {
    save_machine_in_steps(path, std::move(saved), threads).finish();
}
inline SavedMachine open_machine(const Path& path, Opening opening = {}) {
    return open_machine_in_steps(path, opening).finish();
}

/// Gives the file's text to `write`, a piece at a time. `saved` must outlive the steps.
Steps<> write_machine(const SavedMachine& saved, TextSink write, Threads threads = Threads::all());

} // namespace mark1
