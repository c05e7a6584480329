#pragma once

#include "fixtures.hpp"

#include "mark1/exhibit/lessons/lesson_player.hpp"

#include "catch.hpp"

#include <set>

namespace mark1::fixtures {

inline const LessonEntry& lesson_named(std::string_view name) {
    return *std::ranges::find(lesson_list(), name, &LessonEntry::name);
}

/// The labels that a text names, as in: Press “Run”.
inline std::vector<std::string> labels_named_in(const Message& words) {
    constexpr std::string_view opening = "“";
    const std::string text = words.english();
    std::vector<std::string> labels;
    for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        labels.push_back(text.substr(at, text.find("”", at) - at));
    }
    return labels;
}

/// Does only what the screen lets a pupil do, and knows each control only by its visible label.
class Pupil {
public:
    explicit Pupil(std::string_view name) : player_(lesson_named(name)) {}

    template <typename Kind>
    Kind figure(int place = 0) {
        return std::get<Kind>(stage().figures.at(place));
    }
    [[nodiscard]] ConsoleTour tour() const { return stage().tour.value(); }

    void touch(int grid, std::initializer_list<int> cells) {
        for (const int cell : cells) {
            figure<CellGrid>(grid).touch(cell);
        }
    }

    void tap(double x, double y) {
        const auto plot = figure<Plot>();
        plot.press({x, y});
        if (plot.release) {
            plot.release();
        }
    }

    void slide(const std::string& label, double value) { slider(label).move_to(value); }
    Slider slider(const std::string& label) { return found(stage().sliders, &Slider::name, label); }
    bool sees_lit(const std::string& label) {
        return found(stage().buttons, &Button::label, label).lit;
    }

    void press(const std::string& label) {
        found(stage().buttons, &Button::label, label).press();
        wait();
    }

    /// The console's keys are the screen's, so its tests check these labels.
    void press_on_the_console(const std::string& label, const auto& action) {
        std::invoke(action, *tour().console);
        used_.insert(label);
        wait();
    }

    void wait() {
        while (player_.advance(std::chrono::milliseconds{100})) {
        }
    }

    [[nodiscard]] std::string arithmetic() const {
        std::string lines;
        for (const Message& line : stage().arithmetic) {
            lines += line.english() + '\n';
        }
        return lines;
    }

    [[nodiscard]] bool reached() const { return player_.reached(); }
    void skip_to(int step) {
        player_.go_to(step);
        used_.clear();
    }

    /// The hint was followed, the goal is met, and the next one is not.
    void next() {
        require_success();
        skip_to(player_.step_number() + 1);
        REQUIRE_FALSE(reached());
    }

    void finish() const {
        require_success();
        CHECK(player_.on_last_step());
    }

    [[nodiscard]] const Stage& stage() const { return player_.stage(); }

private:
    void require_success() const {
        CAPTURE(player_.step_number(), arithmetic());
        for (const std::string& label : labels_named_in(player_.step().hint)) {
            CAPTURE(label);
            REQUIRE(used_.contains(label));
        }
        REQUIRE(reached());
    }

    template <typename Item>
    Item found(const std::vector<Item>& items, Message Item::*words, const std::string& label) {
        const auto item = std::ranges::find(
            items, label, [&](const Item& one) { return (one.*words).english(); });
        CAPTURE(label);
        REQUIRE(item != items.end());
        used_.insert(label);
        return *item;
    }

    LessonPlayer player_;
    std::set<std::string> used_;
};

} // namespace mark1::fixtures
