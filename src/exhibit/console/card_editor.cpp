#include "mark1/exhibit/console/card_editor.hpp"

namespace mark1 {

void CardEditor::clear() {
    pad_ = Pad();
    erasing_ = false;
}

void CardEditor::lay_next_of(const CardSource& source, const std::vector<std::string>& classes) {
    auto [card, class_name] = source.deal(classes, cards_dealt_++);
    pad_ = Pad(std::move(card), std::move(class_name));
}

void CardEditor::finish_card() {
    pad_.lift();
    pad_.spend();
    erasing_ = false;
}

void CardEditor::invert() {
    if (pad_.live()) {
        return;
    }
    Card card = pad_.card();
    card.picture = std::make_shared<const Picture>(inverted(*card.picture));
    pad_ = Pad(std::move(card), pad_.caption(), pad_.photo());
}

void CardEditor::alter(const std::function<void(Distortion&)>& change) {
    Distortion distortion = pad_.card().distortion;
    change(distortion);
    pad_.distort(distortion);
}

void CardEditor::flip_cell(int cell) {
    alter([&](Distortion& distortion) { distortion.flipped.flip(cell); });
}

void CardEditor::shift(int right, int down) {
    alter([&](Distortion& distortion) { distortion.shift(right, down); });
}

void CardEditor::turn(int turns) {
    alter([&](Distortion& distortion) { distortion.turn(turns); });
}

void CardEditor::speckle() {
    alter([&](Distortion& distortion) { distortion.speckle(speckles_++); });
}

} // namespace mark1
