#include "mark1/exhibit/console/readings.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/learning/explanation.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::vector<const Card*> emblems_of(const Session& session) {
    const Deck& deck = *session.deck;
    std::vector<const Card*> emblems(session.learner.classes.size());
    for (int card = deck.size() - 1; card >= 0; --card) {
        emblems[deck.label(card)] = &deck.cards()[card];
    }
    const CardSet& set = session.card_source->training;
    for (int label = 0; label < size_of(emblems); ++label) {
        const auto in_set = emblems[label] == nullptr
                                ? find_name(set.classes, session.learner.classes[label])
                                : std::nullopt;
        if (const auto first =
                in_set ? std::ranges::find(set.cards, *in_set, &Card::label) : set.cards.end();
            first != set.cards.end()) {
            emblems[label] = &*first;
        }
    }
    return emblems;
}

std::vector<Readings::Position> positions_of(const Console& console, const Machine& machine) {
    const Distortion now = console.pad().card().distortion;
    constexpr int reach = Distortion::farthest_shift;
    std::vector<Distortion> distortions;
    for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
            distortions.push_back({right, down, now.turns, now.flipped});
        }
    }
    for (int turns = 0; turns < Distortion::turns_per_circle; ++turns) {
        distortions.push_back({now.right, now.down, turns, now.flipped});
    }
    const auto heard = responses_under(
        machine, console.pad().exposure(console.session().deck->camera()).retina, distortions);
    std::vector<Readings::Position> positions(heard.size());
    for (std::size_t place = 0; place < heard.size(); ++place) {
        positions[place] = {distortions[place], heard[place]};
    }
    return positions;
}

} // namespace

Readings Readings::of(const Console& console, MiddleView view) {
    Readings readings{console.machine_in_view(), emblems_of(console.session())};
    if (view == MiddleView::why) {
        readings.votes = cell_votes(readings.machine);
    } else if (view == MiddleView::map) {
        readings.positions = positions_of(console, readings.machine);
    }
    return readings;
}

} // namespace mark1
