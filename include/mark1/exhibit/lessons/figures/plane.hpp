#pragma once

#include "mark1/exhibit/lessons/paced_rule.hpp"
#include "mark1/files/tables/measurements.hpp"

namespace mark1 {

/// "fruits", "and", "or", "xor" or "penguins".
Measurements bundled_table(const std::string& name);

/// Points of two classes that can be added, dragged and deleted, and the rule that learns them.
class Plane {
public:
    enum class Tool : std::uint8_t { first_class, second_class, eraser };

    Plane() { clear(); }

    /// An empty plane.
    void clear(Plot::Axis across = {message("first input"), -200, 200},
               Plot::Axis up = {message("second input"), -200, 200});
    void set_points(Examples examples);
    void load(const Measurements& table);
    void set_scaled(bool scaled);
    void restart() { rule.restart({*points_, scaled_}); }

    /// With `editable`, its actions change this plane.
    [[nodiscard]] Plot plot(bool editable);
    /// Adds a blue cross, whose middle the rule counts as 0 and whose arms as 1.
    void mark_scaling(Plot& plot) const;
    /// The next example, as the rule gets it. There must be some.
    [[nodiscard]] PerceptronDiagram diagram() const;
    /// What the rule will make of that example, written out.
    [[nodiscard]] Message next_correction() const;

    [[nodiscard]] const Examples& points() const { return *points_; }
    [[nodiscard]] bool scaled() const { return scaled_; }
    [[nodiscard]] const Argument& class_name(bool second) const {
        return base_.class_names[second ? 1 : 0];
    }

    PacedRule rule;
    Tool tool = Tool::first_class;
    bool bipolar = false; ///< Targets are -1 and +1, and not 0 and 1.

private:
    [[nodiscard]] double signal(bool second_class) const;
    void press(Plot::Spot spot);
    void carry(Plot::Spot spot, bool second_class);
    void put_down();

    Plot base_;
    std::shared_ptr<const Examples> points_;
    std::optional<std::pair<Plot::Spot, bool>> carried_;
    bool scaled_ = true;
};

} // namespace mark1
