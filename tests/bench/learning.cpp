// The three stages of training, in cards a second on one thread.

#include "fixtures.hpp"

#include "mark1/files/sets.hpp"

#include <benchmark/benchmark.h>

using namespace mark1;

namespace {

/// The bundled digits twenty times over, odd against even.
std::vector<Card> many_digits() {
    const CardSet set = read_bundled("digits", Part::training);
    std::vector<Card> cards;
    for (int copy = 0; copy < 20; ++copy) {
        for (const Card& card : set.cards) {
            cards.push_back({card.picture, card.label % 2});
        }
    }
    return cards;
}

void camera(benchmark::State& state) {
    const auto cards = many_digits();
    const bool aided = state.range(0) != 0;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(Deck({aided, aided}, cards));
    }
    state.SetItemsProcessed(state.iterations() * size_of(cards));
}

void association(benchmark::State& state) {
    const Deck deck({}, many_digits());
    const Plugboard plugboard = wire_up({}, static_cast<int>(state.range(0)), 1).finish();
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(Activities(plugboard, deck.retinas()));
    }
    state.SetItemsProcessed(state.iterations() * deck.size());
}

void practice(benchmark::State& state) {
    const Deck deck({}, many_digits());
    const Learner fresh =
        Learner::fresh({"even", "odd"}, {.a_units = static_cast<int>(state.range(0))});
    std::int64_t passes = 0;
    for ([[maybe_unused]] auto round : state) {
        Learner learner = fresh;
        passes += practise(learner, deck, Practice(10));
    }
    state.SetItemsProcessed(passes * deck.size());
}

} // namespace

BENCHMARK(camera)->ArgName("aids")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(association)->ArgName("units")->Arg(512)->Arg(8192)->Unit(benchmark::kMillisecond);
BENCHMARK(practice)->ArgName("units")->Arg(512)->Arg(8192)->Unit(benchmark::kMillisecond);
