#include "class_fixtures.hpp"
#include "file_fixtures.hpp"

#include "mark1/files/saves/json_field.hpp"

#include "catch.hpp"
#include <nlohmann/json.hpp>

using namespace mark1;
using namespace fixtures;

TEST_CASE("The pupil who names things the other way round fools every machine", "[cli]") {
    const Scratch scratch;
    const std::string folder = small_class(scratch);
    const Json report = Json::parse(run_command({"compare", folder, "--json"}).out);
    CHECK(report["pupils"] == Json{"Anna", "Bo", "Cy", "Dan"});
    // Anna's machine has never heard of a hoop, and so is shown only Dan's tents.
    CHECK(report["machines"][0]["tested"] == Json{0, 4, 4, 2});
    CHECK(report["machines"][0]["fooled"] == Json{0, 0, 4, 0});
    CHECK(report["machines"][2]["fooled"] == Json{4, 4, 0, 2});
    CHECK(report["machines"][4]["teachers"].is_null());
    CHECK(report["machines"][4]["fooled"][2] == 4);
    CHECK(Json::parse(run_command({"compare", folder, "--json", "--threads", "1"}).out) == report);

    const std::string joined = run_command({"compare", folder, "--join", "hoop=Ring"}).out;
    CHECK_THAT(joined, Contains("Anna     .  0/4  4/4  0/4"));
    CHECK_THAT(joined, Contains("got 50% of the others' drawings wrong"));
    CHECK_THAT(joined, Contains("The drawings by Cy fooled the machines most often."));
    CHECK_THAT(run_command({"compare", folder, "--teachers", "anna,Bo"}).out,
               Contains("tested on 6 drawings by the other pupils. It got 4"));
}

TEST_CASE("Names go through merge, train and export", "[cli]") {
    const Scratch scratch;
    const std::string folder = small_class(scratch);
    const std::string all = scratch.write("ours.txt", pupils_file(4, ""));
    CHECK_THAT(run_command({"merge", all, folder, scratch.write("Eva.txt", pupils_file(5, "")),
                            "--join", "hoop=ring", "--save", all})
                   .out,
               Contains("24 cards of ring, tent"));
    run_command({"train", all, "--save", scratch / "m.json", "--keep-cards"});
    run_command({"export", scratch / "m.json", "--cards", scratch / "out.txt"});
    const Json report = Json::parse(run_command({"compare", scratch / "out.txt", "--json"}).out);
    CHECK(report["pupils"] == Json{"Anna", "Bo", "Cy", "Dan", "Eva"});
    CHECK(report["unnamed_cards"] == 4);
}

TEST_CASE("What cannot be compared is refused with its cause", "[cli]") {
    const Scratch scratch;
    const std::string folder = small_class(scratch);
    CHECK_THAT(run_command({"compare", folder + "/1.txt"}).err,
               Contains("names on these cards is 1"));
    CHECK_THAT(run_command({"compare", folder, "--teachers", "Eva"}).err,
               Contains("no cards are by “Eva”"));
    CHECK_THAT(run_command({"compare", folder, "--join", "cat=ring"}).err,
               Contains("no class “cat”"));
    CHECK(run_command({"compare", folder, "--join", "hoop"}).status == cli::bad_usage);
    const std::string eva = scratch.write("Eva.txt", pupils_file(5, "", {"sun", "hat"}));
    CHECK_THAT(run_command({"compare", folder + "/1.txt", eva}).out,
               Contains("Nobody's machine could be tested"));
}
