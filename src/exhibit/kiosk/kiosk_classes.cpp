#include "mark1/exhibit/kiosk/kiosk_classes.hpp"

#include "mark1/files/pictures/fitting.hpp"
#include "mark1/learning/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mark1 {
namespace {

std::vector<std::string> offered_in(const KioskSettings& settings) {
    return settings.classes.empty() ? KioskClasses::usual_choice(settings.cards.classes, {})
                                    : settings.classes;
}

Learner trained_on(const KioskSettings& settings) {
    std::vector<std::string> known = offered_in(settings);
    known.resize(std::min<std::size_t>(known.size(), KioskClasses::most_known));
    Learner learner = Learner::fresh(known, {});
    practise(learner, Deck({}, settings.cards.cards_of(known), Threads::all()));
    return learner;
}

/// The card that is most like all the others together.
Card typical_card(std::vector<Card> cards) {
    constexpr int side = 24;
    constexpr std::size_t most_compared = 50;
    cards.resize(std::min(cards.size(), most_compared));
    std::vector<Picture> small;
    std::vector<double> total(std::size_t{side} * side);
    for (const Card& card : cards) {
        const auto ink = small.emplace_back(fitted(*card.picture, side)).ink();
        std::ranges::transform(total, ink, total.begin(), std::plus{});
    }
    std::vector<double> likeness;
    for (const Picture& picture : small) {
        const auto ink = picture.ink();
        likeness.push_back(std::inner_product(ink.begin(), ink.end(), total.begin(), 0.0) /
                           std::sqrt(std::inner_product(ink.begin(), ink.end(), ink.begin(), 1.0)));
    }
    return cards.at(std::ranges::max_element(likeness) - likeness.begin());
}

} // namespace

std::vector<std::string> KioskClasses::usual_choice(const std::vector<std::string>& all,
                                                    const std::vector<std::string>& own) {
    const std::vector<std::string> shapes{"circle", "square", "triangle", "star"};
    std::vector<std::string> choice;
    const auto add = [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (size_of(choice) < most_things && find_class(all, name) &&
                !find_class(choice, name)) {
                choice.push_back(name);
            }
        }
    };
    add(shapes);
    const auto others =
        std::ranges::count_if(own, [&](const auto& name) { return !find_class(shapes, name); });
    if (choice != shapes || others > most_things - most_known) {
        choice.clear();
    }
    add(own);
    add(all);
    return choice;
}

KioskClasses::KioskClasses(const KioskSettings& settings)
    : trained(trained_on(settings)), pad_side(settings.pad_side) {
    for (const std::string& name : offered_in(settings)) {
        things.push_back({name,
                          settings.icons.contains(name)
                              ? settings.icons.at(name)
                              : typical_card(settings.cards.cards_of({name})),
                          settings.labels.contains(name) ? settings.labels.at(name) : OwnText{}});
    }
}

} // namespace mark1
