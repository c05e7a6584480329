#include "mark1/files/saves/saved_cards.hpp"

#include "mark1/files/saves/packing.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

namespace mark1 {
namespace {

Json to_json(const Distortion& distortion) {
    std::vector<int> flipped;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        if (distortion.flipped.lit(cell)) {
            flipped.push_back(cell);
        }
    }
    return {{"right", distortion.right},
            {"down", distortion.down},
            {"turns", distortion.turns},
            {"flipped", flipped}};
}

Distortion distortion_from(const JsonField& field) {
    constexpr int reach = Distortion::farthest_shift;
    Distortion distortion{field["right"].number(-reach, reach),
                          field["down"].number(-reach, reach),
                          field["turns"].number(0, Distortion::turns_per_circle - 1),
                          {}};
    for (const int cell : field["flipped"].numbers(Retina::cells, 0, Retina::cells - 1)) {
        distortion.flipped.flip(cell);
    }
    return distortion;
}

} // namespace

Json cards_to_json(const std::vector<Card>& cards) {
    Json list = Json::array();
    std::string ink;
    for (const Card& card : cards) {
        const Picture& picture = *card.picture;
        list.push_back(
            {{"class", card.label}, {"width", picture.width()}, {"height", picture.height()}});
        if (card.distortion != Distortion{}) {
            list.back()["distortion"] = to_json(card.distortion);
        }
        ink.append(reinterpret_cast<const char*>(picture.ink().data()), picture.ink().size());
    }
    return {{"list", std::move(list)}, {"ink", pack(ink)}};
}

std::vector<Card> cards_from_json(const JsonField& field, int classes) {
    const auto list = field["list"].items(0, CardSet::most_cards);
    const auto side = [](const JsonField& length) {
        return length.number(1, Picture::longest_side);
    };
    std::size_t pixels = 0;
    for (const JsonField& entry : list) {
        pixels += static_cast<std::size_t>(side(entry["width"])) * side(entry["height"]);
    }
    const auto ink = unpack(field["ink"].text(), pixels);
    if (!ink) {
        throw field["ink"].invalid();
    }
    std::vector<Card> cards;
    const char* next = ink->data();
    for (const JsonField& entry : list) {
        auto picture = std::make_shared<Picture>(side(entry["width"]), side(entry["height"]));
        std::memcpy(picture->ink().data(), next, picture->ink().size());
        next += picture->ink().size();
        const auto distortion = entry.find("distortion");
        cards.push_back({std::move(picture), entry["class"].number(0, classes - 1),
                         distortion ? distortion_from(*distortion) : Distortion{}});
    }
    return cards;
}

} // namespace mark1
