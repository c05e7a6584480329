#pragma once

#include "mark1/files/disk.hpp"

namespace mark1 {

/// One automatically saved machine. Runs of the program are numbered, since a clock may be wrong.
struct AutosaveFile {
    static constexpr int runs_kept = 20;

    Path path;
    /// The files of format 1's first release have no number, and each counts as a run before these.
    int run = 0;
    int part = 0; ///< A run goes on in a new file whenever work would be lost from its last one.

    /// The newest comes first.
    static std::vector<AutosaveFile> all_in(const Path& folder);
    /// The first file of a new run. Two programs that start at once get different files.
    static AutosaveFile first_of_new_run(const Path& folder);
    [[nodiscard]] AutosaveFile next_part() const;

    /// Deletes the files of all runs but the newest few, and never those of this file's run.
    void delete_old_runs() const;
};

} // namespace mark1
