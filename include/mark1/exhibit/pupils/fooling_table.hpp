#pragma once

#include "mark1/exhibit/pupils/classroom.hpp"

namespace mark1 {

/// Who fools whose machine.
struct FoolingTable {
    struct Square {
        int row = 0;
        int pupil = 0; ///< Whose drawings.
        bool operator==(const Square&) const = default;
    };

    /// For each pupil, the machine that they alone taught. In one more row, each pupil meets a
    /// machine that all the others taught.
    std::vector<Tallies> rows;

    /// `classroom` must outlive the steps.
    static Steps<FoolingTable> of(const Classroom& classroom, Threads threads);

    [[nodiscard]] int pupils() const { return size_of(rows) - 1; }
    [[nodiscard]] const Tally& operator[](Square square) const {
        return rows[square.row][square.pupil];
    }
    /// Where the most drawings fooled one pupil's machine.
    [[nodiscard]] Square worst() const;
    /// What it shows, in a sentence or a few. The first says the most.
    [[nodiscard]] std::vector<Message> findings(const Classroom& classroom) const;
};

} // namespace mark1
