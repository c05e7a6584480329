#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/sets/authors.hpp"

#include "catch.hpp"
#include <nlohmann/json.hpp>
#include <zip.h>

#include <fstream>

using namespace mark1;
using namespace fixtures;
using namespace std::string_literals;

namespace {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

std::string zipped(const Scratch& scratch, const NamedFiles& files,
                   const char* password = nullptr) {
    std::string path = scratch / "set.zip";
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const auto index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        if (password != nullptr) {
            zip_file_set_encryption(archive, index, ZIP_EM_TRAD_PKWARE, password);
        }
    }
    REQUIRE(zip_close(archive) == 0);
    return path;
}

/// The same files as a zip, and as a folder.
std::string laid_out(const Scratch& scratch, const NamedFiles& files) {
    if (GENERATE(true, false)) {
        return zipped(scratch, files);
    }
    for (const auto& [name, bytes] : files) {
        scratch.write("set/" + name, bytes);
    }
    return scratch / "set";
}

NamedFiles pictures_named(const std::string& names) {
    NamedFiles files;
    std::istringstream list(names);
    for (std::string name; std::getline(list, name, ',');) {
        files.emplace_back(name, "P1 3 3 0 0 0 0 1 0 0 0 0\n");
    }
    return files;
}

/// "cup 2, pen 1"
std::string census_of(const CardSet& set) {
    std::vector<std::string> counts;
    for (const std::string& name : set.classes) {
        counts.push_back(name + ' ' + std::to_string(set.cards_of({name}).size()));
    }
    return listed(counts);
}

std::string remarks_on(const CardSet& set) {
    std::string all;
    for (const Message& remark : set.remarks) {
        all += remark.english() + '\n';
    }
    return all;
}

} // namespace

TEST_CASE("Pictures get their classes from folders or names, on the disk and in a zip", "[files]") {
    const auto [names, training, test] = GENERATE(table<std::string, std::string, std::string>({
        {"cup/1.pbm,cup/2.pbm,kôň/1.pbm", "cup 2, kôň 1", ""},
        {"top/cup/1.pbm,top/pen/1.pbm,top/.DS_Store,__MACOSX/top/cup/._1.pbm", "cup 1, pen 1", ""},
        {"cup/1.pbm,cup/2.pbm", "cup 2", ""},
        {"train/1.pbm,bus/1.pbm,test/1.pbm", "bus 1, test 1, train 1", ""},
        {"top/Train/cup/1.pbm,top/Train/pen/1.pbm,top/val/cup/1.pbm", "cup 1, pen 1", "cup 1"},
        {"train/cup_1.pbm,train/pen_1.pbm,test/pen_1.pbm,valid/cup_1.pbm", "cup 1, pen 1", "pen 1"},
        {"cup.pbm,Cup (2).pbm,cup.3.pbm,red pen-07.pbm,7_01.pbm,logo.pbm,IMG_0042.pbm",
         "7 1, cup 3, red pen 1", ""},
        {"set/cup1.pbm,set/pen1.pbm", "cup 1, pen 1", ""},
    }));
    CAPTURE(names);
    const Scratch scratch;
    const std::string set = laid_out(scratch, pictures_named(names));
    CHECK(census_of(read_set(set, Part::training, {.threads = {2}})) == training);
    CHECK(census_of(read_own_test_cards(set, {}).finish()) == test);
    CHECK(census_of(read_set(set, Part::test)) == (test.empty() ? training : test));
}

TEST_CASE("Pictures that tell no class are refused with the cure", "[files]") {
    const Scratch scratch;
    const std::string set = laid_out(
        scratch, pictures_named(GENERATE("1.pbm,2.pbm", "IMG_1.pbm,DSC_2.pbm,20240131_1015.pbm",
                                         "train/1.pbm,train/2.pbm,test/1.pbm")));
    CHECK_THROWS_WITH(read_set(set, Part::training), Contains("names such as “ring_1.png”"));
}

TEST_CASE("Files that cannot be used are named, counted and passed over", "[cli]") {
    NamedFiles files = pictures_named("train/cup/1.pbm,train/pen/1.pbm,test/1.pbm,test/2.pbm");
    files.insert(files.end(), {{"train/cup/1.xmp", "<x/>"},
                               {"train/pen/2.png", "\x89PNG"},
                               {"train/pen/boxes.csv", "pen,1,1,9,9\n"}});
    const Scratch scratch;
    const std::string set = laid_out(scratch, files);
    const auto [status, out, err] = run_command({"train", set, "--epochs", "1"});
    CHECK(status == 0);
    CHECK_THAT(out, Contains("3 files that could not be used") && Contains("of 2)"));
    CHECK_THAT(err, Contains("1.xmp") && Contains("2.png") && Contains("boxes.csv") &&
                        Contains("its test cards are left out"));
    const auto merged = run_command({"merge", set, "--save", scratch / "all.txt", "--json"});
    CHECK(nlohmann::json::parse(merged.out)["files_left_out"] == 3);
}

TEST_CASE("Pupils' files of cards are merged", "[files]") {
    const SavedMachine machine{Learner::fresh({"cup", "pen"}, {.a_units = 4}),
                               {card_of(circle(), 0)}};
    const std::string in = GENERATE("", "Kim_12/");
    const Scratch scratch;
    const CardSet set =
        read_set(laid_out(scratch, {{in + "kim.txt", "cup:\n#.\n\n##\npen:\n.#\n"},
                                    {in + "noa.txt", "Cup:\n#.\n\n#.#\n"},
                                    {in + "sam.json", "\xEF\xBB\xBF" + machine_text(machine)},
                                    {in + "console.pbm", "P1 2 1 0 1\n"},
                                    {in + "oops.txt", "cup:\n#?\n\n#\n"}}),
                 Part::training);
    CHECK(census_of(set) == "cup 4, pen 1");
    CHECK_THAT(remarks_on(set), Contains("2 files could not be used") &&
                                    Contains("oops.txt, line 2") && Contains("console.pbm"));
}

TEST_CASE("Files named for training and testing are kept apart", "[files]") {
    const std::string images = "\0\0\x08\x03\0\0\0\x01\0\0\0\x01\0\0\0\x02\x01\x02"s;
    const std::string labels = "\0\0\x08\x01\0\0\0\x01"s;
    const Scratch scratch;
    const std::string set = laid_out(scratch, {{"train-images-idx3-ubyte", images},
                                               {"train-labels-idx1-ubyte", labels + '\3'},
                                               {"t10k-images-idx3-ubyte", images},
                                               {"t10k-labels-idx1-ubyte", labels + '\4'}});
    CHECK(census_of(read_set(set, Part::training)) == "3 1");
    CHECK(census_of(read_set(set, Part::test)) == "4 1");
}

TEST_CASE("EMNIST is turned upright, with a remark", "[files]") {
    const CardSet set = parse_set("7,0,255,0,0\n", "emnist-digits-train.csv");
    CHECK(std::ranges::equal(set.cards[0].picture->ink(), std::vector{0, 0, 255, 0}));
    CHECK_THAT(remarks_on(set), Contains("turned upright"));
}

TEST_CASE("A class's name must be UTF-8", "[files]") {
    const Scratch scratch;
    scratch.write("set/\xE4pple/1.txt", "#\n");
    CHECK_THROWS_WITH(read_set(scratch / "set", Part::training), Contains("is not UTF-8"));
}

TEST_CASE("Pupils' files are credited to the name inside, or else to the file's or folder's",
          "[files]") {
    const auto [paths, wanted] = GENERATE(table<std::string, std::string>({
        {"Anna.txt,cards-Bo.txt,Šárka Malá.txt", "Anna, Bo, Šárka Malá"},
        {"7A/Anna.txt,7A/Bo.txt", "Anna, Bo"},
        {"cards.txt,cards (1).txt", "cards, cards (1)"},
        {"7A/cards.txt,7A/cards (1).txt", "cards, cards (1)"},
        {"Anna/monday.txt,Anna/tuesday.txt,Bo/cards.txt", "Anna, Bo"},
        {"Anna Berg_40213_submission_/cards.txt,Bo_40214_submission_/cards.txt", "Anna Berg, Bo"},
        {"Anna/cards.txt,Bo.txt,Cy.txt", "Anna, Bo, Cy"},
        {"Anna.txt,signed.txt", "Anna, Eva"},
        {"up.txt,down.txt", ""},
        {"Anna.txt", ""},
    }));
    NamedFiles files = pictures_named(paths);
    std::string row = "#.";
    for (auto& [name, text] : files) {
        row += '#';
        text = name == "signed.txt" ? "// drawn by: Eva\n" : "";
        text.append("up:\n").append(row).append("\ndown:\n.").append(row);
    }
    const Scratch scratch;
    const CardSet set = read_set(laid_out(scratch, files), Part::training);
    CAPTURE(paths);
    CHECK(set.cards.size() == 2 * files.size());
    std::vector<std::string> names;
    for (const AuthorsCards& author : by_author(set.cards)) {
        names.push_back(author.name);
    }
    CHECK(listed(names) == wanted);
}

TEST_CASE("A zip may have backslashes, and is refused if locked, cut off or vast", "[files]") {
    const Scratch scratch;
    const NamedFiles files = pictures_named("./cup/1.pbm,pen\\1.pbm");
    const std::string path = zipped(scratch, files);
    CHECK(census_of(read_set(path, Part::training)) == "cup 1, pen 1");

    // The size that each member promises is in its entry in the list at the end.
    std::string bytes = read_file(path);
    const std::size_t size_of_first = bytes.find("PK\1\2") + 24;
    bytes[size_of_first + 3] = 0x20;
    CHECK_THROWS_WITH(read_set(scratch.write("vast.zip", bytes), Part::training),
                      Contains("limit of 200 MB"));
    bytes.replace(size_of_first, 4, "\5\0\0\0"s);
    CHECK_THAT(remarks_on(read_set(scratch.write("lying.zip", bytes), Part::training)),
               Contains("1.pbm: is damaged"));
    CHECK_THROWS_WITH(read_set(scratch.write("cut.zip", bytes.substr(0, 90)), Part::training),
                      Contains("cut.zip: is damaged or cut off"));
    CHECK_THROWS_WITH(read_set(zipped(scratch, files, "secret"), Part::training),
                      Contains("password"));
}

TEST_CASE("Other formats are named, with the cure", "[cli]") {
    const Scratch scratch;
    const auto [bytes, words] = GENERATE(table<std::string, std::string>({
        {"x;y;c\n1;2;p\xE4ron\n", "save as CSV UTF-8"},
        {"\xFF\xFEx\0\t\0y\0"s, "UTF-16"},
        {"\xD0\xCF\x11\xE0\xA1", "Excel, LibreOffice"},
        {"PK\3\4"s + std::string(22, '\0') + "\x0f\0\0\0xl/workbook.xml"s, "Excel, LibreOffice"},
        {"\x93NUMPY\1\0"s, "numpy.savetxt"},
        {"PAR1\x15\0"s, "Parquet"},
        {"7z\xBC\xAF\x27", "Unpack it first"},
        {"\xFF\xD8\xFF\xE0", "one picture"},
        {"% Source:\n@RELATION trees\n@attribute x real\n@data\n1,a\n", "ARFF"},
        {"{\"word\":\"cup\",\"drawing\":[[[1],[2]]]}\n", "Quick, Draw!"},
        {"[{\"x\":1,\"label\":\"a\"}]", "JSON format"},
        {"<html><table><tr><td>1", "HTML"},
        {"+1 1:0.5 3:1\n-1 2:1 3:2\n", "LIBSVM"},
        {"0110\n1001\n0110\n 0\n", "such as “7:”"},
    }));
    const auto [status, out, err] =
        run_command({GENERATE("fit", "train"), scratch.write("file", bytes)});
    CHECK(status == 1);
    CHECK_THAT(err, Contains(words));
}

TEST_CASE("What only looks like another format is read", "[files]") {
    CHECK(parse_set("<svg>:\n111\n010\n010\n\n1\n", "f").cards.size() == 2);
    CHECK(parse_set("PAR1,PAR2,PAR3,PAR4,label\n0,1,1,0,a\n", "f").cards.size() == 1);
    CHECK_THROWS_WITH(parse_set("\0\0\x0d\3"s, "f"), Contains("another type of number"));
}
