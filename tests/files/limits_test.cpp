#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/saves/packing.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

#include <fstream>

using namespace mark1;
using namespace fixtures;

namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

std::string machine_with(const std::string& more) {
    return R"({"format":1,"classes":["a","b"],"a_units":[)"
           R"({"excitatory":[],"inhibitory":[],"threshold":1,"r_unit":0,"dial":0}],)" +
           more + '}';
}

Steps<int> running_out_of_memory() {
    co_yield ShareDone{};
    throw std::bad_alloc();
}

} // namespace

TEST_CASE("A small gzip file that holds gigabytes is refused by name, and a batch goes on",
          "[files]") {
    const Scratch scratch;
    const std::string vast = scratch / "vast.txt";
    gzip(vast, std::string(1'000'000, '\n'));
    std::string member(std::filesystem::file_size(vast), '\0');
    std::ifstream(vast, std::ios::binary).read(member.data(), std::ssize(member));
    scratch.write("vast.txt", repeated(member, 3000));

    const auto [status, out, err] =
        run_command({"classify", scratch.write("m.json", machine_with(R"("note":0)")), vast,
                     scratch.write("good.txt", "#.\n.#\n")});
    CHECK(status == 1);
    CHECK_THAT(err, Contains("vast.txt: unpacks to more than the limit of 200 MB"));
    CHECK_THAT(out, Contains("good.txt: "));
}

TEST_CASE("JSON that would make a vast tree is refused before it is parsed", "[files]") {
    const std::string objects = '[' + repeated("{},", 2'100'000) + "{}]";
    CHECK_THROWS_WITH(parse_machine(machine_with(R"("note":)" + objects), "m"),
                      Contains("m: has a part longer than the limit of 4000000 bytes"));
    CHECK_THROWS_WITH(parse_machine(machine_with(R"("cards":{"list":)" + objects + '}'), "m"),
                      "m: cards.list must be a list of 0 to 2000000 items");
    CHECK_THROWS_WITH(parse_machine(machine_with(R"("a_units":[)" + objects + ']'), "m"),
                      Contains("limit of 100000 bytes"));
    CHECK_THROWS_WITH(parse_machine(machine_with(repeated(R"("a":0,)", 20'000)), "m"),
                      Contains("10000 keys"));
}

TEST_CASE("Ink far larger than its file is refused before it is unpacked", "[files]") {
    const std::string card = R"({"class":0,"width":10000,"height":10000})";
    const std::string text = machine_with(R"("cards":{"list":[)" + repeated(card + ',', 19) + card +
                                          R"(],"ink":")" + std::string(3'000'000, 'A') + R"("})");
    CHECK_THROWS_WITH(parse_machine(text, "m"),
                      Contains("m: its cards unpack to more than the limit of 600 MB"));
}

TEST_CASE("Even blank cards are saved within the limit, as zlib's fastest level saves them",
          "[files]") {
    const std::vector<std::uint8_t> blank(20'000'000);
    std::string text;
    pack({blank}, [&](std::string_view more) { text += more; }, {}).finish();
    CHECK(text.size() * most_bytes_per_base64_letter >= blank.size());
    std::vector<std::uint8_t> bytes(blank.size(), 1);
    Unpacker unpacker(text);
    CHECK((unpacker.fill(bytes) && unpacker.at_end() && bytes == blank));

    uLongf size = bytes.size();
    REQUIRE(compress2(bytes.data(), &size, blank.data(), blank.size(), Z_BEST_SPEED) == Z_OK);
    CHECK(size * 4 / 3 * most_bytes_per_base64_letter >= blank.size());
}

TEST_CASE("Endless rows and names are refused with the limit", "[files]") {
    CHECK_THROWS_WITH(parse_set("a:\n" + std::string(1'000'000, '#'), "f"),
                      Contains("limit of 10000 cells"));
    CHECK_THROWS_WITH(parse_set(std::string(5000, 'a') + ":\n#\n", "f"),
                      Contains("limit of 4000 bytes"));
    CHECK_THROWS_WITH(parse_set(std::string(2'000'001, ',') + "1\n", "f"),
                      Contains("limit of 2000000 cells"));
}

TEST_CASE("A picture a million pixels long is read, and a longer one refused", "[files]") {
    const auto strip = [](int length) {
        return "P4 " + std::to_string(length) + " 1\n" + std::string(length / 16, '\xff') +
               std::string(length / 16, '\0');
    };
    const Raster raster = decode_raster(strip(1'000'000), "wide");
    CHECK(raster.width == 640);
    CHECK(raster.height == 1);
    CHECK(raster.pixels.front() == Raster::Pixel{0, 0, 0, 255});
    CHECK(raster.pixels.back() == Raster::Pixel{255, 255, 255, 255});
    CHECK_THROWS_WITH(decode_raster(strip(1'000'016), "wider"),
                      "wider: is more than the limit of 1000000 pixels wide or high");
}

TEST_CASE("A lack of memory names the file", "[files]") {
    CHECK_THROWS_WITH(within_memory("f", running_out_of_memory()).finish(),
                      "f: there is not enough memory to read it");
}
