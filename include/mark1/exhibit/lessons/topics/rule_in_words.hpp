#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/paced_rule.hpp"

namespace mark1 {

/// The first steps of the learning rule: six fruits in whole numbers, and two dials with motors.
class RuleInWords final : public Lesson {
public:
    std::vector<LessonStep> steps() override;
    bool advance(RealTime time) override;

private:
    /// A step in which the motors deal with the fruit in this row.
    LessonStep one_fruit(int row, Message text, Message finding);
    LessonStep all_fruits();

    void begin_at(int row);
    [[nodiscard]] Perceptron dials_now() const;
    [[nodiscard]] Stage stage_showing(int row) const;

    std::shared_ptr<const Examples> fruits_ = std::make_shared<const Examples>(
        Examples{2, {6, 8, 7, 6, 5, 7, 8, 7, 4, 6, 9, 8}, {true, false, true, false, true, false}});
    PacedRule rule_;
    bool motors_started_ = false;
    double turn_left_ = 0; ///< The share of the last correction that the motors have yet to make.
};

} // namespace mark1
