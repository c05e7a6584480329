#pragma once

#include "mark1/exhibit/kiosk/kiosk_classes.hpp"
#include "mark1/exhibit/kiosk/kiosk_machine.hpp"

#include <functional>

namespace mark1 {

struct KioskKey {
    std::string id;
    Message label;
    std::function<void()> press; ///< None while it cannot be pressed.
    bool lit = false;            ///< It is the next step, or it is chosen.
    const Card* picture = nullptr;
    Message note{};
    bool names_language = false; ///< In place of the label.
};

/// What the visitor is asked just now.
struct Prompt {
    enum class Part : std::uint8_t { none, eye, dials };

    Message caption;
    std::vector<KioskKey> keys{};
    std::vector<KioskKey> pictured{}; ///< The things that it knows, or the one to draw.
    bool shows_pad = true;
    Message story{};
    bool staff_tools = false; ///< In place of the story.
    bool last_key_small = false;
    Part points_at = Part::none;
};

/// One visitor's minute. It holds all that they draw and teach, and is thrown away afterwards.
class Visit {
public:
    enum class Scene : std::uint8_t {
        menu,
        choosing,
        teaching, ///< Drawing one of the six cards.
        watching,
        drawing, ///< Drawing for a verdict.
        verdict,
        correcting,
        relearning,
        outcome
    };

    explicit Visit(const KioskClasses& classes)
        : classes_(&classes), machine_(classes.trained, classes.pad_side) {}

    /// Its keys refer to this visit.
    [[nodiscard]] Prompt prompt();
    void advance(RealTime time);
    void back_to_menu();

    [[nodiscard]] Scene scene() const { return scene_; }
    [[nodiscard]] KioskMachine& kiosk_machine() { return machine_; }
    [[nodiscard]] const KioskMachine& kiosk_machine() const { return machine_; }
    [[nodiscard]] bool takes_drawing() const {
        return scene_ == Scene::teaching || scene_ == Scene::drawing;
    }
    [[nodiscard]] bool moving() const {
        return machine_.moving() || scene_ == Scene::watching || scene_ == Scene::relearning;
    }
    /// The machine's answer, once it has been asked for.
    [[nodiscard]] std::optional<int> verdict() const {
        return scene_ >= Scene::verdict ? machine_.response().answer() : std::nullopt;
    }
    [[nodiscard]] bool tested() const { return tested_; }
    [[nodiscard]] bool taught() const { return taught_; }

private:
    static constexpr int cards_to_teach = 6;

    void enter(Scene scene);
    void start_with(const Learner& learner, Scene scene);
    void choose(const std::string& thing);
    void finish_drawing();
    void conclude(Message outcome);

    [[nodiscard]] Prompt menu();
    [[nodiscard]] Prompt choosing();
    [[nodiscard]] Prompt teaching();
    [[nodiscard]] Prompt verdict_prompt();
    [[nodiscard]] Prompt correcting();
    [[nodiscard]] Prompt outcome();
    [[nodiscard]] std::vector<KioskKey> pad_keys();
    [[nodiscard]] KioskKey thing_key(const std::string& thing) const;
    [[nodiscard]] std::vector<KioskKey> known_things() const;
    [[nodiscard]] Message motors_caption() const;

    const KioskClasses* classes_;
    KioskMachine machine_;
    Scene scene_ = Scene::menu;
    RealTime in_scene_{0};
    bool own_machine_ = false;
    std::vector<std::string> chosen_;
    int cards_taught_ = 0;
    int label_ = 0;
    std::int64_t corrections_before_ = 0;
    Message outcome_;
    bool tested_ = false;
    bool taught_ = false;
};

} // namespace mark1
