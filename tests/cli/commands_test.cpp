#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/cli/commands.hpp"
#include "mark1/cli/terminal_show.hpp"
#include "mark1/files/saves/json_field.hpp"

#include "catch.hpp"
#include <nlohmann/json.hpp>

#include <sstream>

using namespace mark1;
using namespace fixtures;

namespace {

using Words = std::vector<std::string>;

using Result = Printed;
constexpr auto& run = run_command;

Json json_of(Words words) {
    words.emplace_back("--json");
    const Result result = run(words);
    INFO(result.err);
    REQUIRE(result.status == 0);
    return Json::parse(result.out);
}

} // namespace

TEST_CASE("An experiment is printed as a table or JSON, and written as CSV and SVG", "[cli]") {
    const Scratch scratch;
    CHECK_THAT(run({"experiment", "--list"}).out, Contains("left-right\ne-vs-x\n"));
    CHECK_THAT(run({"experiment", "bars", "--wirings", "3"}).out,
               Contains("a_units  accuracy  spread"));
    const Json rows = json_of({"experiment", "activity", "--wirings", "2", "--csv",
                               scratch / "a.csv", "--svg", scratch / "a.svg"})["rows"];
    for (const char* key : {"x", "y", "threshold", "lit", "pa_measured", "pa_theory"}) {
        CHECK(rows[0][key].is_number());
    }
    CHECK(std::ranges::count(read_file(scratch / "a.csv"), '\n') == size_of(rows) + 1);
    CHECK_THAT(read_file(scratch / "a.svg"), Contains("<polygon") && Contains("The 1958 formulas"));
}

TEST_CASE("A step that a lesson does not have is refused", "[cli]") {
    CHECK_THAT(run({"lesson", "fruit", "--step", "6"}).err, Contains("from 1 to 5"));
    CHECK_THAT(run({"lesson", "--step", "2"}).err, Contains("needs the name of a lesson"));
}

TEST_CASE("A sweep varies the named setting on the named set", "[cli]") {
    const Json rows = json_of({"experiment", "sweep", "bars", "--setting", "pulled-units",
                               "--values", "0,100%", "--wirings", "2"})["rows"];
    CHECK(rows[0]["accuracy"] > 0.9);
    CHECK(rows[1]["pulled_units"] == 1.0);
    CHECK(rows[1]["accuracy"] == 0.0);
}

TEST_CASE("Options that would do nothing, or make no sense, are refused by name", "[cli]") {
    const auto [words, cause] = GENERATE(table<Words, std::string>(
        {{{"experiment", "bars", "--noise", "5"}, "--noise is only for “sweep”"},
         {{"experiment", "bras"}, "there is no experiment “bras”"},
         {{"experiment", "sweep", "--a-units", "9"}, "give it --values"},
         {{"experiment", "sweep", "--setting", "system", "--values", "delta"},
          "alpha, beta, gamma"},
         {{"train", "bars", "--noise", "51"}, "from 0 to 50"},
         {{"train", "bars", "--decay", "0.001"}, "two decimals"},
         {{"train", "bars", "--wiring", "direct", "--replug"}, "--replug cannot go with"}}));
    const Result result = run(words);
    CHECK(result.status == cli::bad_usage);
    CHECK_THAT(result.err, Contains(cause));
}

TEST_CASE("A saved machine can be tested with faults that it did not have", "[cli]") {
    const Scratch scratch;
    json_of({"train", "bars", "--plain", "--dead-zone", "on", "--decay", "0,05", "--save",
             scratch / "m.json"});
    const Json settings = Json::parse(read_file(scratch / "m.json"))["settings"];
    CHECK(settings["decay"] == 0.05);
    CHECK(settings["aids"]["dead_zone"] == true);
    CHECK(settings["aids"]["shifts"] == false);
    CHECK(json_of({"test", scratch / "m.json", "bars", "--dead-photocells", "100"})["accuracy"] ==
          0.0);
}

TEST_CASE("Train, save, test and classify agree with each other", "[cli]") {
    const Scratch scratch;
    const std::string machine = scratch / "m.json";
    const Json trained =
        json_of({"train", "doodles", "--classes", "triangle,circle", "--save", machine});
    CHECK(trained["classes"] == Json::array({"triangle", "circle"}));
    CHECK(trained["train_accuracy"] == 1.0);
    CHECK(trained["test_accuracy"] > 0.9);
    CHECK(trained["seconds"].size() == 4);

    const Json tested = json_of({"test", machine, "doodles"});
    CHECK(tested["accuracy"] == trained["test_accuracy"]);
    CHECK(tested["confusion"][1].size() == 3);

    const Json results = json_of({"classify", machine, scratch.write("o.pgm", pgm(drawn(circle()))),
                                  scratch.write("blank.pgm", pgm(Picture(9, 9)))})["results"];
    CHECK(results[0]["file"] == scratch / "o.pgm");
    CHECK(results[0]["answer"] == "circle");
    CHECK(results[1]["answer"].is_null());

    const Result partly = run({"classify", machine, scratch / "gone.png", scratch / "o.pgm"});
    CHECK(partly.status == 1);
    CHECK_THAT(partly.err, Contains("gone.png: cannot be read"));
    CHECK_THAT(partly.out, Contains("o.pgm: circle"));
}

TEST_CASE("The number of threads does not change the saved machine", "[threads]") {
    const Scratch scratch;
    for (const char* threads : {"1", "3"}) {
        json_of({"train", "digits", "--a-units", "9000", "--epochs", "2", "--threads", threads,
                 "--save", scratch / threads});
    }
    CHECK(read_file(scratch / "1") == read_file(scratch / "3"));
}

TEST_CASE("The report has a confusion matrix, and marks an enlarged machine", "[cli]") {
    CHECK_THAT(run({"train", "bars"}).out,
               Contains("              horizontal  vertical  don't know\n"
                        "  horizontal          20         .           .\n") &&
                   !Contains("enlarged"));
    CHECK_THAT(run({"train", "digits", "--epochs", "1"}).out, Contains("enlarged"));
}

TEST_CASE("Training on left against right turns the framing off", "[cli]") {
    const Scratch scratch;
    const std::string set =
        scratch.write("sides.txt", "left:\n#....\n#....\n#....\n\nright:\n....#\n....#\n....#\n");
    CHECK_THAT(run({"train", set}).err, Contains("Framing would hide that, so it is now off"));
    const Json trained = json_of({"train", set});
    CHECK(trained["train_accuracy"] == 1.0);
    CHECK(trained["test_accuracy"].is_null());
}

TEST_CASE("Show prints twenty lines of twenty cells", "[cli]") {
    const Scratch scratch;
    const std::string half = scratch.write("half.txt", "#.\n");
    std::string expected;
    for (int row = 0; row < 20; ++row) {
        expected += "##########..........\n";
    }
    CHECK(run({"show", half, "--plain"}).out == expected);
    CHECK(json_of({"show", half})["retina"].size() == 20);
}

TEST_CASE("Fit reports a line that sorts the table, in the table's units", "[cli]") {
    const Scratch scratch;
    const std::string table = scratch.write(
        "fruit.csv", "w;h;fruit\n6;7,5;lemon\n8;7,6;orange\n5;7;lemon\n9;;orange\n7;6;orange\n");
    const Json fitted = json_of({"fit", table, "--classes", "orange,lemon"});
    CHECK(fitted["converged"] == true);
    CHECK(fitted["rows"] == 4);
    CHECK(fitted["incomplete_rows"] == 1);
    const auto weights = fitted["weights"].get<std::vector<double>>();
    CHECK(weights[0] * 6 + weights[1] * 7.5 > fitted["threshold"]);
    CHECK(weights[0] * 8 + weights[1] * 7.6 < fitted["threshold"]);
    CHECK(fitted["line"]["k"] == -weights[0] / weights[1]);
    CHECK_THAT(run({"fit", table}).out, Contains("Line:       y = "));
}

TEST_CASE("Sets are merged, and a machine's parts exported", "[cli]") {
    const Scratch scratch;
    CHECK(json_of({"merge", "bars", "shapes", "bars", "--save", scratch / "all.txt"})["cards"] ==
          160);
    json_of({"train", scratch / "all.txt", "--epochs", "1", "--keep-cards", "--save",
             scratch / "m.json"});
    json_of({"export", scratch / "m.json", "--dials", scratch / "d.csv", "--cards",
             scratch / "again.txt"});
    CHECK(read_file(scratch / "again.txt") == read_file(scratch / "all.txt"));
    CHECK(std::ranges::count(read_file(scratch / "d.csv"), '\n') == 513);
}

TEST_CASE("The kiosk's check takes flags for one language, and knows the fonts", "[cli]") {
    CHECK(run({"kiosk", "--check", "--title", "Kôň", "--name.star.sv=sol"}).out ==
          "The settings are good.\n");
    const Result result = run({"kiosk", "--check", "--title.sv", "Mark 一"});
    CHECK_THAT(result.err, Contains("the fonts lack “一”"));
    CHECK_THAT(result.out, Contains("not all would be shown"));
}

TEST_CASE("Bad usage exits with 2 and bad input with 1, naming the cause", "[cli]") {
    const auto [words, status, cause] = GENERATE(table<Words, int, std::string>({
        {{"train"}, 2, "too few arguments"},
        {{"train", "bars", "--epocs", "3"}, 2, "--epocs"},
        {{"train", "bars", "--seed", "-1"}, 2, "--seed takes a whole number"},
        {{"train", "bars", "--wiring", "neat"}, 2, "one of random, direct"},
        {{"train", "bars", "--classes", "a,a"}, 2, "different names"},
        {{"--size", "big"}, 2, "--size takes"},
        {{"trian"}, 2, "neither a command"},
        {{"train", "nothing"}, 1, "nothing: no such file"},
        {{"train", "bars", "--classes", "vertical,round"}, 1, "no class “round”"},
        {{"train", "bars", "--test", "digits"}, 1, "none of the machine's classes"},
        {{"test", "gone.json", "bars"}, 1, "gone.json: cannot be read"},
    }));
    const Result result = run(words);
    CHECK(result.status == status);
    CHECK_THAT(result.err, Contains(cause));
    CHECK(result.out.empty());
}

TEST_CASE("With no display, it learns in the terminal", "[cli]") {
    Console console(Session::usual());
    std::ostringstream out;
    cli::show_in_terminal(console, out);
    CHECK_THAT(out.str(), Contains("are turning") &&
                              Contains("The training is done. It gets all 100") &&
                              Contains("never seen"));
}

TEST_CASE("The report says when many classes get more units, and what to try", "[cli]") {
    CHECK_THAT(run_command({"train", "letters", "--epochs", "1"}).err,
               Contains("For 26 classes, we have given it 1664 lamps"));
    const auto asked = run_command({"train", "letters", "--a-units", "128"});
    CHECK(asked.err.empty());
    CHECK_THAT(asked.out, Contains("128 A-units") && Contains("try --replug"));
    CHECK_THAT(run_command({"train", "bars"}).out, !Contains("To learn more"));
}
