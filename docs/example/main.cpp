#include <mark1/files/sets.hpp>
#include <mark1/learning/evaluation.hpp>
#include <mark1/learning/trainer.hpp>

#include <iostream>

int main() {
    using namespace mark1;
    const CardSet cards = read_set(PATTERNS "/bars-train.txt", Part::training);
    const CardSet unseen = read_set(PATTERNS "/bars-test.txt", Part::test);
    Learner learner = Learner::fresh(cards.classes, {.seed = 7});
    const Camera camera = learner.settings.aids.camera();
    practise(learner, Deck(camera, cards.cards));
    const Evaluation result = evaluate(learner, Deck(camera, unseen.cards_of(learner.classes)));
    std::cout << result.right() << " of " << result.cards << " right\n";
}
