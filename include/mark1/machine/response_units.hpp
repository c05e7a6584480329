#pragma once

#include "mark1/machine/potentiometers.hpp"

#include <optional>
#include <vector>

namespace mark1 {

/// What the R-units make of a card.
struct Response {
    int strongest = 0;
    int runner_up = 1;
    std::int64_t lead = 0; ///< In dial steps; 0 on a tie.

    /// Nothing means "I don't know".
    [[nodiscard]] std::optional<int> answer() const {
        return lead > 0 ? std::optional(strongest) : std::nullopt;
    }
    /// Positive when `label` is the answer.
    [[nodiscard]] std::int64_t margin(int label) const { return label == strongest ? lead : -lead; }
    [[nodiscard]] int rival(int label) const { return label == strongest ? runner_up : strongest; }
};

/// The R-units. Each sums the dials of its own run of A-units, its source set.
/// Two classes share one R-unit, and a positive sum means the second; more have one each.
class ResponseUnits {
public:
    static constexpr int historical_count = 8;
    static constexpr int most = 64;

    static constexpr int needed_for(int classes) { return classes == 2 ? 1 : classes; }

    /// Source set n runs from `bounds[n]` up to `bounds[n + 1]`.
    explicit ResponseUnits(std::vector<int> bounds) : bounds_(std::move(bounds)) {}
    static ResponseUnits sharing(int a_units, int classes);

    [[nodiscard]] int size() const { return static_cast<int>(bounds_.size()) - 1; }
    [[nodiscard]] UnitRange source_set(int r_unit) const {
        return {bounds_[r_unit], bounds_[r_unit + 1]};
    }
    [[nodiscard]] int fed_by(int a_unit) const;

    [[nodiscard]] Response respond(const Potentiometers& dials, Activity activity) const;

    /// Which way the dials of `r_unit` turn to favour one class over another: 1, -1 or 0.
    [[nodiscard]] int direction(int r_unit, int favoured, int rival) const {
        if (size() == 1) {
            return favoured - rival;
        }
        return static_cast<int>(r_unit == favoured) - static_cast<int>(r_unit == rival);
    }

    bool operator==(const ResponseUnits&) const = default;

private:
    std::vector<int> bounds_;
};

} // namespace mark1
