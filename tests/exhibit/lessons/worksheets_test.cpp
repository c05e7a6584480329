#include "pupil.hpp"

#include <map>

using namespace mark1;
using namespace fixtures;

TEST_CASE("The worksheets' answer keys agree with the program", "[exhibit]") {
    const auto argument = [](Pupil& pupil, int line, int place) {
        return pupil.stage().arithmetic.at(line).arguments.at(place).text;
    };
    std::map<std::string, std::string> answers;
    Pupil pixels("pixels");
    pixels.touch(0, {0, 1, 2, 3, 4, 7, 12, 17, 22});
    answers["ones"] = argument(pixels, 0, 1);
    pixels.skip_to(2);
    pixels.slide("Side", 224);
    pixels.press("Colour");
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
    rule.press("Scaled");
    rule.press("One example");
    rule.press("One example");
    answers["w0"] = argument(rule, 2, 0);
    answers["w1"] = argument(rule, 2, 1);
    answers["w2"] = argument(rule, 2, 2);
    rule.press("Run");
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
