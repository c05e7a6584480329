#include "mark1/exhibit/console/training_run.hpp"

namespace mark1 {

Ticks TrainingRun::advance(Session& session, Ticks time) {
    Procedure& procedure = kind_ == Kind::teaching ? static_cast<Procedure&>(teaching_) : practice_;
    return trainer_.advance(procedure, session.learner, session.deck, time);
}

} // namespace mark1
