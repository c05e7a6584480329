#include "mark1/exhibit/kiosk/visit.hpp"

namespace mark1 {

using namespace std::chrono_literals;

Visit::Visit(const KioskClasses& classes, RealTime glide)
    : classes_(&classes), glide_(glide), machine_(classes.trained, classes.pad_side) {
    try_trained_machine();
}

void Visit::enter(Scene scene) {
    scene_ = scene;
    in_scene_ = 0s;
    machine_.lift();
    if (takes_drawing()) {
        machine_.clear();
    }
    const bool watches_motor = scene == Scene::learning || scene == Scene::learned;
    machine_.focus().go_to(watches_motor ? RoomPart::unit : RoomPart::whole, glide_);
}

void Visit::start_with(const Learner& learner, Scene scene) {
    machine_.replace_machine(learner);
    examples_.clear();
    enter(scene);
}

void Visit::test_it() {
    if (examples_.empty()) {
        return try_trained_machine();
    }
    machine_.finish_teaching();
    if (scene_ != Scene::drawing) {
        enter(Scene::drawing);
    }
}

void Visit::try_trained_machine() {
    teaches_ = false;
    things_.clear();
    for (int label = 0; label < size_of(classes_->trained.classes); ++label) {
        things_.push_back(&classes_->things[label]);
    }
    start_with(classes_->trained, Scene::drawing);
}

void Visit::teach_it() {
    teaches_ = true;
    things_.clear();
    start_with(Learner::fresh({"first", "second"}, {}), Scene::choosing);
}

void Visit::choose(const KioskThing* thing) {
    if (thing == nullptr) {
        things_.resize(2, nullptr);
    } else if (std::erase(things_, thing) == 0) {
        things_.push_back(thing);
    }
    if (things_.size() == 2) {
        enter(Scene::example);
    }
}

void Visit::begin_drawing() {
    if (scene_ == Scene::guessing) {
        start_motors();
    }
    machine_.finish_teaching();
    if (!takes_drawing() && scene_ != Scene::choosing) {
        enter(gives_examples() ? Scene::example : Scene::drawing);
    }
}

void Visit::finish_drawing() {
    last_drawing_ = machine_.pad().card();
    first_response_ = machine_.response();
    corrects_ = scene_ == Scene::drawing;
    if (corrects_) {
        tested_ = tested_ || !teaches_;
        return enter(first_response_.answer() ? Scene::verdict : Scene::correcting);
    }
    label_ = size_of(examples_) % 2;
    enter(Scene::guessing);
}

void Visit::start_motors() {
    if (!corrects_) {
        examples_.push_back({machine_.pad().card().picture, label_});
        taught_ = taught_ || !gives_examples();
    }
    const bool needed = machine_.learner().needs_correction(first_response_, label_);
    dials_turned_ = 0;
    machine_.teach(label_);
    if (needed) {
        return enter(Scene::learning);
    }
    machine_.finish_teaching();
    finish_learning();
}

void Visit::finish_learning() {
    if (!corrects_) {
        return enter(gives_examples() ? Scene::example : Scene::drawing);
    }
    if (first_response_.answer() == label_) {
        return conclude(Outcome::right);
    }
    conclude(machine_.response().answer() == label_ ? Outcome::corrected : Outcome::stuck);
}

void Visit::conclude(Outcome outcome) {
    outcome_ = outcome;
    enter(Scene::ending);
}

void Visit::advance(RealTime time) {
    // The first run of the motors brings a new picture and a new idea.
    const bool first_motors = scene_ == Scene::learning && (corrects_ || examples_.size() == 1);
    const RealTime time_to_read = first_motors ? 4500ms : 2200ms;
    in_scene_ += time;
    machine_.advance(time);
    if (const Machine& machine = machine_.learner().machine; machine.motors_running()) {
        int turning = 0;
        for (int unit = 0; unit < machine.plugboard().size(); ++unit) {
            turning += std::abs(motor_direction(machine, unit));
        }
        dials_turned_ = std::max(dials_turned_, turning);
    }
    if (machine_.busy() || in_scene_ < time_to_read) {
        return;
    }
    if (scene_ == Scene::guessing) {
        start_motors();
    } else if (scene_ == Scene::learning) {
        enter(Scene::learned);
    } else if (scene_ == Scene::learned) {
        finish_learning();
    }
}

Card Visit::latest_drawing() const {
    if (machine_.has_drawing()) {
        return machine_.pad().card();
    }
    return last_drawing_.value_or(classes_->things.front().icon);
}

} // namespace mark1
