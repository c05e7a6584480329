#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::string_literals;

namespace {

/// Inputs of every kind. In a command, "@name" stands for one's path.
struct UsersFolder : Scratch {
    UsersFolder() {
        namespace fs = std::filesystem;
        write("c.txt", "// Class 7B\nlemon:\n#.\n.#\nplum:\n##\n..\nfig:\n.#\n.#\n");
        write("d.txt", "LEMON:\n#.\n.#\n\n##\n.#\n");
        write("large.txt", "a:\n" + std::string(100, '#') + '\n');
        write("pixels.csv", "a,0,100,255,0\nb,0,0,0,255\n");
        write("set/a/1.txt", "#.\n");
        write("set/b/1.txt", ".#\n");
        write("x-images-idx3-ubyte", "\0\0\x08\x03\0\0\0\x02\0\0\0\x01\0\0\0\x01\x01\xff"s);
        write("x-labels-idx1-ubyte", "\0\0\x08\x01\0\0\0\x02\x07\x03"s);
        REQUIRE(run("train @c.txt --a-units 12 --save @m.json --keep-cards").status == 0);
        fs::create_symlink("m.json", *this / "soft");
        fs::create_symlink("new", *this / "dangling");
        fs::create_directory_symlink(".", *this / "here");
        fs::create_hard_link(*this / "m.json", *this / "hard");
        fs::create_hard_link(*this / "set/a/1.txt", *this / "hard-picture");
    }

    [[nodiscard]] Printed run(const std::string& command) const {
        std::vector<std::string> words;
        std::istringstream in(command);
        for (std::string word; in >> word;) {
            words.push_back(word.starts_with('@') ? *this / word.substr(1) : word);
        }
        return run_command(words);
    }

    [[nodiscard]] std::map<Path, std::string> contents() const {
        std::map<Path, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(*this / "")) {
            all[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
        }
        return all;
    }
};

} // namespace

TEST_CASE("An output that would destroy something, or cannot be written, is refused first",
          "[cli]") {
    const UsersFolder folder;
    const auto before = folder.contents();
    const char* input = "would write over an input";
    const char* twice = "are the same file";
    const char* nowhere = "cannot be written: No such file or folder";
    for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
             {"export @m.json --curve @new --dials @m.json", input},
             {"export @m.json --cards @soft", input},
             {"export @soft --cards @hard", input},
             {"export @m.json --dials @x --curve @x", twice},
             {"export @m.json --dials @x --curve @here/set/../x", twice},
             {"export @m.json --dials @new --curve @dangling", twice},
             {"export @m.json --dials @new --curve @no/such", nowhere},
             {"train @c.txt --save @c.txt", input},
             {"train @c.txt --save @here/c.txt --keep-cards", input},
             {"train @c.txt --test @d.txt --save @d.txt", input},
             {"train @m.json --save @m.json", "--keep-cards would keep"},
             {"train @m.json --save @soft --keep-cards --classes fig,plum", "--classes leaves out"},
             {"train @x-images-idx3-ubyte --save @x-labels-idx1-ubyte", input},
             {"train @set --save @hard-picture", input},
             {"train @set --save @set/b/1.txt", "among the input's pictures"},
             {"train @absent --save @no/such/m.json", nowhere},
             {"train @absent --save @set", "it is not a file"},
             {"merge @m.json --save @m.json", input},
             {"merge @c.txt @pixels.csv --save @pixels.csv", input},
             {"merge @large.txt --save @large.txt", "large patterns"},
             {"experiment bars --csv @x --svg @x", twice},
             {"experiment bars --svg @no/such", nowhere},
             {"experiment sweep @c.txt --csv @c.txt", input},
             {"experiment sweep @c.txt --test @d.txt --svg @d.txt", input}}) {
        CAPTURE(command);
        const auto [status, out, err] = folder.run(command);
        CHECK(status == (err.find("cannot be written") == std::string::npos ? 2 : 1));
        CHECK_THAT(err, Contains(cause));
        CHECK(out.empty());
        REQUIRE(folder.contents() == before);
    }
}

TEST_CASE("A file may be written again with all that it held", "[cli]") {
    const UsersFolder folder;
    CHECK(folder.run("merge @d.txt @c.txt --save @c.txt").status == 0);
    CHECK(read_set(folder / "c.txt", Part::training).cards.size() == 4);
    CHECK(read_file(folder / "c.txt").starts_with("// Class 7B\n"));

    CHECK(folder.run("train @m.json --test @soft --save @m.json --keep-cards --seed 5").status ==
          0);
    const SavedMachine saved = open_machine(folder / "m.json");
    CHECK(saved.learner.settings.seed == 5);
    CHECK(saved.cards.size() == 3);

    CHECK(folder.run("train @set --save @set/m.json").status == 0);
}

TEST_CASE("--classes and --test find a class in any spelling", "[cli]") {
    const UsersFolder folder;
    CHECK_THAT(folder.run("train @c.txt --classes PLUM,Lemon --test @d.txt").out,
               Contains("plum, lemon") && Contains("of 2"));
}

TEST_CASE("A picture and a film of the console are exported with no display", "[cli]") {
    const UsersFolder folder;
    const char* usual = std::getenv("DISPLAY");
    const std::string display = usual != nullptr ? usual : "";
    unsetenv("DISPLAY");
    const Printed printed = folder.run("export @m.json --png @m.png --gif @m.gif");
    if (!display.empty()) {
        setenv("DISPLAY", display.c_str(), 1);
    }
    REQUIRE(printed.status == 0);
    for (const char* name : {"m.png", "m.gif"}) {
        const Raster raster = decode_raster(read_file(folder / name), name);
        CHECK(std::set(raster.pixels.begin(), raster.pixels.end()).size() > 100);
    }
}
