#include "photos.hpp"

#include "mark1/files/folders.hpp"
#include "mark1/files/pictures/sheet.hpp"
#include "mark1/files/text.hpp"
#include "mark1/learning/schoolbook/perceptron.hpp"

#include "catch.hpp"

#include <map>
#include <sstream>

using namespace mark1;
using namespace fixtures;

namespace {

std::string worksheet_in(const std::string& language) {
    return read_file(Path(MARK1_TESTS) / "../docs" / ("worksheet-" + language + ".html"));
}

Examples bundled_fruits() {
    const std::string table = read_file(assets_folder() / "patterns/tables/fruits.csv");
    std::string_view rest = table;
    take_line(rest);
    Examples fruits{2, {}, {}};
    while (!rest.empty()) {
        const std::string row(take_line(rest));
        fruits.add(std::array{std::stod(row), std::stod(row.substr(row.find(',') + 1))},
                   row.ends_with("lemon"));
    }
    return fruits;
}

/// By the ids that they have in the answer key.
std::map<std::string, double> worksheet_answers() {
    std::map<std::string, double> answers{{"sensors", Retina::cells}, {"numbers", 224 * 224 * 3}};
    const Perceptron bars{{0, 1, 0, -1, 0, -1, 0, 1, 0}, 0};
    const std::map<std::string, std::vector<double>> pictures{
        {"upright", {0, 1, 0, 0, 1, 0, 0, 1, 0}},
        {"flat", {0, 0, 0, 1, 1, 1, 0, 0, 0}},
        {"cross", {0, 1, 0, 1, 1, 1, 0, 1, 0}}};
    for (const auto& [name, picture] : pictures) {
        answers[name] = bars.sum(picture);
        answers[name + "-answer"] = bars.fires(picture) ? 1 : 0;
    }

    const Examples fruits = bundled_fruits();
    const Perceptron sorter{{-1, 1}, 0.5};
    CHECK(fruits.right_under(sorter) == 10);
    answers["flat-line"] = fruits.right_under({{0, 1}, 7});
    answers["lemon"] = sorter.sum(fruits[0]);
    answers["orange"] = sorter.sum(fruits[1]);
    answers["slope"] = -sorter.weights[0] / sorter.weights[1];
    answers["intercept"] = sorter.threshold / sorter.weights[1];

    Perceptron learner{{1, -1}, 0};
    const std::array<double, 2> lemon{6, 8};
    const std::array<double, 2> orange{7, 6};
    for (const int row : {1, 2, 3}) {
        const bool is_lemon = row != 2;
        const auto& fruit = is_lemon ? lemon : orange;
        answers["sum-" + std::to_string(row)] = learner.sum(fruit);
        if (learner.fires(fruit) != is_lemon) {
            learner.nudge(fruit, is_lemon ? 1 : -1);
            learner.threshold = 0;
        }
        answers["width-" + std::to_string(row)] = learner.weights[0];
        answers["height-" + std::to_string(row)] = learner.weights[1];
    }
    answers["sum-4"] = learner.sum(orange);
    return answers;
}

} // namespace

TEST_CASE("The worksheets' answer keys and plots agree with the program", "[exhibit]") {
    const std::string language = GENERATE("en", "sv", "sk");
    const std::string sheet = worksheet_in(language);
    for (const auto& [id, answer] : worksheet_answers()) {
        std::string wanted = "<b id=\"" + id + "\">";
        for (const char32_t letter : to_code_points(decimal(answer).text)) {
            if (letter == U' ' || letter == U'\u00a0' || letter == U'\u202f') {
                wanted += language == "en" ? "," : "&nbsp;";
            } else {
                wanted += letter == U'.' && language != "en" ? "," : to_utf8({&letter, 1});
            }
        }
        CHECK_THAT(sheet, Contains(wanted + "</b>"));
    }
    const Examples fruits = bundled_fruits();
    for (int fruit = 0; fruit < fruits.size(); ++fruit) {
        // The plot has 20 units to the centimetre, from 4 cm wide and 9 cm high.
        CHECK_THAT(sheet, Contains(formula(R"(<use href="#{1}" x="{2}" y="{3}"/>)",
                                           fruits.second_class[fruit] ? "a-lemon" : "an-orange",
                                           decimal(20 * (fruits[fruit][0] - 4)),
                                           decimal(20 * (9 - fruits[fruit][1])))
                                       .english()));
    }
}

TEST_CASE("A photo of the worksheets' page of boxes gives the drawings, and no boxes",
          "[exhibit]") {
    const auto page_of_boxes = [](const std::string& language) {
        const std::string sheet = worksheet_in(language);
        const std::size_t first = sheet.find(R"(<rect class="box")");
        return sheet.substr(first, sheet.find("</section>", first) - first);
    };
    const std::string boxes = page_of_boxes("en");
    CHECK(page_of_boxes("sv") == boxes);
    CHECK(page_of_boxes("sk") == boxes);

    constexpr float per_mm = 3;
    Picture page(630, 891);
    std::vector<Picture> drawn_in_boxes;
    std::istringstream lines(boxes);
    for (std::string line; std::getline(lines, line) && line.starts_with("<rect");) {
        const auto length = [&](const std::string& name) {
            return per_mm * std::stof(line.substr(line.find(' ' + name + "=\"") + name.size() + 3));
        };
        const Point corner{length("x") + 18 * per_mm, length("y") + 14 * per_mm};
        const auto trace = [&](const Stroke& stroke, Brush brush) {
            for (std::size_t next = 1; next < stroke.size(); ++next) {
                brush.stroke(page, corner + stroke[next - 1] * length("width"),
                             corner + stroke[next] * length("width"));
            }
        };
        trace({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}, {0.5F, 100});
        const Stroke drawing = drawn_in_boxes.size() < 6 ? circle() : triangle();
        trace(drawing, {1.3F});
        drawn_in_boxes.push_back(drawn(drawing, 156, 1.3F));
    }
    const auto found =
        cut_sheet(Scene{.width = 750, .height = 1000, .corners = askew}.of(page)).finish();
    REQUIRE(found.size() == 12);
    for (int place = 0; place < size_of(found); ++place) {
        CHECK(found[place].row == place / 3);
        CHECK((Camera{}.expose(found[place].ink).retina ^
               Camera{}.expose(drawn_in_boxes[place]).retina)
                  .lit_count() < 50);
    }
}
