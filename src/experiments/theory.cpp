#include "mark1/experiments/theory.hpp"

#include <cmath>

namespace mark1 {
namespace {

double binomial(int tries, int hits, double chance) {
    double ways = 1;
    for (int hit = 1; hit <= hits; ++hit) {
        ways = ways * (tries - hits + hit) / hit;
    }
    return ways * std::pow(chance, hits) * std::pow(1 - chance, tries - hits);
}

/// The chance of each number of lit wires, after `lit` of them may go dark and the rest light up.
std::vector<double> lit_afterwards(int wires, int lit, double lost, double gained) {
    std::vector<double> chances(wires + 1);
    for (int losses = 0; losses <= lit; ++losses) {
        for (int gains = 0; gains <= wires - lit; ++gains) {
            chances[lit - losses + gains] +=
                binomial(lit, losses, lost) * binomial(wires - lit, gains, gained);
        }
    }
    return chances;
}

/// Sums `weight(e, i)` over all numbers of lit excitatory and inhibitory wires that fire the unit.
double sum_when_firing(const WiringPlan& unit, const auto& weight) {
    double sum = 0;
    for (int e = 0; e <= unit.excitatory; ++e) {
        for (int i = 0; i <= unit.inhibitory && e - i >= unit.threshold; ++i) {
            sum += weight(e, i);
        }
    }
    return sum;
}

double chance_of(const WiringPlan& unit, int e, int i, double lit) {
    return binomial(unit.excitatory, e, lit) * binomial(unit.inhibitory, i, lit);
}

} // namespace

double firing_chance(const WiringPlan& unit, double lit) {
    return sum_when_firing(unit, [&](int e, int i) { return chance_of(unit, e, i, lit); });
}

double repeat_chance(const WiringPlan& unit, double lit, double lost, double gained) {
    const double both = sum_when_firing(unit, [&](int e, int i) {
        const auto excited = lit_afterwards(unit.excitatory, e, lost, gained);
        const auto inhibited = lit_afterwards(unit.inhibitory, i, lost, gained);
        return chance_of(unit, e, i, lit) *
               sum_when_firing(unit, [&](int e2, int i2) { return excited[e2] * inhibited[i2]; });
    });
    return both / firing_chance(unit, lit);
}

double separable_share(int points, int weights) {
    double share = 0;
    for (int hits = 0; hits < std::min(weights, points); ++hits) {
        share += binomial(points - 1, hits, 0.5);
    }
    return share;
}

} // namespace mark1
