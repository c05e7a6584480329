#include "mark1/files/saves/json_overwriting.hpp"

#include "catch.hpp"

#include <nlohmann/json.hpp>

using namespace mark1;

TEST_CASE("A tree that is written over keeps nothing of the one before", "[files]") {
    const std::array texts{R"({"a":[1,2,3],"b":-4,"c":5})", R"({"a":[7],"b":6})",
                           R"({"b":[],"a":1,"d":[2]})", "{}", R"({"a":1,"b":[8]})"};
    for (const char* first : texts) {
        for (const char* second : texts) {
            Json tree = Json::parse(first);
            REQUIRE(parse_over(tree, second));
            REQUIRE(tree == Json::parse(second));
        }
    }
    for (const char* other : {"7", "[1]", R"({"a":[[1]]})", R"({"a":{}})", R"({"a":1.5})",
                              R"({"a":"x"})", R"({"a":1,"a":2})", R"({"a":1} x)", R"({"a":)"}) {
        Json tree = Json::parse(texts[0]);
        CHECK_FALSE(parse_over(tree, other));
    }
}
