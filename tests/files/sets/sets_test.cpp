#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/sets/patterns.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::string_literals;

namespace {

std::vector<int> labels_of(const CardSet& set) {
    std::vector<int> labels;
    std::ranges::transform(set.cards, std::back_inserter(labels), &Card::label);
    return labels;
}

} // namespace

TEST_CASE("Patterns read the same however they are typed", "[files]") {
    const std::string text =
        GENERATE("T:\n###\n.#.\n\n#..\n...\n\nkôň:\n..#\n.#.\n",
                 "\xEF\xBB\xBF// Class 7B\r\n\r\nT :\r\n\r\n111\r\n010  \r\n "
                 "\t\r\n\r\n100\r\n000\r\nkôň:\r\n001\r\n010",
                 "  T:\r x X *\r . # .\r\r#\t.\t.\r.\u00a0.\u00a0.\r\rkôň:\r0 0 1\r0 1 0\r\r\r");
    const CardSet set = parse_patterns(text, "typed").finish();
    CHECK(set.classes == std::vector<std::string>{"T", "kôň"});
    CHECK(labels_of(set) == std::vector{0, 0, 1});
    CHECK(std::ranges::equal(set.cards[0].picture->ink(), std::vector{255, 255, 255, 0, 255, 0}));
    CHECK(set.cards[0].picture->width() == 3);
}

TEST_CASE("A bad pattern file is refused with the line and the cause", "[files]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"a:\n##\n#\n", "f, line 3: this row has 1 cells, but the rows above have 2"},
        {"a:\n#é\n", "f, line 2: “é” is not a cell"},
        {"\n##\n", "f, line 2: put a class name"},
        {"a:\n\nb:\n#\n", "f, line 1: no pattern follows"},
        {":\n#\n", "f, line 1: the class has no name"},
        {"", "f: holds no patterns"},
        {"k\xF4\xF2:\n#\n", "f: is not UTF-8"},
    }));
    CHECK_THROWS_WITH(parse_patterns(text, "f").finish(), Contains(cause));
}

TEST_CASE("Every bundled set has test cards of its classes, none of them a training card",
          "[files]") {
    for (const std::string_view name : bundled_sets) {
        const CardSet training = read_bundled(name, Part::training);
        const CardSet test = read_bundled(name, Part::test);
        CHECK(training.classes == test.classes);
        CHECK(std::ranges::find_first_of(test.cards, training.cards, &Card::looks_like) ==
              test.cards.end());
    }
}

TEST_CASE("Class folders are read in byte order, past stray files", "[files]") {
    const Scratch scratch;
    scratch.write("set/kôň a/2.PGM", pgm(drawn(circle())));
    scratch.write("set/kôň a/10.pgm", pgm(drawn(triangle())));
    scratch.write("set/kôň a/.DS_Store", "junk");
    scratch.write("set/Zebra/Thumbs.db", "junk");
    scratch.write("set/Zebra/z.txt", "#.\n.#\n");
    const CardSet set =
        read_set(scratch / "set", Part::training, {.threads = {2}, .tidying = Tidying::off});
    CHECK(set.classes == std::vector<std::string>{"Zebra", "kôň a"});
    CHECK(labels_of(set) == std::vector{0, 1, 1});
    CHECK(*set.cards[1].picture == drawn(triangle()));

    scratch.write("set/Zebra/broken.png", "not a picture");
    CHECK_THAT(read_set(scratch / "set", Part::training).remarks.back().english(),
               Contains("broken.png: is not a PNG"));
}

TEST_CASE("IDX files are read with their labels, gzipped or not", "[files]") {
    const std::string images =
        "\0\0\x08\x03\0\0\0\x02\0\0\0\x01\0\0\0\x03\x01\x02\x03\xfd\xfe\xff"s;
    const std::string labels = "\0\0\x08\x01\0\0\0\x02\x07\x03"s;
    const Scratch scratch;
    const std::string plain = scratch.write("a-images-idx3-ubyte", images);
    CHECK_THROWS_WITH(read_set(plain, Part::training), Contains("labels file is missing"));
    gzip(scratch / "a-labels-idx1-ubyte.gz", labels);
    gzip(plain + ".gz", images);
    for (const std::string& path : {plain, plain + ".gz"}) {
        const CardSet set = read_set(path, Part::training);
        CHECK(set.classes == std::vector<std::string>{"3", "7"});
        CHECK(labels_of(set) == std::vector{1, 0});
        CHECK(std::ranges::equal(set.cards[1].picture->row(0), std::vector{253, 254, 255}));
    }
    scratch.write("a-images-idx3-ubyte", images.substr(0, images.size() - 1));
    CHECK_THROWS_WITH(read_set(plain, Part::training), Contains("cut off"));
    std::filesystem::resize_file(plain + ".gz", 20);
    CHECK_THROWS_WITH(read_set(plain + ".gz", Part::training), Contains("cut off"));
}
