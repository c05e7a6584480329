#include "mark1/exhibit/lessons/lesson.hpp"

namespace mark1 {

const std::vector<LessonEntry>& lesson_list() {
    static const std::vector<LessonEntry> list{
        {"pixels", message("A picture is numbers"),
         message("Flip pixels, and zoom into a colour picture."), true, pixels_lesson},
        {"weighted-sum", message("The weighted sum"),
         message("Predict a cycling time and a house price."), false, weighted_sum_lesson},
        {"threshold", message("The threshold"), message("Turn a sum into a yes or a no."), true,
         threshold_lesson},
        {"fruit", message("Lemons and oranges"), message("Sort ten fruits with one straight line."),
         true, fruit_lesson},
        {"learning-rule", message("The learning rule"),
         message("Let the line move itself. Then play freely."), true, learning_rule_lesson},
        {"xor", message("What one line cannot do"),
         message("Fail at XOR, then add a hidden layer."), false, xor_lesson},
        {"weights-as-picture", message("Weights as a picture"),
         message("Read what 400 dials have learned."), false, weights_as_picture_lesson},
        {"shortcut", message("The shortcut"), message("It learns the background. Mend the data."),
         false, shortcut_lesson},
        {"mark-one", message("The real machine"), message("A tour of the Mark I, and its story."),
         true, mark_one_lesson}};
    return list;
}

} // namespace mark1
