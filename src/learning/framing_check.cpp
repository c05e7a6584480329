#include "mark1/learning/framing_check.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace mark1 {
namespace {

constexpr int cards_sampled = 200;

/// One measure of a class's frames, in whole thousandths so that every computer agrees.
class Scatter {
public:
    void add(float share_of_card) {
        values_.push_back(static_cast<int>(std::lround(share_of_card * 1000)));
    }

    [[nodiscard]] int quantile(int tenths) const {
        auto sorted = values_;
        std::ranges::sort(sorted);
        return sorted[size_of(sorted) * tenths / 10];
    }

    /// How far this lies beyond `other`, or 0 if the bulk of the two overlaps.
    [[nodiscard]] int beyond(const Scatter& other) const {
        return quantile(1) > other.quantile(9) ? quantile(5) - other.quantile(5) : 0;
    }

private:
    std::vector<int> values_;
};

struct Profile {
    std::int64_t cards = 0;
    std::array<std::int64_t, Retina::cells> lit{};
    Scatter across;
    Scatter down;
    Scatter size;

    void add(const Retina& retina, FrameOnCard frame) {
        ++cards;
        for (int cell = 0; cell < Retina::cells; ++cell) {
            lit[cell] += static_cast<int>(retina.lit(cell));
        }
        across.add(frame.left + frame.width / 2);
        down.add(frame.top + frame.height / 2);
        size.add(std::max(frame.width, frame.height));
    }
};

bool placed_beyond(const Profile& one, const Profile& other) {
    constexpr int clear_gap = 200;
    return one.across.beyond(other.across) > clear_gap || one.down.beyond(other.down) > clear_gap ||
           one.size.beyond(other.size) > other.size.quantile(5) * 2 / 5;
}

/// The cells that differ, summed over every pairing of a card from each.
std::int64_t differing_cells(const Profile& one, const Profile& other) {
    std::int64_t total = 0;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        total += one.lit[cell] * (other.cards - other.lit[cell]) +
                 other.lit[cell] * (one.cards - one.lit[cell]);
    }
    return total;
}

/// Whether cards of different classes are hardly more unlike than cards of the same class.
bool alike_when_framed(const Profile& one, const Profile& other) {
    constexpr std::int64_t same_drawing = 25;
    const std::int64_t between = differing_cells(one, other) / (one.cards * other.cards);
    // Among a few cards, unlike classes may be as alike as that by chance.
    constexpr std::int64_t allowance_per_card = 20;
    const std::int64_t fewest = std::min(one.cards, other.cards);
    if (fewest < 2 || between > same_drawing + allowance_per_card * fewest) {
        return between <= same_drawing;
    }
    const auto within = [](const Profile& profile) {
        return differing_cells(profile, profile) / (profile.cards * (profile.cards - 1));
    };
    return between <= std::max(same_drawing, (within(one) + within(other)) * 11 / 20);
}

} // namespace

std::optional<std::pair<int, int>> classes_lost_to_framing(const Deck& deck) {
    std::map<int, Profile> profiles;
    for (int card = 0; card < deck.size() && deck.camera().framing; ++card) {
        const Retina& retina = deck.retinas()[card];
        if (!retina.blank() && profiles[deck.label(card)].cards < cards_sampled) {
            profiles[deck.label(card)].add(retina, deck.frame(card));
        }
    }
    for (const auto& [label, one] : profiles) {
        for (const auto& [other_label, other] : profiles) {
            if (label < other_label && alike_when_framed(one, other) &&
                (placed_beyond(one, other) || placed_beyond(other, one))) {
                return std::pair{label, other_label};
            }
        }
    }
    return std::nullopt;
}

std::optional<std::pair<int, int>> withdraw_harmful_framing(Settings& settings, const Deck& deck) {
    const auto lost =
        settings.framing_set_by == SetBy::person ? std::nullopt : classes_lost_to_framing(deck);
    if (lost) {
        settings.withdraw_framing();
    }
    return lost;
}

Steps<Exposed> expose_for(Settings& settings, std::vector<Card> cards, Threads threads) {
    Deck deck = co_await Deck::expose_in_steps(settings.aids.camera(), std::move(cards), threads);
    const auto lost = withdraw_harmful_framing(settings, deck);
    if (lost) {
        deck = co_await Deck::expose_in_steps(settings.aids.camera(), deck.cards(), threads);
    }
    co_return Exposed{std::move(deck), lost};
}

Message framing_notice(const std::vector<std::string>& classes, std::pair<int, int> lost) {
    return message(
        "“{1}” and “{2}” differ only in place or size. Framing would hide that, so it is now off.",
        named(classes[lost.first]), named(classes[lost.second]));
}

} // namespace mark1
