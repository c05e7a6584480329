#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/tables/label.hpp"
#include "mark1/files/tables/measurements.hpp"
#include "mark1/files/tables/numbers.hpp"

#include "catch.hpp"
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

using namespace mark1;
using namespace fixtures;

namespace {

/// Twelve rows, sorted by class. In `row`, each of these stands for a cell: <n> the row's number,
/// <s> the same shuffled, <a> and <b> measurements, <k> the class as a word and <c> as 0 or 1,
/// <w> and <f> another word and another 0 or 1, and <t> one of 0, 1 and 2.
std::string survey_table(const std::string& header, const std::string& row) {
    std::string text = header + '\n';
    for (int place = 0; place < 12; ++place) {
        const bool second = place >= 6;
        std::string line = row;
        for (const auto& [mark, cell] :
             std::map<std::string, std::string>{{"<n>", std::to_string(place + 1)},
                                                {"<s>", std::to_string(place * 5 % 12 + 101)},
                                                {"<a>", std::to_string(place * 7 % 12 + 20) + ".5"},
                                                {"<b>", std::to_string(place * place + 3)},
                                                {"<k>", second ? "oak" : "elm"},
                                                {"<c>", second ? "1" : "0"},
                                                {"<w>", place % 2 == 0 ? "north" : "south"},
                                                {"<f>", place % 3 == 0 ? "1" : "0"},
                                                {"<t>", std::to_string(place % 3)}}) {
            boost::replace_all(line, mark, cell);
        }
        text += line + '\n';
    }
    return text;
}

Measurements measured_in(const std::string& text, const TableChoice& choice = {}) {
    return read_measurements(Table(text, "t"), choice);
}

/// "kind; id: row numbers"
std::string summary_of(const ColumnUse& use) {
    std::string summary = use.label;
    for (const auto& [column, reason] : use.left_out) {
        summary += "; " + column + ": " + reason.english();
    }
    return summary;
}

std::string question_of(const auto& read) {
    std::vector<std::string> columns;
    try {
        read();
    } catch (const UnclearLabel& question) {
        std::ranges::transform(question.choices(), std::back_inserter(columns),
                               &UnclearLabel::Choice::column);
    }
    return listed(columns);
}

} // namespace

TEST_CASE("The label is found, and what would give it away is left out", "[files]") {
    const auto [header, row, inputs, use] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"leaf,a,b,tree", "<n>,<a>,<b>,<k>", "a, b", "tree; leaf: row numbers"},
            {"a,leaf,tree", "<a>,<s>,<k>", "a", "tree; leaf: row numbers"},
            {"TreeId,a,tree", "<b>,<a>,<k>", "a", "tree; TreeId: row numbers"},
            {",a,tree", "<b>,<a>,<k>", "a", "tree; 1: row numbers"},
            {"", "<n>,<a>,<c>", "2", "3; 1: row numbers"},
            {"hours,tree", "<n>,<k>", "hours", "tree"},
            {"code,tree,a", "<c>,<k>,<a>", "a", "tree; code: a copy of the label"},
            {"label,a,name", "<c>,<a>,<k>", "a", "label; name: a copy of the label"},
            {"fungus,a,tree", "<f>,<a>,<k>", "fungus, a", "tree"},
            {"", "<c>,<a>,<b>", "2, 3", "1"},
            {"who,a,oak", "Kim <n>,<a>,<c>", "a", "oak; who: text, not numbers"},
            {"a,b,oak,note", "<a>,<b>,<c>,", "a, b", "oak; note: no values"},
            {"p,q,oak", "<f>,1,<c>", "p, q", "oak"},
            {"a,b,tree", "<a> <w>,<b>,<k>", "b", "tree; a: different units"},
        }));
    CAPTURE(header, row);
    const Measurements table = measured_in(survey_table(header, row));
    CHECK(listed(table.columns) == inputs);
    CHECK(summary_of(table.use) == use);
    CHECK(table.examples.size() == 12);
}

TEST_CASE("Where the label is unclear, the likely columns are offered", "[files]") {
    const auto [header, row, offered] = GENERATE(table<std::string, std::string, std::string>({
        {"side,a,oak", "<w>,<a>,<c>", "side, oak"},
        {"side,oak,a", "<w>,<c>,<a>", "side, oak"},
        {"", "<c>,<a>,<f>", "1, 3"},
        {"a,river,price", "<a>,<f>,<b>", "river, price"},
        {"label,a,target", "<w>,<a>,<k>", "label, target"},
        {"x,a,x", "<w>,<a>,<k>", "1, 3"},
    }));
    const std::string text = survey_table(header, row);
    CHECK(question_of([&] { measured_in(text); }) == offered);
    const std::string last = offered.substr(offered.rfind(' ') + 1);
    CHECK_THROWS_WITH(measured_in(text), Contains("--label " + last));
    CHECK(measured_in(text, {.label = offered.substr(0, offered.find(','))}).examples.size() == 12);
}

TEST_CASE("A column that was left out can be brought back, and is never all there is", "[files]") {
    const std::string text = survey_table("id,a,tree", "<n>,<a>,<k>");
    CHECK(summary_of(measured_in(text, {.columns = {"id"}}).use) == "tree; a: not chosen");
    CHECK_THROWS_WITH(measured_in(survey_table("id,tree", "<n>,<k>")),
                      Contains("“id” is left out (row numbers). Name the inputs with --columns"));
}

TEST_CASE("Numbers that begin again for each class are row numbers too", "[files]") {
    const Measurements table =
        measured_in("Sample No,x,c\n1,5,a\n2,7,a\n3,2,a\n4,9,a\n1,6,b\n2,8,b\n3,1,b\n4,4,b\n");
    CHECK(summary_of(table.use) == "c; Sample No: row numbers");
}

TEST_CASE("A column of codes with some letters is left out", "[files]") {
    const Measurements table = measured_in(
        "ill,bed,age\n0,12,31\n1,A7,45\n1,15,52\n0,B2,28\n0,19,33\n1,C9,61\n1,22,58\n0,31,24\n");
    CHECK(summary_of(table.use) == "ill; bed: numbers mixed with text");
}

TEST_CASE("Numbers are read with their unit, percent sign or currency", "[files]") {
    const auto [cells, unit] = GENERATE(table<std::string, std::string>({
        {"1200.5 mm;a\n-3mm;b\n7;a", "mm"},
        {"1200,5\u202f%;a\n−3 %;b\n7%;a", "%"},
        {"$1,200.50;a\n-$3;b\n$7.00;a", "$"},
        {"$1,200.50;a\n($3.00);b\n$ 7;a", "$"},
        {"1 200,50 kr;a\n-3,00 kr;b\n7 kr;a", "kr"},
        {"€ 1.200,50;a\n€ -3;b\n7 €;a", "€"},
        {"1200.5°C;a\n-3 °C;b\n7 °C;a", "°C"},
        {"1.2005e3 m2;a\n-3 m2;b\n7 m2;a", "m2"},
    }));
    CAPTURE(cells);
    const Measurements table = measured_in(GENERATE("x;c\n", "") + cells);
    CHECK(table.examples.values == std::vector<double>{1200.5, -3, 7});
    CHECK(table.units == std::vector{unit});
}

TEST_CASE("Accountants' minus signs and a row of units are read", "[files]") {
    const std::string text =
        GENERATE("x,y,c\n(2.5),1,a\n3.25-,2,b\n", "x,y,c\nmm,g,\n-2.5,1,a\n-3.25,2,b\n",
                 "```csv\nx,y,c\n-2.5,1,a\n-3.25,2,b\n```\n");
    CHECK(measured_in(text).examples.values == std::vector<double>{-2.5, 1, -3.25, 2});
}

TEST_CASE("A first row with a slip in it is no header", "[files]") {
    CHECK_THROWS_WITH(parse_set("a,1,O,0,1\nb,0,1,1,0\na,1,0,0,1\nb,0,1,1,0\n", "t"),
                      Contains("line 1: “O”"));
}

TEST_CASE("A first row whose class looks like a number with a unit is no header", "[files]") {
    CHECK(measured_in("1,2,7B\n3,1,7A\n2,5,7A\n4,4,7B\n2,2,7A\n").examples.size() == 5);
}

TEST_CASE("One vast row among many short ones is no table", "[files]") {
    std::string text;
    for (int row = 0; row < 999; ++row) {
        text += "1,a\n";
    }
    CHECK_THROWS_WITH(measured_in(text + std::string(100'000, ',') + "1\n"),
                      Contains("holds no table"));
}

TEST_CASE("NumPy's labels are plain numbers", "[files]") {
    CHECK(parse_set("7.00e+00 0.00e+00 1.00e+00 1.00e+00 0.00e+00\n", "t").classes ==
          std::vector<std::string>{"7"});
}

TEST_CASE("A stray unit is refused with its line", "[files]") {
    CHECK_THROWS_WITH(measured_in("x,c\n5 g,a\n2 kg,b\n7 g,a\n9 g,b\n"),
                      Contains("line 3: “2 kg” in column “x” is not a number in g"));
    CHECK_THROWS_WITH(measured_in("x,c\n500,a\n2 kg,b\n700,a\n900,b\n"),
                      Contains("line 3: “2 kg”"));
    CHECK_THROWS_WITH(measured_in("x,c\n5%,a\n0.2,b\n7%,a\n9%,b\n"), Contains("line 3: “0.2”"));
}

TEST_CASE("A spreadsheet's error value is a missing one, in any language", "[files]") {
    for (const char* cell : {"#N/A", "#DIV/0!", "#VÄRDEFEL!", "#NÁZOV?", "#NEDOSTUPNÝ", "#NV",
                             "#Н/Д", "#####", "Err:502"}) {
        CHECK(is_missing(cell));
    }
    for (const char* cell : {"#", "#1", "#cats", "#FFAABB", "#FF0000", "12:500"}) {
        CHECK_FALSE(is_missing(cell));
    }
}

TEST_CASE("Spaces or bars may part the cells", "[files]") {
    const std::string text =
        GENERATE("  6.5   7  a\n 12.0   8  b\n", "Our 2 leaves\nx y c\n6,5 7 a\n12 8 b\n",
                 "# x y c\n6.5e+00 7 a\n12 8 b\n",
                 "\"x\" \"y\" \"c\"\n\"1\" 6.5 7 \"a\"\n\"2\" 12 8 \"b\"\n",
                 "| x | y | c |\n|---|---|---|\n| 6.5 | 7 | a |\n| 12 | 8 | b |\n");
    CAPTURE(text);
    CHECK(measured_in(text).examples.values == std::vector<double>{6.5, 7, 12, 8});
    CHECK_THROWS_WITH(measured_in("a 1 2\nb 3\nb 4 5\na 6 7\n"),
                      Contains("line 2: this row has 2"));
}

TEST_CASE("The label of a table of pixels is found wherever it is", "[files]") {
    const auto [header, row, use] = GENERATE(table<std::string, std::string, std::string>({
        {"", "<f>,1,0,0,<t>", "5"},
        {"", "<t>,<f>,1,0,<f>", "1"},
        {"p1,p2,p3,p4,oak", "<f>,1,0,0,<c>", "oak"},
        {"id,tree,a,b,c,d", "<n>,<k>,<f>,1,0,0", "tree; id: row numbers"},
        {"", "<n>,<f>,1,0,0,<t>", "6; 1: row numbers"},
        {"file,a,b,c,d,tree", "<n>.png,<f>,1,0,0,<k>", "tree; file: text, not numbers"},
        {"code,tree,a,b,c,d", "<c>,<k>,<f>,1,0,0", "tree; code: a copy of the label"},
        {"label|a|b|c|d", "<k>|<f>|1|0|0", "label"},
        {"", "<k> <f> 1 0 0", "1"},
    }));
    CAPTURE(header, row);
    const CardSet set = parse_set(survey_table(header, row), "t");
    REQUIRE(set.notes.tables.size() == 1);
    CHECK(summary_of(set.notes.tables[0]) == use);
    CHECK(set.cards.size() == 12);
    CHECK(std::ranges::equal(set.cards[1].picture->ink(), std::vector{0, 255, 0, 0}));
}

TEST_CASE("A label that first varies far down a sorted table is found", "[files]") {
    std::string text;
    for (int row = 0; row < 1200; ++row) {
        text += std::string(row % 2 == 0 ? "1" : "0") + ",1,0,0," + (row < 1100 ? "0\n" : "5\n");
    }
    CHECK(parse_set(text, "t").classes == std::vector<std::string>{"0", "5"});
}

TEST_CASE("Where either end of a table of pixels could be the label, it asks", "[files]") {
    const std::string text = survey_table("", "<f>,1,0,0,<c>");
    CHECK(question_of([&] { parse_set(text, "t"); }) == "1, 5");
    CHECK(parse_set(text, "t", {.label = "5"}).cards[6].label == 1);
    CHECK(parse_set(text, "t", {.label = "1"}).cards[7].label == 0);
}

TEST_CASE("A column for each class is read as one label", "[files]") {
    const CardSet set = parse_set("a,b,c,d,oak,elm\n1,1,0,0,0,1\n0,1,1,1,1,0\n", "t");
    CHECK(set.classes == std::vector<std::string>{"elm", "oak"});
    CHECK(set.cards[0].label == 0);
    CHECK(std::ranges::equal(set.cards[1].picture->ink(), std::vector{0, 255, 255, 255}));
}

TEST_CASE("The header does not count towards the limit of rows", "[files]") {
    std::string text = "Title\nx,c\n";
    for (int row = 0; row < CardSet::most_cards; ++row) {
        text += "1,a\n";
    }
    CHECK(Table(text, "t").has_header());
    CHECK_THROWS_WITH(Table(text + "2,b\n", "t"), Contains("limit of 2000000"));
}

TEST_CASE("Reports name the label and each column left out", "[cli]") {
    const Scratch scratch;
    const std::string table = scratch.write("t.csv", survey_table("id,a,tree", "<n>,<a> mm,<k>"));
    CHECK_THAT(run_command({"fit", table}).out, Contains("Label:      column “tree”") &&
                                                    Contains("Left out:   id (row numbers)") &&
                                                    Contains("× a (mm)"));
    const auto fitted = nlohmann::json::parse(run_command({"fit", table, "--json"}).out);
    CHECK(fitted["label"] == "tree");
    CHECK(fitted["left_out"][0]["column"] == "id");

    const std::string pixels = scratch.write("p.csv", survey_table("", "<f>,1,0,0,<c>"));
    CHECK(run_command({"train", pixels}).status == 1);
    const std::vector<std::string> train{"train",    pixels, "--label", "5",
                                         "--epochs", "1",    "--json"};
    CHECK(nlohmann::json::parse(run_command(train).out)["tables"][0]["label"] == "5");
    CHECK_THAT(run_command({train.begin(), train.end() - 1}).out, Contains("column “5”"));
}

TEST_CASE("The printed weights and line give the printed score", "[cli]") {
    std::string text = "time,y,label\n";
    for (int row = 0; row < 20; ++row) {
        text += std::to_string(1'600'000'000 + 3 * row) + ',' + std::to_string(row * 7 % 5) +
                (row < 10 ? ",a\n" : ",b\n");
    }
    const Scratch scratch;
    const std::string report = run_command({"fit", scratch.write("t.csv", text)}).out;
    const auto after = [&](const std::string& words) {
        return std::stod(report.substr(report.find(words) + words.size()));
    };
    REQUIRE_THAT(report, Contains("(20 of 20)"));
    const double intercept = std::stod(boost::replace_first_copy(
        report.substr(report.find("x ", report.find("y = ")) + 2), " ", ""));
    for (int row = 0; row < 20; ++row) {
        const double time = 1'600'000'000 + 3 * row;
        const double y = row * 7 % 5;
        const double weight_of_y = after("× time\n");
        CHECK((after("Weights:") * time + weight_of_y * y > after("Threshold:")) == (row >= 10));
        CHECK(((y - after("y = ") * time - intercept) * weight_of_y > 0) == (row >= 10));
    }
}
