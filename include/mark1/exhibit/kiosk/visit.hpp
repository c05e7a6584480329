#pragma once

#include "mark1/exhibit/kiosk/kiosk_classes.hpp"
#include "mark1/exhibit/kiosk/kiosk_machine.hpp"
#include "mark1/exhibit/kiosk/prompt.hpp"

namespace mark1 {

/// One visitor's minute. It holds all that they draw and teach, and is thrown away afterwards.
class Visit {
public:
    enum class Scene : std::uint8_t {
        choosing, ///< The two things to teach.
        example,  ///< Drawing one of them.
        guessing, ///< The machine's answer, before it is taught.
        learning, ///< The motors run.
        learned,  ///< Its answer after that.
        drawing,  ///< Drawing for a verdict.
        verdict,
        correcting, ///< Saying what it was.
        ending
    };

    static constexpr int examples_to_teach = 4;

    /// It starts with a test of the machine that knows some things already.
    Visit(const KioskClasses& classes, RealTime glide);

    /// Tests the machine that the visitor has taught, if there is one.
    void test_it();
    void teach_it();
    /// Whatever was going on makes way for the next drawing.
    void begin_drawing();
    /// Its keys refer to this visit.
    [[nodiscard]] Prompt prompt(const std::string& language);
    void advance(RealTime time);

    [[nodiscard]] Scene scene() const { return scene_; }
    [[nodiscard]] KioskMachine& kiosk_machine() { return machine_; }
    [[nodiscard]] const KioskMachine& kiosk_machine() const { return machine_; }
    [[nodiscard]] bool takes_drawing() const {
        return scene_ == Scene::example || scene_ == Scene::drawing;
    }
    [[nodiscard]] bool moving() const {
        return machine_.moving() || (scene_ >= Scene::guessing && scene_ <= Scene::learned);
    }
    /// For each class of its machine.
    [[nodiscard]] std::vector<Argument> names(const std::string& language) const;
    /// What is on the pad, or else the last drawing, or else one that the machine knows.
    [[nodiscard]] Card latest_drawing() const;
    [[nodiscard]] bool has_drawn() const { return machine_.inked() || last_drawing_; }
    [[nodiscard]] bool teaches() const { return teaches_; }
    [[nodiscard]] bool gives_examples() const {
        return teaches_ && size_of(examples_) < examples_to_teach;
    }
    /// Not while the visitor's own machine is half taught.
    [[nodiscard]] bool can_test() const { return examples_.empty() || !gives_examples(); }
    [[nodiscard]] bool tested() const { return tested_; }
    [[nodiscard]] bool taught() const { return taught_; }

private:
    enum class Outcome : std::uint8_t { right, corrected, stuck, unknown_thing };

    void enter(Scene scene);
    void start_with(const Learner& learner, Scene scene);
    void try_trained_machine();
    void choose(const KioskThing* thing);
    void finish_drawing();
    void start_motors();
    void finish_learning();
    void conclude(Outcome outcome);

    [[nodiscard]] Argument name_of(int label, const std::string& language) const;
    [[nodiscard]] std::vector<ThingInView> things_in_view(const std::string& language) const;
    [[nodiscard]] Message drawing_caption(const std::string& language) const;
    [[nodiscard]] Message answer_caption(const std::string& language) const;
    [[nodiscard]] std::vector<KioskKey> drawing_keys(const std::string& language);
    [[nodiscard]] Prompt choosing(const std::string& language);
    [[nodiscard]] Prompt ending(const std::string& language);

    const KioskClasses* classes_;
    RealTime glide_;
    KioskMachine machine_;
    Scene scene_ = Scene::drawing;
    RealTime in_scene_{0};
    bool teaches_ = false;
    std::vector<const KioskThing*> things_; ///< One for each class. Null for a visitor's own.
    std::vector<Card> examples_;
    std::optional<Card> last_drawing_;
    int label_ = 0;           ///< What the drawing on the pad is.
    bool corrects_ = false;   ///< The motors run after a verdict, and not for an example.
    Response first_response_; ///< To that drawing.
    int dials_turned_ = 0;
    Outcome outcome_ = Outcome::right;
    bool tested_ = false;
    bool taught_ = false;
};

} // namespace mark1
