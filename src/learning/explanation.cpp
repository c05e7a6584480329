#include "mark1/learning/explanation.hpp"

#include "mark1/learning/evaluation.hpp"

#include <algorithm>
#include <iterator>

namespace mark1 {

std::array<float, Retina::cells> cell_votes(const Machine& machine) {
    const Response response = machine.response();
    const ResponseUnits& r_units = machine.r_units();
    const auto lit = [&](int cell) { return machine.retina().lit(cell); };
    std::array<float, Retina::cells> votes{};
    std::vector<int> reasons;
    for (int unit = 0; unit < machine.plugboard().size(); ++unit) {
        if (!fires(machine.activity(), unit)) {
            continue;
        }
        const AUnit& wires = machine.plugboard().units()[unit];
        reasons.clear();
        std::ranges::copy_if(wires.excitatory, std::back_inserter(reasons), lit);
        std::ranges::remove_copy_if(wires.inhibitory, std::back_inserter(reasons), lit);
        const int vote =
            machine.dials().dial(unit).steps *
            r_units.between(response.strongest, response.runner_up).direction(r_units.fed_by(unit));
        for (const int cell : reasons) {
            votes[cell] += static_cast<float>(vote) / static_cast<float>(reasons.size());
        }
    }
    return votes;
}

std::vector<Response> responses_under(const Machine& machine, const Retina& retina,
                                      std::span<const Distortion> distortions) {
    std::vector<Retina> retinas;
    retinas.reserve(distortions.size());
    for (const Distortion& distortion : distortions) {
        retinas.push_back(distortion.apply(retina));
    }
    return responses(machine, retinas);
}

} // namespace mark1
