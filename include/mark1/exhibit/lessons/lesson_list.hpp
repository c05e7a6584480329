#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"

namespace mark1 {

/// A lesson's picture in the menu.
enum class Cover : std::uint8_t {
    racks,
    pixels,
    bicycle,
    threshold,
    fruit,
    turning_dial,
    switches,
    dial_picture,
    pen_and_eraser,
    lamps_and_wires,
    faces,
    digit_and_wires
};

struct LessonEntry {
    std::string_view name;
    Message title;
    Message summary;
    Cover cover;
    bool on_short_route; ///< One of those for a class that has only one period.
    std::unique_ptr<Lesson> (*make)();
    int steps = size_of(make()->steps());
};

/// In the order in which they are taught. The menu numbers them from 0.
const std::vector<LessonEntry>& lesson_list();
/// Null if there is none of that name.
const LessonEntry* find_lesson(std::string_view name);

std::unique_ptr<Lesson> story_lesson();
std::unique_ptr<Lesson> pixels_lesson();
std::unique_ptr<Lesson> weighted_sum_lesson();
std::unique_ptr<Lesson> threshold_lesson();
std::unique_ptr<Lesson> fruit_lesson();
std::unique_ptr<Lesson> learning_rule_lesson();
std::unique_ptr<Lesson> xor_lesson();
std::unique_ptr<Lesson> weights_as_picture_lesson();
std::unique_ptr<Lesson> shortcut_lesson();
std::unique_ptr<Lesson> mark_one_lesson();
std::unique_ptr<Lesson> opinions_lesson();
std::unique_ptr<Lesson> learned_wires_lesson();

} // namespace mark1
