#include "fixtures.hpp"

#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/plane.hpp"

#include "catch.hpp"

#include <map>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Does only what the screen lets a pupil do.
class Pupil {
public:
    explicit Pupil(std::string_view name)
        : player_(*std::ranges::find(lesson_list(), name, &LessonEntry::name)) {}

    template <typename Kind>
    Kind figure(int place = 0) {
        return std::get<Kind>(stage().figures.at(place));
    }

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

    void slide(const std::string& id, double value) { slider(id).move_to(value); }
    Slider slider(const std::string& id) { return found(stage().sliders, id); }

    void press(const std::string& id) {
        found(stage().buttons, id).press();
        wait();
    }

    void wait() {
        while (player_.lesson().advance(100ms)) {
        }
    }

    std::string arithmetic() {
        std::string lines;
        for (const Message& line : stage().arithmetic) {
            lines += line.english() + '\n';
        }
        return lines;
    }

    bool reached() { return player_.reached(); }
    void skip_to(int step) { player_.go_to(step); }

    /// The goal is met, and the next one is not.
    void next() {
        CAPTURE(player_.lesson().step(), arithmetic());
        REQUIRE(reached());
        skip_to(player_.lesson().step() + 1);
        REQUIRE_FALSE(reached());
    }

    void finish() {
        CAPTURE(arithmetic());
        CHECK(reached());
        CHECK(player_.lesson().step() + 1 == size_of(player_.lesson().steps()));
    }

    Stage stage() { return player_.lesson().stage(); }

private:
    template <typename Item>
    static Item found(const std::vector<Item>& items, const std::string& id) {
        const auto item = std::ranges::find(items, id, &Item::id);
        REQUIRE(item != items.end());
        return *item;
    }

    LessonPlayer player_;
};

} // namespace

TEST_CASE("Each step starts short of its goal, and its solution reaches it", "[exhibit]") {
    for (const LessonEntry& entry : lesson_list()) {
        LessonPlayer player(entry);
        for (int step = 0; step < size_of(player.lesson().steps()); ++step) {
            CAPTURE(entry.name, step);
            player.go_to(step);
            CHECK_FALSE(player.reached());
            player.solve();
            while (player.lesson().advance(100ms)) {
            }
            CHECK(player.reached());
            player.reset();
            CHECK_FALSE(player.reached());
        }
    }
}

TEST_CASE("Lesson: pixels", "[exhibit]") {
    Pupil pupil("pixels");
    pupil.touch(0, {0, 1, 2, 3, 4, 7, 12, 17, 22});
    CHECK(pupil.figure<CellGrid>(0).cells[0].tone == CellGrid::Tone::ink);
    CHECK(pupil.figure<CellGrid>(1).cells[0].text.english() == "1");
    CHECK_THAT(pupil.arithmetic(), Contains("25 numbers. Ones: 9. Zeros: 16."));
    pupil.next();
    pupil.slide("zoom", 4);
    CHECK(pupil.figure<CellGrid>(1).cells[4].text.arguments.size() == 3);
    pupil.next();
    pupil.slide("side", 224);
    pupil.press("colour");
    CHECK_THAT(pupil.arithmetic(),
               Contains("= 50\u00a0176") && Contains("= 150\u00a0528") && Contains("has 400"));
    pupil.finish();
}

TEST_CASE("Lesson: weighted-sum", "[exhibit]") {
    Pupil pupil("weighted-sum");
    pupil.slide("weight 0", 3);
    CHECK_THAT(pupil.arithmetic(), Contains("6 × 3 = 18"));
    pupil.next();
    CHECK(pupil.figure<Plot>().title.english() == "Two inputs: a plane");
    pupil.slide("weight 0", 3);
    pupil.slide("weight 1", 5);
    pupil.next();
    CHECK(pupil.stage().figures.size() == 1);
    pupil.slide("weight 0", 3);
    pupil.slide("weight 1", 5);
    pupil.slide("weight 2", 0.5);
    pupil.next();
    pupil.slide("weight 0", 3);
    pupil.slide("weight 1", -5);
    CHECK_THAT(pupil.arithmetic(), Contains("80 × 3 + 10 × (−5) = 190"));
    pupil.finish();
}

TEST_CASE("Lesson: threshold", "[exhibit]") {
    Pupil pupil("threshold");
    pupil.touch(0, {1, 4, 7});
    CHECK(pupil.arithmetic() ==
          "0 + 1 + 0 + 0 + 0 + 0 + 0 + 1 + 0\nThe sum 2 is greater than 0: output 1\n");
    pupil.next();
    pupil.touch(0, {1, 7, 3, 5});
    CHECK_THAT(pupil.arithmetic(), Contains("The sum −2 is not greater than 0: output 0"));
    pupil.next();
    pupil.touch(0, {1, 7});
    CHECK_THAT(pupil.arithmetic(), Contains("The sum 0 is not greater than 0: output 0"));
    pupil.next();
    pupil.slide("threshold", 1.5);
    CHECK_FALSE(pupil.reached());
    pupil.slide("threshold", 2);
    pupil.next();
    pupil.touch(1, {3});
    pupil.finish();
}

TEST_CASE("Lesson: fruit", "[exhibit]") {
    Pupil pupil("fruit");
    CHECK(pupil.slider("k").value == 0);
    CHECK_THAT(pupil.arithmetic(), Contains("4 of 10"));
    const Examples fruits = *pupil.figure<Plot>().points;
    std::array<double, 2> tallest{};
    for (int row = 0; row < fruits.size(); ++row) {
        double& record = tallest[fruits.second_class[row] ? 1 : 0];
        record = std::max(record, fruits[row][1]);
    }
    CHECK(tallest[0] > tallest[1]);
    pupil.slide("k", 1);
    pupil.slide("m", 0.5);
    pupil.next();
    pupil.slide("width", -1);
    pupil.slide("threshold", 0.5);
    CHECK_THAT(pupil.arithmetic(), Contains("y = 1x + 0.5") && Contains("10 of 10"));
    pupil.next();
    pupil.tap(6, 7.5);
    CHECK_THAT(pupil.arithmetic(), Contains("6 × (−1) + 7.5 × 1 = 1.5 > 0.5 → lemon"));
    pupil.tap(8, 7.6);
    CHECK_THAT(pupil.arithmetic(), Contains("8 × (−1) + 7.6 × 1 = −0.4 ≤ 0.5 → orange"));
    pupil.slide("height", 2);
    CHECK(pupil.slider("k").value == 0.5);
    CHECK(pupil.slider("m").value == 0.25);
    pupil.slide("k", 1.5);
    CHECK(pupil.slider("width").value == -3);
    pupil.finish();
}

TEST_CASE("Lesson: learning-rule", "[exhibit]") {
    Pupil pupil("learning-rule");
    CHECK(pupil.figure<Plot>().across.low == -200);
    // In all four quadrants and on an axis, with an upright line between them.
    for (const double x : {-50, 50}) {
        for (const double y : {-100, 0, 100}) {
            pupil.tap(x, y);
        }
        pupil.press("add second");
    }
    pupil.next();
    CHECK_THAT(pupil.arithmetic(), Contains("w0 = 0    w1 = 0    w2 = 0"));
    for (int example = 0; example < 3; ++example) {
        pupil.press("step");
        CHECK_THAT(pupil.arithmetic(),
                   Contains("Right, so nothing changes.\nw0 = 0    w1 = 0    w2 = 0"));
    }
    pupil.slide("rate", 0.5);
    pupil.press("step");
    CHECK_THAT(
        pupil.arithmetic(),
        Contains("w = (0; 0; 0) + 0.5 × 1 × (1; 1; −1.22)\nw0 = 0.5    w1 = 0.5    w2 = −0.61"));
    pupil.press("bipolar");
    CHECK_THAT(pupil.arithmetic(), Contains("+ 0.5 × (1 − 0) × (1; 1; −1.22)"));
    pupil.press("run");
    pupil.next();
    pupil.press("sigmoid");
    CHECK(pupil.figure<Plot>(1).curves.size() == 2);
    pupil.press("run");
    const auto plot = pupil.figure<Plot>();
    CHECK(plot.points->right_under(plot.boundary.value_or(Perceptron{{0, 0}})) == 6);
    pupil.next();
    pupil.press("run");
    pupil.next();
    pupil.press("scaled");
    pupil.press("run");
    CHECK_THAT(pupil.arithmetic(), Contains("Corrections: 50\u00a0002"));
    pupil.next();
    pupil.press("xor");
    pupil.press("run");
    CHECK_THAT(pupil.arithmetic(), Contains("circles") || Contains("No line"));
    pupil.press("delete");
    pupil.tap(1, 1);
    pupil.press("run");
    CHECK_THAT(pupil.arithmetic(), Contains("Done"));
    pupil.press("penguins");
    pupil.press("run");
    pupil.finish();
}

TEST_CASE("Whether a line exists is known exactly", "[exhibit]") {
    const auto exists = [](const std::vector<double>& values, const std::vector<bool>& classes) {
        return line_exists({2, values, classes});
    };
    CHECK(exists({0, 0, 1, 1, 2, 2}, {false, false, true}));
    CHECK_FALSE(exists({0, 0, 1, 1, 2, 2}, {false, true, false}));
    CHECK_FALSE(exists({5, 5, 5, 5}, {false, true}));
    CHECK_FALSE(exists({0, 0, 4, 0, 2, 0, 2, 3}, {false, false, true, true}));
    CHECK(exists({-200, -200, 200, 199, 0, 0}, {false, false, true}));

    // On a small grid the rule ends quickly if it ever does.
    Random random(1, Stream::order);
    for (int round = 0; round < 300; ++round) {
        Examples examples{2, {}, {}};
        for (int point = random.between(2, 6); point > 0; --point) {
            examples.add(
                std::array<double, 2>{1.0 * random.between(-2, 2), 1.0 * random.between(-2, 2)},
                point % 2 == 0);
        }
        RuleRun run(examples, false);
        while (run.corrections() < 2000 && run.step(1, 10) > 0) {
        }
        REQUIRE(run.converged() == line_exists(examples));
    }
}

TEST_CASE("Lesson: xor", "[exhibit]") {
    Pupil pupil("xor");
    for (int step = 0; step < 3; ++step) {
        pupil.press("run");
        CHECK_THAT(pupil.arithmetic(), Contains(step < 2 ? "Done" : "round in circles"));
        pupil.next();
    }
    for (const int units : {1, 2, 3}) {
        CHECK_FALSE(pupil.reached());
        pupil.slide("units", units);
        pupil.press("run");
    }
    pupil.finish();
}

TEST_CASE("Lesson: weights-as-picture", "[exhibit]") {
    Pupil pupil("weights-as-picture");
    pupil.press("train");
    pupil.next();
    for (const auto& [cell, meaning] :
         {std::pair{210, "speaks for"}, {224, "speaks against"}, {0, "has no say"}}) {
        pupil.figure<DialPicture>().touch(cell);
        CHECK_THAT(pupil.arithmetic(), Contains(meaning));
    }
    pupil.next();
    pupil.touch(0, {210});
    pupil.finish();
}

TEST_CASE("Lesson: shortcut", "[exhibit]") {
    Pupil pupil("shortcut");
    pupil.press("train");
    const auto largest = pupil.stage().arithmetic[1].arguments;
    CHECK(std::stod(largest[0].text) > std::stod(largest[1].text));
    pupil.next();
    CHECK_THAT(pupil.arithmetic(), Contains("same backgrounds: 40 of 40"));
    pupil.press("swap");
    CHECK_THAT(pupil.arithmetic(), Contains("swapped: 0 of 40"));
    pupil.next();
    pupil.press("mix");
    pupil.press("train");
    pupil.finish();
}

TEST_CASE("Lesson: mark-one", "[exhibit]") {
    Pupil pupil("mark-one");
    Console& console = *pupil.figure<ConsoleTour>().console;
    CHECK_FALSE(console.session().learner.settings.aids.dead_zone);
    draw(console, circle());
    pupil.next();
    pupil.figure<ConsoleTour>().unit_picked();
    pupil.next();
    console.teach(1);
    pupil.wait();
    pupil.next();
    CHECK(answer_of(console) == "T");
    CHECK_FALSE(console.session().learner.settings.aids.framing);
    for (int cells = 0; cells < 5 && !pupil.reached(); ++cells) {
        pupil.press("left");
    }
    pupil.next();
    console.toggle_practice();
    pupil.wait();
    CHECK_THAT(console.notice().value_or(Message{}).english(), Contains("gave up"));
    pupil.press("wiring");
    pupil.next();
    pupil.press("page 2");
    pupil.finish();
}

TEST_CASE("The worksheets' answer keys agree with the program", "[exhibit]") {
    const auto argument = [](Pupil& pupil, int line, int place) {
        return pupil.stage().arithmetic.at(line).arguments.at(place).text;
    };
    std::map<std::string, std::string> answers;
    Pupil pixels("pixels");
    pixels.touch(0, {0, 1, 2, 3, 4, 7, 12, 17, 22});
    answers["ones"] = argument(pixels, 0, 1);
    pixels.skip_to(2);
    pixels.slide("side", 224);
    pixels.press("colour");
    answers["pixels"] = argument(pixels, 0, 1);
    answers["numbers"] = argument(pixels, 1, 2);

    Pupil threshold("threshold");
    for (const auto& [name, cells] :
         {std::pair<const char*, std::vector<int>>{"vertical", {1, 4, 7}},
          {"plus", {3, 5}},
          {"horizontal", {1, 7}}}) {
        for (const int cell : cells) {
            threshold.touch(0, {cell});
        }
        answers[name] = argument(threshold, 1, 0);
        answers[name + std::string("-output")] =
            threshold.arithmetic().substr(threshold.arithmetic().size() - 2, 1);
    }

    Pupil fruit("fruit");
    answers["flat"] = argument(fruit, 1, 0);
    fruit.skip_to(2);
    answers["k"] = argument(fruit, 0, 0);
    answers["m"] = argument(fruit, 0, 1);
    fruit.tap(6, 7.5);
    answers["lemon"] = argument(fruit, 2, 4);
    fruit.tap(8, 7.6);
    answers["orange"] = argument(fruit, 2, 4);

    Pupil rule("learning-rule");
    rule.skip_to(4);
    rule.press("scaled");
    rule.press("step");
    rule.press("step");
    answers["w0"] = argument(rule, 2, 0);
    answers["w1"] = argument(rule, 2, 1);
    answers["w2"] = argument(rule, 2, 2);
    rule.press("run");
    answers["corrections"] = argument(rule, 1, 0);

    const std::string language = GENERATE("en", "sv", "sk");
    const std::string sheet =
        read_file(Path(MARK1_TESTS) / "../docs" / ("worksheet-" + language + ".html"));
    for (auto [name, answer] : answers) {
        std::ranges::replace(answer, '.', language == "en" ? '.' : ',');
        CHECK_THAT(
            sheet,
            Contains(
                std::string("<b id=\"").append(name).append("\">").append(answer).append("</b>")));
    }
}
