#include "mark1/exhibit/kiosk/kiosk_classes.hpp"

#include "mark1/learning/trainer.hpp"

#include <algorithm>

namespace mark1 {
namespace {

Learner trained_on(const CardSet& set) {
    std::vector<std::string> known{"circle", "square", "triangle", "star"};
    if (!std::ranges::all_of(
            known, [&](const auto& shape) { return find_class(set.classes, shape).has_value(); })) {
        known.assign(set.classes.begin(),
                     set.classes.begin() + std::min(size_of(known), size_of(set.classes)));
    }
    Learner learner = Learner::fresh(known, {});
    practise(learner, Deck({}, set.cards_of(known), Threads::all()));
    return learner;
}

} // namespace

KioskClasses::KioskClasses(const KioskSettings& settings)
    : trained(trained_on(settings.cards)), pad_side(settings.pad_side) {
    std::vector<std::string> names = trained.classes;
    for (const std::string& name : settings.cards.classes) {
        if (size_of(names) < most_things && !find_class(names, name)) {
            names.push_back(name);
        }
    }
    for (const std::string& name : names) {
        things.push_back({name, settings.cards.cards_of({name}).at(0)});
    }
}

} // namespace mark1
