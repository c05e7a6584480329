#pragma once

#include "mark1/files/disk.hpp"

#include <array>
#include <map>
#include <optional>

namespace mark1 {

/// How many visits each day had, as a CSV file. It holds nothing about any visitor.
/// No trouble with the file ever stops the exhibit.
class DailyCounts {
public:
    static constexpr std::size_t days_kept = 3660;
    /// Visits; those that tested the machine; those that taught it.
    using Day = std::array<int, 3>;

    /// With an empty path, they are only kept in memory.
    explicit DailyCounts(Path file = {});

    void count_visit(const std::string& date, bool tested, bool taught);

    [[nodiscard]] const std::map<std::string, Day>& days() const { return days_; }
    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const std::optional<Message>& trouble() const {
        return writing_trouble_ ? writing_trouble_ : reading_trouble_;
    }

private:
    Path file_;
    std::map<std::string, Day> days_;
    std::optional<Message> reading_trouble_;
    std::optional<Message> writing_trouble_; ///< Until a write succeeds.
};

} // namespace mark1
