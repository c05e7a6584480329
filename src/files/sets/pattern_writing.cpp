#include "mark1/files/sets/pattern_writing.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/pictures/fitting.hpp"
#include "mark1/files/pictures/paper/geometry.hpp"
#include "mark1/files/sets/patterns.hpp"

#include <algorithm>
#include <array>

namespace mark1 {
namespace {

constexpr int widest_on_a_sheet = 96;

bool is_small(const Picture& picture) {
    return paper::longest_of(picture) <= widest_on_a_sheet;
}

/// Four shades would lose a pale drawing altogether.
Picture at_full_strength(Picture picture) {
    const int strongest = std::max<int>(1, highest_of(picture.ink()));
    for (std::uint8_t& ink : picture.ink()) {
        ink = static_cast<std::uint8_t>(ink * Picture::full_ink / strongest);
    }
    return picture;
}

/// What stands for the card on a sheet, unless its own picture does. A picture that was read from
/// a sheet never needs one.
std::optional<Picture> stand_in_for(const Card& card, Camera camera) {
    const Picture& picture = *card.picture;
    if (card.distortion != Distortion{}) {
        return picture_of(card.distortion.apply(camera.expose(picture).retina));
    }
    if (!is_small(picture)) {
        return at_full_strength(fitted(picture, widest_on_a_sheet));
    }
    if (const int strongest = highest_of(picture.ink());
        strongest > 0 && strongest < ink_per_shade) {
        return at_full_strength(picture);
    }
    return std::nullopt;
}

std::uint64_t hash_of_shades(const Picture& picture) {
    const auto mixed = [](std::uint64_t hash) {
        hash = (hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15U;
        return hash ^ (hash >> 29U);
    };
    std::uint64_t hash = mixed(static_cast<std::uint64_t>(picture.width()) << 32U |
                               static_cast<std::uint64_t>(picture.height()));
    for (auto rest = picture.ink(); !rest.empty();) {
        // A shade has two bits, so four words of them fit into one.
        std::array<std::uint64_t, 4> words{};
        const auto ink = rest.first(std::min(rest.size(), sizeof words));
        std::ranges::transform(ink, reinterpret_cast<std::uint8_t*>(words.data()),
                               [](std::uint8_t amount) { return shade_of(amount); });
        hash = mixed(mixed(hash) ^ (words[0] | words[1] << 2U | words[2] << 4U | words[3] << 6U));
        rest = rest.subspan(ink.size());
    }
    return hash;
}

} // namespace

Steps<std::string> patterns_text(CardSet set, Camera camera) {
    const std::vector<std::string> headings = pattern_headings(set.classes);
    std::string text;
    std::size_t pixels = 0;
    for (std::size_t next = 0; next < set.cards.size(); ++next) {
        const Card& card = set.cards[next];
        const auto stand_in = stand_in_for(card, camera);
        if (card.author != (next == 0 ? Author{} : set.cards[next - 1].author)) {
            text += author_line(card.author);
        }
        text += headings[card.label];
        append_pattern(text, stand_in ? *stand_in : *card.picture);
        pixels += card.picture->ink().size() + (stand_in ? bytes_per_step / 64 : 0);
        if (pixels > bytes_per_step) {
            pixels = 0;
            co_yield ShareDone{static_cast<std::int64_t>(next), std::ssize(set.cards)};
        }
    }
    co_return text;
}

bool fits_in_pattern_file(const Card& card) {
    return !stand_in_for(card, {}) && std::ranges::all_of(card.picture->ink(), [](int ink) {
        return ink % ink_per_shade == 0;
    });
}

std::uint64_t card_fingerprint(const Card& card, Camera camera) {
    const auto stand_in = stand_in_for(card, camera);
    return hash_of_shades(stand_in ? *stand_in : *card.picture);
}

} // namespace mark1
