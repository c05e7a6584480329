#include "app_driver.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Slices time at random: in each frame it takes no step, or a few, or many.
class ErraticRunner : public SlicedRunner {
public:
    explicit ErraticRunner(std::uint64_t seed) : random_(seed, Stream::dealing) {}

    void run(std::shared_ptr<Work> work, bool likely_short) override {
        SlicedRunner::run(std::move(work), likely_short && random_.below(2) == 0);
    }
    void work_for(std::chrono::nanoseconds /*time*/) override {
        for (int steps = random_.below(1 << random_.below(7)); steps > 0 && step();) {
            --steps;
        }
    }

private:
    Random random_;
};

/// Someone who presses, draws and types at random, while the disk comes and goes.
class RandomUser {
public:
    RandomUser(std::uint64_t seed, TaskRunner& runner)
        : user(ConsoleStart{Session::usual({.a_units = 128})}, {.runner = &runner}),
          random_(seed, Stream::order) {
        save_machine(files_ / "other.json",
                     {Learner::fresh({"x", "y"}, {.a_units = 64}), {card_of(circle(), 1)}});
        files_.write("cards.txt", "up:\n.#.\n###\n\ndown:\n###\n.#.\n");
        files_.write(".not a folder", "");
        std::filesystem::create_directories(files_ / ".autosaves");
        std::filesystem::create_directories(user.state_folder);
        mend_disk();
    }

    void act() {
        const int choice = random_.below(100);
        if (choice < 38) {
            press_any_control();
        } else if (choice < 52 && user.find("pad") != nullptr) {
            user.draw({any_share(), any_share(), any_share()});
        } else if (choice < 66) {
            user.type(std::u32string(1, U"12"[random_.below(2)]));
        } else if (choice < 76) {
            user.type(std::u32string(1, U"3 cenlrktpszzwdf"[random_.below(16)]));
        } else if (choice < 82) {
            user.press(static_cast<ui::Key>(random_.below(static_cast<int>(ui::Key::save) + 1)));
        } else if (choice < 84) {
            disk_works_ ? break_disk() : mend_disk();
        } else {
            user.pass(1ms * random_.below(3000));
        }
        user.pass(1ms * random_.below(40));
        // It may read and write files, but only its own.
        FileDialog& dialog = user.app.console_mode().console_screen().file_dialog();
        if (dialog.step() == FileDialog::Step::picking &&
            !std::filesystem::equivalent(dialog.picker().folder(), files_ / "")) {
            dialog.picker().enter(files_ / "");
        }
    }

    void mend_disk() {
        link_autosaves_to(".autosaves");
        disk_works_ = true;
    }

    /// The cards that the console has, and that the newest autosave lacks.
    int cards_not_on_disk() {
        const auto files = AutosaveFile::all_in(files_ / ".autosaves");
        const auto saved =
            files.empty() ? std::vector<Card>{} : open_machine(files.front().path).cards;
        return static_cast<int>(
            std::ranges::count_if(user.console().session().deck->cards(), [&](const Card& card) {
                return std::ranges::none_of(saved, [&](const Card& other) {
                    return other.label == card.label && *other.picture == *card.picture;
                });
            }));
    }

    AppDriver user;

private:
    /// In one move, since a thread may be saving.
    void link_autosaves_to(const char* name) const {
        std::filesystem::create_symlink(files_ / name, user.state_folder / "link");
        std::filesystem::rename(user.state_folder / "link", user.state_folder / "autosave");
    }

    Point any_share() {
        return Point{ui::real(random_.below(100)), ui::real(random_.below(100))} * 0.01F;
    }

    void break_disk() {
        link_autosaves_to(".not a folder");
        disk_works_ = false;
    }

    void press_any_control() {
        const auto& controls = user.app.controls().all();
        const ui::Control& control = controls[random_.below(size_of(controls))];
        const std::string id = control.id;
        // These lead away from the console, or to work that is too long for a quick test.
        const std::array slow{"lessons",     "laboratory", "language",
                              "set letters", "set digits", "task 7"};
        if (control.enabled && std::ranges::count(slow, id) == 0) {
            user.drag(id, {any_share(), any_share() * 1.3F});
        }
    }

    Random random_;

    Scratch files_;
    bool disk_works_ = true;
};

/// The machine may vary a card when it goes over it, and noise differs at each showing.
bool retina_shows_card(const Console& console, const Machine& machine) {
    const Retina card = console.pad().retina(console.session().deck->camera());
    const int noise =
        console.trial_in_view() ? machine.faults().rates().noise.of(Retina::cells) : 0;
    const auto differing = [&](const Retina& shown) {
        return (machine.faults().sense(shown) ^ machine.retina()).lit_count();
    };
    if (!console.shows_machines_card()) {
        return differing(card) <= 2 * noise;
    }
    // A mirror comes after the operator's distortion, and a bent card is only near to its original.
    if ((console.shows_mirror_image() && console.pad().card().distortion != Distortion{}) ||
        machine.plugboard().size() > Plugboard::historical_units) {
        return machine.retina().blank() == card.blank() || noise > 0 || card.lit_count() < 40;
    }
    const int leeway = console.shows_mirror_image() ? 40 : 0;
    for (int move = 0; move < 9; ++move) {
        const Retina moved = card.shifted(move % 3 - 1, move / 3 - 1);
        if (std::min(differing(moved), differing(moved.bolder())) <= 2 * noise + leeway) {
            return true;
        }
    }
    return false;
}

void require_agreement(AppDriver& user) {
    const Console& console = user.console();
    const Readings readings = Readings::of(console, MiddleView::why);
    const Machine& machine = readings.machine;
    REQUIRE(retina_shows_card(console, machine));

    const Retina retina = machine.retina();
    REQUIRE(std::ranges::equal(machine.activity(), machine.associate({&retina, 1})[0]));
    if (user.find("teach 0") != nullptr) {
        const auto answer = machine.response().answer();
        const std::string name =
            answer ? console.session().learner.classes[*answer] : "I don't know";
        const auto& texts = user.app.texts();
        const auto shown = std::ranges::find(texts, ui::TextRole::answer, &ui::DrawnText::role);
        REQUIRE(shown != texts.end());
        REQUIRE_THAT(shown->words, Catch::Matchers::StartsWith(name));
        REQUIRE(user.shows("It is training on this card") == console.shows_machines_card());
    }
}

} // namespace

TEST_CASE("Under random use, the screen agrees with itself, and no card is lost in silence",
          "[app]") {
    const int seed = GENERATE(range(1, 5));
    ErraticRunner runner(seed);
    RandomUser random(seed, runner);
    AppDriver& user = random.user;
    const Autosave& autosave = user.app.console_mode().autosave();
    const auto warned = [&] { return user.shows("cannot be saved automatically"); };
    int saves_checked = 0;
    for (int action = 0; action < 300; ++action) {
        CAPTURE(seed, action);
        random.act();
        require_agreement(user);
        REQUIRE(warned() == autosave.trouble().has_value());
        // A save takes steps like any work. Now and then it is given the time, with no other
        // action.
        const TrainingQueue& queue = user.console().queue();
        if (action % 20 == 0 && !queue.practising()) {
            user.pass_until([&] { return autosave.up_to_date() || warned(); });
        }
        if (autosave.up_to_date() && !queue.changing() && queue.waiting(Change::Kind::teach) == 0) {
            REQUIRE(random.cards_not_on_disk() == 0);
            ++saves_checked;
        }
    }
    CHECK(saves_checked > 10);
    random.mend_disk();
    user.press(ui::Key::escape);
    user.app.leave();
    user.console().set_speed(Speed::max);
    user.pass_until(
        [&] { return !user.console().queue().changing() && !user.console().queue().teaching(); });
    CHECK_FALSE(autosave.trouble());
    CHECK((random.cards_not_on_disk() == 0 || user.console().queue().practising()));
}

TEST_CASE("The same holds with the desktop's threads", "[threads]") {
    struct AlwaysOnAThread : TaskRunner {
        void run(std::shared_ptr<Work> work, bool /*likely_short*/) override {
            threads.run(std::move(work), false);
        }
        void work_for(std::chrono::nanoseconds time) override { threads.work_for(time); }

        desktop::ThreadRunner threads;
    } runner;
    RandomUser random(GENERATE(11, 12), runner);
    for (int action = 0; action < 200; ++action) {
        random.act();
        require_agreement(random.user);
    }
    random.mend_disk();
    random.user.app.leave();
    CHECK(random.user.app.console_mode().autosave().up_to_date());
}
