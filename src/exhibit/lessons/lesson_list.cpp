#include "mark1/exhibit/lessons/lesson_list.hpp"

namespace mark1 {

const std::vector<LessonEntry>& lesson_list() {
    static const std::vector<LessonEntry> list{
        {"story", message("The story"), message("Travel from 1943 to today's chatbots."),
         Cover::racks, true, story_lesson},
        {"pixels", message("A picture is numbers"), message("See a picture as a computer does."),
         Cover::pixels, false, pixels_lesson},
        {"weighted-sum", message("The weighted sum"), message("Turn dials to predict a bike ride."),
         Cover::bicycle, false, weighted_sum_lesson},
        {"threshold", message("The threshold"), message("Turn a sum into a yes or a no."),
         Cover::threshold, true, threshold_lesson},
        {"fruit", message("Lemons and oranges"), message("Sort ten fruits with one straight line."),
         Cover::fruit, true, fruit_lesson},
        {"learning-rule", message("The learning rule"),
         message("Let the machine turn its own dials."), Cover::turning_dial, true,
         learning_rule_lesson},
        {"xor", message("What one line cannot do"), message("Find a simple task that defeats it."),
         Cover::switches, false, xor_lesson},
        {"weights-as-picture", message("Weights as a picture"),
         message("See what it has learned, and fool it."), Cover::dial_picture, false,
         weights_as_picture_lesson},
        {"shortcut", message("The shortcut"), message("Has it really learned what you meant?"),
         Cover::pen_and_eraser, false, shortcut_lesson},
        {"mark-one", message("The real machine"), message("Take a tour of the Mark I."),
         Cover::lamps_and_wires, false, mark_one_lesson},
        {"opinions", message("Whose opinion?"), message("Teach it which faces are scary."),
         Cover::faces, false, opinions_lesson},
        {"learned-wires", message("Wires that learn"), message("Take the step to today's AI."),
         Cover::digit_and_wires, false, learned_wires_lesson}};
    return list;
}

const LessonEntry* find_lesson(std::string_view name) {
    const auto entry = std::ranges::find(lesson_list(), name, &LessonEntry::name);
    return entry == lesson_list().end() ? nullptr : &*entry;
}

} // namespace mark1
