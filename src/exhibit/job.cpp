#include "mark1/exhibit/job.hpp"

namespace mark1 {

Ticks Job::advance(Bench& bench, Ticks time) {
    Procedure& procedure = kind_ == Kind::teaching ? static_cast<Procedure&>(tuition_) : practice_;
    return trainer_.advance(procedure, bench.learner, bench.deck, time);
}

} // namespace mark1
