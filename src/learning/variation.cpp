#include "mark1/learning/variation.hpp"

#include "mark1/learning/bending.hpp"

#include <array>

namespace mark1 {
namespace {

/// Past these, a mirror costs the machine more dials than it is worth.
constexpr int few_cards = 24;
constexpr int few_classes = 4;
/// Their fine retinas take 256 MB.
constexpr int most_cards_bent = 500'000;

Retina slightly_shifted(const Retina& retina, Random& random) {
    // Nine of the twelve draws are the nine shifts; the others leave the card in place.

    constexpr std::array shifts{0, 1, 2, 3, 4, 5, 6, 7, 8, 4, 4, 4};
    const int shift = shifts[random.below(size_of(shifts))];
    return retina.shifted(shift % 3 - 1, shift / 3 - 1);
}

/// Whether two classes are much more alike when one is seen in a mirror, as “b” and “d” are.
bool has_mirror_images(const Deck& deck) {
    struct Differences {
        int as_drawn = 0;
        int in_mirror = 0;
    };
    std::array<std::array<Differences, few_classes>, few_classes> between{};
    for (int card = 0; card < deck.size(); ++card) {
        const Retina& retina = deck.retinas()[card];
        const Retina mirrored = retina.mirrored();
        for (int other = 0; other < deck.size(); ++other) {
            if (deck.label(card) < deck.label(other)) {
                Differences& cells = between[deck.label(card)][deck.label(other)];
                cells.as_drawn += (retina ^ deck.retinas()[other]).lit_count();
                cells.in_mirror += (mirrored ^ deck.retinas()[other]).lit_count();
            }
        }
    }
    return std::ranges::any_of(between, [](const auto& row) {
        return std::ranges::any_of(
            row, [](Differences cells) { return 4 * cells.in_mirror < 3 * cells.as_drawn; });
    });
}

FineRetina fine_retina_of(const Deck& deck, int card) {
    if (deck.cards()[card].distortion == Distortion{}) {
        return deck.camera().expose_finely(*deck.cards()[card].picture);
    }
    // What the operator did to it came after the camera.
    return Camera{false, false}.expose_finely(picture_of(deck.retinas()[card]));
}

} // namespace

Variation::Variation(const Learner& learner, const Deck& deck) {
    const Aids& aids = learner.settings.aids;
    const bool few = deck.size() <= few_cards && size_of(learner.classes) <= few_classes;
    shifts_ = aids.shifts;
    emboldens_ = few && aids.shifts && aids.close_up;
    // With no framing, where a drawing lies is part of what it means.
    mirrors_ = few && aids.mirror && aids.framing && deck.classes_present() > 1 &&
               !has_mirror_images(deck);
}

Steps<Variation> Variation::prepared(const Learner& learner, const Deck& deck, Threads threads) {
    Variation variation(learner, deck);
    if (variation.shifts_ && deck.size() <= most_cards_bent &&
        learner.machine.plugboard().size() > Plugboard::historical_units) {
        const auto fine = std::make_shared<std::vector<FineRetina>>(deck.size());
        const RunOfItems work = [&](int first, int last) {
            for (int card = first; card < last; ++card) {
                (*fine)[card] = fine_retina_of(deck, card);
            }
        };
        constexpr int cards_per_run = 8;
        co_await in_parallel_steps(deck.size(), cards_per_run, threads, work);
        variation.to_bend_ = fine;
    }
    co_return variation;
}

Showing Variation::of(int card, const Retina& retina, Random& random) const {
    Showing showing{to_bend_  ? bent((*to_bend_)[card], random)
                    : shifts_ ? slightly_shifted(retina, random)
                              : retina};
    if (emboldens_ && random.below(4) == 0) {
        showing.retina = showing.retina.bolder();
    }
    if (mirrors_ && random.below(2) == 0) {
        showing = {showing.retina.mirrored(), true};
    }
    return showing;
}

std::vector<Showing> Variation::all_of(const Retina& retina) const {
    std::vector<Showing> all;
    const int reach = shifts_ ? 1 : 0;
    for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
            all.push_back({retina.shifted(right, down)});
        }
    }
    if (emboldens_) {
        all.push_back({retina.bolder()});
    }
    for (std::size_t plain = 0, count = mirrors_ ? all.size() : 0; plain < count; ++plain) {
        all.push_back({all[plain].retina.mirrored(), true});
    }
    return all;
}

} // namespace mark1
