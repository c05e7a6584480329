#pragma once

#include "mark1/machine/potentiometers.hpp"

#include <cstdlib>
#include <optional>
#include <vector>

namespace mark1 {

/// What the R-units make of a card.
struct Response {
    int strongest = 0;
    int runner_up = 1;
    std::int64_t lead = 0; ///< In dial steps; 0 on a tie, or on a code that no class has.

    /// Of the one R-unit that tells two classes apart.
    static Response to_sum(std::int64_t sum) {
        return {static_cast<int>(sum > 0), static_cast<int>(sum <= 0), std::abs(sum)};
    }

    /// Nothing means "I don't know".
    [[nodiscard]] std::optional<int> answer() const {
        return lead > 0 ? std::optional(strongest) : std::nullopt;
    }
    /// Positive when `label` is the answer.
    [[nodiscard]] std::int64_t margin(int label) const { return label == strongest ? lead : -lead; }
    [[nodiscard]] int rival(int label) const { return label == strongest ? runner_up : strongest; }
};

/// The R-units whose source sets are to be turned up, and those to be turned down: a bit each.
struct Drive {
    std::uint64_t up = 0;
    std::uint64_t down = 0;

    /// 1, -1 or 0.
    [[nodiscard]] int direction(int r_unit) const {
        return static_cast<int>((up >> r_unit) & 1U) - static_cast<int>((down >> r_unit) & 1U);
    }

    bool operator==(const Drive&) const = default;
};

enum class Coding : std::uint8_t {
    one_each, ///< An R-unit for each class, and the strongest wins.
    binary    ///< Each R-unit is a binary digit of the class's number: 1 for a positive sum.
};

/// The R-units. Each sums the dials of its own run of A-units, its source set.
/// Two classes are always coded in binary, on one R-unit.
class ResponseUnits {
public:
    static constexpr int historical_count = 8;
    static constexpr int most = 64;

    static int needed_for(int classes, Coding coding = Coding::one_each);

    /// Source set n runs from `bounds[n]` up to `bounds[n + 1]`.
    ResponseUnits(std::vector<int> bounds, int classes)
        : bounds_(std::move(bounds)), classes_(classes) {}
    static ResponseUnits sharing(int a_units, int classes, Coding coding = Coding::one_each);

    [[nodiscard]] int size() const { return static_cast<int>(bounds_.size()) - 1; }
    [[nodiscard]] bool binary() const { return size() < classes_; }
    [[nodiscard]] UnitRange source_set(int r_unit) const {
        return {bounds_[r_unit], bounds_[r_unit + 1]};
    }
    [[nodiscard]] std::span<const int> bounds() const { return bounds_; }
    [[nodiscard]] int fed_by(int a_unit) const;

    [[nodiscard]] Response respond(const Potentiometers& dials, Activity activity) const {
        if (classes_ > 2) [[unlikely]] {
            return binary() ? spell(dials, activity) : compete(dials, activity);
        }
        return Response::to_sum(dials.sum(activity, source_set(0)));
    }

    /// What strengthens one class, whatever the others do.
    [[nodiscard]] Drive imposing(int label) const {
        return binary() ? Drive{static_cast<std::uint64_t>(label), ((1U << size()) - 1) & ~label}
                        : Drive{std::uint64_t{1} << label, 0};
    }
    /// What favours one class over another.
    [[nodiscard]] Drive between(int favoured, int rival) const {
        const std::uint64_t wanted = imposing(favoured).up;
        const std::uint64_t unwanted = imposing(rival).up;
        return {wanted & ~unwanted, unwanted & ~wanted};
    }

    bool operator==(const ResponseUnits&) const = default;

private:
    [[nodiscard]] Response spell(const Potentiometers& dials, Activity activity) const;
    [[nodiscard]] Response compete(const Potentiometers& dials, Activity activity) const;

    std::vector<int> bounds_;
    int classes_;
};

} // namespace mark1
