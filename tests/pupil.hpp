#pragma once

#include "layout_check.hpp"

#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/ui/screens/lessons/screen.hpp"

#include <set>

namespace mark1::fixtures {

inline const LessonEntry& lesson_named(std::string_view name) {
    return *find_lesson(name);
}

/// The labels that a text names, as in: Press “Run”.
inline std::vector<std::string> labels_named_in(const std::string& text) {
    constexpr std::string_view opening = "“";
    std::vector<std::string> labels;
    for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        labels.push_back(text.substr(at, text.find("”", at) - at));
    }
    return labels;
}

/// Works a lesson's screen, and knows each key and slider only by its visible label.
class Pupil {
public:
    using Moves = std::function<void()>;

    explicit Pupil(std::string_view name) { screen_.open(lesson_named(name)); }

    /// Plays one step. `bet` is the choice that must turn out right, if there is a bet. The wrong
    /// moves must not meet the goal. The hint's must, and must use each label that it names.
    void play(const std::string& bet, const Moves& wrong_moves, const Moves& follow_the_hint) {
        if (std::exchange(begun_, true)) {
            press("Next →");
        }
        CAPTURE(player().step_number());
        REQUIRE(bet.empty() == (player().open_bet() == nullptr));
        if (wrong_moves) {
            place(bet);
            wrong_moves();
            wait();
            REQUIRE_FALSE(player().reached());
            press("Reset");
        }
        place(bet);
        used_.clear();
        follow_the_hint();
        wait();
        for (const std::string& label : labels_named_in(player().step().hint.english())) {
            CAPTURE(label);
            REQUIRE(used_.contains(label));
        }
        REQUIRE(player().reached());
        CHECK_FALSE(outcome().bet_lost);
    }

    void finish() {
        press("Finish");
        CHECK(layout_.preferences.progress.lessons.size() == 1);
    }

    void press(const std::string& label) {
        screen_.press(control(label).area.centre());
        screen_.controls().release();
        wait();
    }

    /// By its id, for what has no label: at these shares of its width and height.
    void stroke(const std::string& id, const std::vector<Point>& shares) {
        lay_out();
        const ui::Control* found = screen_.controls().find(id);
        REQUIRE(found != nullptr);
        const ui::Rect area = found->area;
        screen_.press(area.at(shares.front()));
        for (const Point share : shares) {
            screen_.controls().move(area.at(share));
        }
        screen_.controls().release();
        wait();
    }

    /// Presses a slider's track where that value is.
    void slide(const std::string& label, double value) {
        const ui::Control track = control(label);
        Slider wanted = slider(label);
        wanted.value = value;
        screen_.press(
            track.area.inset(ui::slider_end_margin, 0).at({ui::real(wanted.share()), 0.5F}));
        screen_.controls().release();
        wait();
    }

    /// Draws through these cells of a square figure.
    void drag_over(int figure, int side, const std::vector<int>& cells) {
        std::vector<Point> shares;
        shares.reserve(cells.size());
        for (const int cell : cells) {
            shares.push_back(ui::Grid{{0, 0, 1, 1}, side, side}[cell].centre());
        }
        stroke("figure " + std::to_string(figure), shares);
    }

    /// Through these places of the stage's plot.
    void drag(const std::vector<Plot::Spot>& spots) {
        const auto plot = figure<Plot>();
        std::vector<Point> shares;
        shares.reserve(spots.size());
        for (const auto [x, y] : spots) {
            shares.push_back(
                {ui::real((x - plot.across.low) / (plot.across.high - plot.across.low)),
                 ui::real((plot.up.high - y) / (plot.up.high - plot.up.low))});
        }
        const auto& figures = stage().figures;
        const auto place = std::ranges::find_if(
            figures, [](const Figure& one) { return std::holds_alternative<Plot>(one); });
        stroke("figure " + std::to_string(place - figures.begin()), shares);
    }

    /// The first of that kind, or one after it.
    template <typename Kind>
    Kind figure(int skipped = 0) {
        std::vector<Kind> found;
        for (const Figure& one : stage().figures) {
            if (const Kind* kind = std::get_if<Kind>(&one)) {
                found.push_back(*kind);
            }
        }
        return found.at(skipped);
    }

    Slider slider(const std::string& label) {
        const auto& sliders = stage().sliders;
        const auto found =
            std::ranges::find(sliders, label, [](const Slider& one) { return one.name.english(); });
        REQUIRE(found != sliders.end());
        return *found;
    }

    std::string reading() { return stage().reading.value_or(Message{}).english(); }
    std::string working() { return figure<PerceptronDiagram>().working.english(); }
    std::string answer() {
        return figure<PerceptronDiagram>()
            .answer.value_or(PerceptronDiagram::Answer{})
            .words.english();
    }
    LessonPlayer::Outcome outcome() { return player().outcome().value_or(LessonPlayer::Outcome{}); }
    const Stage& stage() { return player().stage(); }
    LessonPlayer& player() { return *screen_.navigator().player(); }

private:
    void place(const std::string& bet) {
        if (!bet.empty()) {
            press(bet);
        }
    }

    void lay_out() { screen_.lay_out(layout_.canvas, layout_.size); }

    void wait() {
        while (screen_.advance(std::chrono::milliseconds{100})) {
        }
        screen_.controls().expire();
    }

    ui::Control control(const std::string& label) {
        CAPTURE(label);
        lay_out();
        const auto& controls = screen_.controls().all();
        const auto named = [&](const ui::Control& one) {
            return one.label == label && !one.id.starts_with("figure");
        };
        REQUIRE(std::ranges::count_if(controls, named) == 1);
        used_.insert(label);
        return *std::ranges::find_if(controls, named);
    }

    LayoutCheck layout_{{1366, 768}, "en"};
    ui::LessonScreen screen_{layout_.preferences, TaskRunner::at_once()};
    std::set<std::string> used_;
    bool begun_ = false;
};

} // namespace mark1::fixtures
