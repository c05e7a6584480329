#include "mark1/files/text.hpp"

#include "catch.hpp"

using namespace mark1;

TEST_CASE("Letters beyond ASCII are composed, folded and put in capitals", "[files]") {
    CHECK(composed("ko\u0302n\u030c") == "kôň");
    CHECK(folded("KO\u0302Ň Straße") == "kôň strasse");
    CHECK(in_capitals("ľad på ön") == "ĽAD PÅ ÖN");
    CHECK(to_utf8(to_code_points("a€😀")) == "a€😀");
    CHECK(composed("a\xff\xc3ö") == "aö");
}

TEST_CASE("Only UTF-8 is text", "[files]") {
    for (const char* bytes : {"\xc0\xaf", "a\xc3", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
        CHECK_THROWS_WITH(as_text(bytes, "f"), Contains("f: is not UTF-8"));
    }
    CHECK_THROWS_WITH(as_text({"a\0b", 3}, "f"), Contains("f: is not UTF-8"));
}
