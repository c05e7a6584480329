#include "file_fixtures.hpp"
#include "photos.hpp"

#include "mark1/files/saves/json_field.hpp"

#include "catch.hpp"
#include <nlohmann/json.hpp>

using namespace mark1;
using namespace fixtures;

namespace {

/// `shapes` has an "o" for each circle, and anything else for each triangle. Three make a row.
std::string sheet_of_shapes(std::string_view shapes) {
    std::vector<Picture> cards;
    for (const char shape : shapes) {
        const float radius = 0.2F + 0.015F * static_cast<float>(cards.size());
        cards.push_back(
            drawn(shape == 'o' ? circle({0.5F, 0.5F}, radius) : triangle({0.5F, 0.55F}, radius), 70,
                  1.3F));
    }
    return pgm(page_of(cards, 3));
}

} // namespace

TEST_CASE("A photo for each class makes a set, and a mixed sheet is read in order", "[cli]") {
    const Scratch scratch;
    const auto [circles, triangles] = GENERATE(table<std::string, std::string>(
        {{"set/0.pgm", "set/peak.pgm"}, {"set/0/IMG_0001.pgm", "set/peak/IMG_0002.pgm"}}));
    scratch.write(circles, sheet_of_shapes("ooooo"));
    scratch.write(triangles, sheet_of_shapes("AAAA"));
    const std::string machine = scratch / "m.json";
    REQUIRE(run_command({"train", scratch / "set", "--sheet", "--save", machine}).status == 0);
    CHECK_THAT(run_command({"test", machine, scratch / "set", "--sheet"}).out, Contains("9 of 9"));
    CHECK_THAT(
        run_command({"merge", scratch / "set", "--sheet", "--save", scratch / "all.txt"}).out,
        Contains("9 cards of 0, peak"));

    const std::string mixed = scratch.write("mixed.pgm", sheet_of_shapes("oAAAo"));
    const Json results =
        Json::parse(run_command({"classify", machine, mixed, "--sheet", "--json"}).out)["results"];
    std::vector<std::string> answers;
    for (const Json& result : results) {
        answers.push_back(result["answer"]);
    }
    CHECK(answers == std::vector<std::string>{"0", "peak", "peak", "peak", "0"});
    CHECK(results[4]["row"] == 2);
    CHECK(std::abs(results[0]["box"]["left"].get<int>() - 37) <= 1);
    CHECK_THAT(run_command({"classify", machine, mixed, "--sheet"}).out,
               Contains("mixed.pgm, row 2, drawing 2: 0"));
    CHECK(Json::parse(run_command({"show", mixed, "--sheet", "--json"}).out)["results"].size() ==
          5);
}

TEST_CASE("One sheet is a set of one class", "[cli]") {
    const Scratch scratch;
    const Printed merged = run_command({"merge", scratch.write("ring.pgm", sheet_of_shapes("ooo")),
                                        scratch.write("peak.pgm", sheet_of_shapes("AA")), "--sheet",
                                        "--save", scratch / "all.txt"});
    CHECK_THAT(merged.out, Contains("5 cards of peak, ring"));
}

TEST_CASE("A picture of several drawings, or of none, gets a remark", "[cli]") {
    const Scratch scratch;
    const std::string several = scratch.write("set/a/several.pgm", sheet_of_shapes("oAoAoA"));
    const std::string blank = scratch.write("set/b/blank.pgm", pgm(Picture(100, 100)));
    CHECK_THAT(run_command({"show", several}).err, Contains("6 drawings") && Contains("--sheet"));
    CHECK_THAT(run_command({"show", blank}).err, Contains("no ink was found"));
    CHECK_THAT(run_command({"show", blank, "--sheet"}).err, Contains("no drawings were found"));
    CHECK(run_command({"show", scratch.write("one.pgm", sheet_of_shapes("o"))}).err.empty());
    CHECK_THAT(run_command({"merge", scratch / "set", "--save", scratch / "all.txt"}).err,
               Contains("several.pgm: seems to hold several drawings") &&
                   Contains("blank.pgm: no ink"));
}

TEST_CASE("A sheet with no drawings still has its entry", "[cli]") {
    const Scratch scratch;
    REQUIRE(run_command({"train", "bars", "--save", scratch / "m.json"}).status == 0);
    const Json report = Json::parse(
        run_command({"classify", scratch / "m.json",
                     scratch.write("blank.pgm", pgm(Picture(300, 200))), "--sheet", "--json"})
            .out);
    REQUIRE(report["results"].size() == 1);
    CHECK(report["results"][0]["drawings"] == 0);
}
