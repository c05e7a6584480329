#include "fixtures.hpp"

#include "mark1/learning/bending.hpp"
#include "mark1/learning/variation.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("A few cards are shown in a mirror, unless that would confuse their classes",
          "[learning]") {
    const Stroke points_right{{0.2F, 0.1F}, {0.8F, 0.5F}, {0.2F, 0.9F}};
    const Stroke points_left{{0.8F, 0.1F}, {0.2F, 0.5F}, {0.8F, 0.9F}};
    const auto mirrors = [&](const Stroke& other, const Aids& aids = {}, int copies = 1) {
        std::vector<Card> cards(copies, card_of(points_right, 0));
        cards.push_back(card_of(other, 1));
        return Variation(Learner::fresh({"a", "b"}, {.aids = aids}), Deck(aids.camera(), cards))
            .mirrors();
    };
    CHECK(mirrors(circle()));
    CHECK_FALSE(mirrors(points_left));
    CHECK_FALSE(mirrors(circle(), {.mirror = false}));
    CHECK_FALSE(mirrors(circle(), {.framing = false}));
    CHECK_FALSE(mirrors(circle(), {}, 24));
}

TEST_CASE("With the aids off, every showing is the card itself", "[learning]") {
    const Deck deck({}, {card_of(circle(), 0), card_of(triangle(), 1)});
    const Learner learner =
        Learner::fresh({"a", "b"}, {.a_units = 1024, .aids = {.shifts = false, .mirror = false}});
    const Variation variation = Variation::prepared(learner, deck, {}).finish();
    Random random(1, Stream::shifts);
    for (int showing = 0; showing < 20; ++showing) {
        REQUIRE(variation.of(1, deck.retinas()[1], random).retina == deck.retinas()[1]);
    }
    CHECK(variation.all_of(deck.retinas()[1]).size() == 1);
}

TEST_CASE("A bent card differs from its original, but less than another shape does", "[learning]") {
    const Camera camera;
    const Retina original = camera.expose(drawn(triangle())).retina;
    const int to_circle = (original ^ camera.expose(drawn(circle())).retina).lit_count();
    const FineRetina fine = camera.expose_finely(drawn(triangle()));
    for (int cell = 0; cell < Retina::cells; ++cell) {
        REQUIRE((fine.at(FineRetina::middle_of(cell % Retina::side),
                         FineRetina::middle_of(cell / Retina::side)) == 1) == original.lit(cell));
    }
    Random random(1, Stream::shifts);
    for (int showing = 0; showing < 50; ++showing) {
        const int differing = (bent(fine, random) ^ original).lit_count();
        REQUIRE(differing > 0);
        REQUIRE(differing < to_circle);
    }
}
