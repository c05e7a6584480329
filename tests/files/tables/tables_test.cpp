#include "mark1/files/sets.hpp"
#include "mark1/files/tables/machine_tables.hpp"
#include "mark1/files/tables/measurements.hpp"
#include "mark1/files/tables/numbers.hpp"

#include "catch.hpp"
#include "in_memory.hpp"

using namespace mark1;
using Names = std::vector<std::string>;

namespace {

Measurements read(const std::string& text, const TableChoice& choice = {}) {
    return read_measurements(Table(text, "t"), choice);
}

} // namespace

TEST_CASE("A table reads the same however it was saved", "[files]") {
    const std::string text =
        GENERATE("w,h,fruit\n6,7.5,lemon\n1208.5,-7.6,orange\n5,7,lemon\n",
                 "\xEF\xBB\xBFw;h;fruit\r\n6;7,5;lemon\r\n1 208,5;−7,6;orange\r\n5;7;lemon\r\n",
                 "Fruit survey, class "
                 "7B;;\n;;\nw;h;fruit\n\n6;7,5;Lemon\n;;\n1.208,5;-7,6;orange\n5;7;lemon\n;;\n",
                 "sep=,\nFruit,2024\nw , h , fruit ,\n 6 , 7.5 , lemon "
                 ",\n\"1,208.5\",-7.6,\"orange\",\n5,7, LEMON",
                 "6\t7,5\tlemon\r1208,5\t-7,6\torange\r5\t7\tlemon\r",
                 ",w,h,fruit,remarks\n0,6,7.5,lemon,\n1,1.2085e3,-7.6,orange,\"big,\nreally\"\n2,+"
                 "5,7,lemon,\n");
    CAPTURE(text);
    const Measurements table = read(text);
    CHECK(table.classes == Names{"lemon", "orange"});
    CHECK(table.examples.values == std::vector<double>{6, 7.5, 1208.5, -7.6, 5, 7});
    CHECK(table.examples.second_class == std::vector{false, true, false});
    CHECK(table.incomplete_rows == 0);
}

TEST_CASE("Rows with missing values are counted, and columns and classes can be picked",
          "[files]") {
    const std::string text = "kind,a,b,place\nx,NA,1,n\nx,1,2,n\nkôň,3,,s\nko\u0302n\u030c,4,5,"
                             "s\nz,6,7,n\n,8,9,s\nx,1,1,s\n";
    const Measurements table = read(text, {.columns = {"B", "2"}, .classes = {"KÔŇ", "x"}});
    CHECK(table.classes == Names{"kôň", "x"});
    CHECK(table.examples.values == std::vector<double>{2, 1, 5, 4, 1, 1});
    CHECK(table.incomplete_rows == 3);
    CHECK_THROWS_WITH(read(text), Contains("kind, place. Choose one with --label"));
    CHECK_THROWS_WITH(read(text, {.label = "kind"}),
                      Contains("has 3: kôň, x, z. Pick two with --classes"));
}

TEST_CASE("What is ambiguous in a table is refused with the line and the cause", "[files]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"a,c\n1,x\n\"1,234\",y\n",
         "line 3: “1,234” may have a decimal mark or a thousands separator"},
        {"a;c\n1.234;x\n5;y\n", "line 2: “1.234” may have"},
        {"a,b,c\n1,2,x\n1,5,2,5,y\n3,4,y\n", "line 3: this row has 5 cells"},
        {"a,c\n1,x\n2,\"y\n3,x\n", "line 3: a quotation mark is not closed"},
        {"a,c\n1,x\n2,y\nsix,x\n4,y\n", "line 4: “six” in column “a” is not a number"},
        {"c,a\nx,1\ny,2\nTotal,3\n", "line 4: this looks like a row of totals"},
        {"a,b,c\n", "holds no table"},
    }));
    CHECK_THROWS_WITH(read(text), Contains(cause));
}

TEST_CASE("Separators must stand between thousands", "[files]") {
    CHECK(parse_number("1,234,567.5", '.') == 1'234'567.5);
    CHECK(parse_number("1,234", ',') == 1.234);
    for (const char* wrong :
         {"1,23", "0,234", "1234,567", "1,234 567", "1.2.3", "inf", "1e999", "0x10", ""}) {
        CHECK_FALSE(parse_number(wrong, '.'));
    }
}

TEST_CASE("Tables of pixels are sets", "[files]") {
    const std::string text =
        GENERATE("label,p1,p2,p3,p4\n7,0,255,255,0\n3,0,0,0,255\n", "7;0;1;1;0\n3;0;0;0;1\n",
                 "0,16,16,0,7\n0,0,0,16,3\n",
                 "Pictures\n\n7\t-1\t1\t1\t-1\n3\t-1\t-1\t-1\t1,0\n5\t\t1\t1\t1\n",
                 "label,0,1,2,3\n7,0,255,255,0\n3,0,0,0,255\n");

    const CardSet set = parse_set(text, "t");
    CHECK(set.remarks.size() == (text.starts_with("Pictures") ? 2 : 1));
    CHECK(set.classes == Names{"3", "7"});
    REQUIRE(set.cards.size() == 2);
    CHECK(set.cards[0].label == 1);
    CHECK(std::ranges::equal(set.cards[0].picture->ink(), std::vector{0, 255, 255, 0}));
}

TEST_CASE("A class called =1+1 stays text in a CSV file", "[files]") {
    Learner learner = Learner::fresh({"=1+1", "say \"hi\", kôň", "-x"}, {.a_units = 3});
    learner.machine.turn_by_hand(1, Dial::at(-1000));
    CHECK(dials_csv(learner) ==
          "\xEF\xBB\xBFunit,r_unit,positive_means,dial,volts\r\n1,1,\"'=1+1\",0,0.000\r\n"
          "2,2,\"say \"\"hi\"\", kôň\",-1000,-5.500\r\n3,3,\"'-x\",0,0.000\r\n");
    learner.curve.record(true);
    learner.curve.record(false);
    CHECK_THAT(curve_csv(learner.curve), Contains("cards,share_right\r\n1,1.0000\r\n2,0.5000\r\n"));
    CHECK_THAT(dials_csv(learner, {','}),
               Contains("dial;volts\r\n") && Contains(";-1000;-5,500\r\n"));
    CHECK_THAT(curve_csv(learner.curve, {','}), Contains("cards;share_right\r\n1;1,0000\r\n"));
}

TEST_CASE("Classes may be signs, or numbers as NumPy writes them", "[files]") {
    const Measurements signs = read("x,y,kind\n1,2.5,+\n2,1.5,-\n3,7.5,+\n4,0.5,-\n5,1.5,\n");
    CHECK(signs.classes == Names{"+", "-"});
    CHECK(signs.examples.size() == 4);
    CHECK(read("x,y,kind\n1,2.5,a\n2,1.5,-\n3,7.5,b\n4,0.5,a\n").incomplete_rows == 1);

    std::string text;
    for (int row = 0; row < 12; ++row) {
        text += std::to_string(row % 3) + ".000e+00,5." + std::to_string(row) + "1e+00,7." +
                std::to_string(row) + "3e+00\n";
    }
    CHECK(read(text, {.classes = {"1", "2"}}).examples.size() == 8);
}

TEST_CASE("A table of pixels of ten or twelve bits is not blank", "[files]") {
    const std::string highest = GENERATE("256", "1023", "4095");
    const CardSet set =
        parse_set("label,a,b,c,d\nx,0,0,0," + highest + "\ny," + highest + ",0,0,0\n", "t.csv");
    CHECK(set.cards.front().picture->ink().back() == Picture::full_ink);
}
