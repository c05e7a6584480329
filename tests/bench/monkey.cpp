// How long frames take while a monkey changes a very large machine, how soon Stop is obeyed, and
// what Undo costs. It needs no display.
//   build/bench_monkey MNIST-FOLDER

#include "app_driver.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"
#include "mark1/support/platform.hpp"
#include "timing.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>

using namespace mark1;
using namespace std::chrono_literals;
using std::chrono::steady_clock;

namespace {

double resident_megabytes() {
    return_freed_memory();
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * 4096 / 1e6;
}

/// The whole program at 1920x1080 and 60 frames a second, with the desktop's threads.
class PacedUser {
public:
    explicit PacedUser(Session session)
        : user(ConsoleStart{std::move(session)}, {.size = {1920, 1080}, .runner = &runner_}) {
        user.frame();
    }

    /// The action counts as part of the frame.
    void frame(const std::function<void()>& action = [] {}) {
        const auto start = steady_clock::now();
        action();
        user.frame(start - std::exchange(last_frame_, start));
        frame_times.push_back(milliseconds_since(start));
        std::this_thread::sleep_until(start + 16ms);
    }
    void press(const std::string& control) {
        frame([&] {
            if (user.find(control) != nullptr) {
                user.press(control);
            }
        });
    }
    double wait_until(const std::function<bool()>& done) {
        const auto start = steady_clock::now();
        while (!done()) {
            frame();
        }
        return milliseconds_since(start);
    }
    void wait(RealTime time) {
        wait_until([end = steady_clock::now() + time] { return steady_clock::now() >= end; });
    }

    std::vector<double> frame_times;

private:
    desktop::ThreadRunner runner_;
    steady_clock::time_point last_frame_ = steady_clock::now();

public:
    fixtures::AppDriver user;
};

void measure_undo(const CardSet& digits) {
    PacedUser paced(fixtures::session_with(digits.classes, digits.cards));
    fixtures::AppDriver& user = paced.user;
    user.press("max");
    const auto teach = [&](int card) {
        user.draw(fixtures::circle({0.5F, 0.5F}, 0.1F + ui::real(card) / 200));
        user.press("teach 0");
        paced.wait_until([&] { return !user.console().busy(); });
    };
    const auto at_rest = [&] {
        paced.wait_until([&] { return user.app.console_mode().autosave().up_to_date(); });
        paced.wait(500ms);
        return resident_megabytes();
    };
    const double before = at_rest();
    for (int card = 0; card < UndoHistory::most_steps; ++card) {
        teach(card);
    }
    const double grown = at_rest() - before;
    // The new cards would be there with no Undo too.
    const double pictures = UndoHistory::most_steps * Pad::side * Pad::side / 1e6;
    std::cout << "Teaching 64 drawings: " << grown - pictures << " MB more (target 30), beside "
              << pictures << " MB of their own pictures\n";
    const double taught = at_rest();
    for (int card = 0; card < UndoHistory::most_steps; ++card) {
        user.console().change(
            changes::remove_card(user.console().session().deck->cards()[card * 900L]));
    }
    paced.wait_until([&] { return !user.console().busy(); });
    std::cout << "64 steps that each removed a card: " << at_rest() - taught
              << " MB more (target 30)\n";
}

void act_at_random(PacedUser& paced, Random& random, const std::array<Path, 2>& files) {
    fixtures::AppDriver& user = paced.user;
    ui::ConsoleScreen& screen = user.app.console_mode().console_screen();
    const auto press_in_tab = [&](ui::View::Tab tab, const std::vector<std::string>& keys) {
        screen.view().drawer_open = true;
        screen.view().tab = tab;
        paced.press(keys[random.below(size_of(keys))]);
    };
    switch (random.below(10)) {
    case 0:
        return press_in_tab(ui::View::Tab::wiring,
                            {"threshold up", "threshold down", "patch up", "patch down",
                             "excitatory up", "excitatory down"});
    case 1:
        return press_in_tab(ui::View::Tab::aids,
                            {"aid even-strokes", "aid dead-zone", "aid shifts", "framing"});
    case 2:
        return press_in_tab(ui::View::Tab::faults, {"noise up", "pulled-units up", "repair"});
    case 3:
        return press_in_tab(ui::View::Tab::rules,
                            {"replug", "system up", "system down", "coding up", "coding down"});
    case 4:
        screen.view().show(MiddleView::cards);
        return paced.press("remove card " + std::to_string(random.below(6)));
    case 5:
        return paced.press("undo");
    case 6:
        paced.frame([&] {
            screen.file_dialog().read(random.below(2) == 0 ? Input::machine : Input::set,
                                      files[random.below(3) / 2]);
        });
        paced.wait_until([&] { return screen.file_dialog().step() != FileDialog::Step::working; });
        return screen.file_dialog().close();
    case 7:
        paced.frame([&] {
            user.draw(fixtures::circle({0.5F, 0.5F}, 0.1F + ui::real(random.below(60)) / 200));
        });
        return paced.press("teach " + std::to_string(random.below(10)));
    case 8:
        screen.view().show(static_cast<MiddleView>(random.below(4)));
        return paced.press("next card");
    default:
        return paced.press("train itself");
    }
}

void run_monkey(const CardSet& digits) {
    const fixtures::Scratch scratch;
    const Session large = fixtures::session_with(digits.classes, digits.cards, {.a_units = 65'536});
    const std::array<Path, 2> files{scratch / "large.json", scratch / "other.json"};
    save_machine(files[0], large.saved());
    save_machine(files[1],
                 {Learner::fresh(digits.classes, {.seed = 2, .a_units = 65'536}), digits.cards});

    PacedUser paced(large);
    const Console& console = paced.user.console();
    Random random(1, Stream::order);
    double slowest_stop = 0;
    int stops = 0;
    for (int action = 0; action < 120; ++action) {
        act_at_random(paced, random, files);
        paced.wait(1ms * random.below(1200));
        if (console.trains_itself() && random.below(3) == 0) {
            const auto start = steady_clock::now();
            paced.press("Stop");
            paced.wait_until([&] { return !console.trains_itself(); });
            slowest_stop = std::max(slowest_stop, milliseconds_since(start));
            ++stops;
        }
    }
    std::vector<double>& times = paced.frame_times;
    std::ranges::sort(times);
    std::cout << times.size() << " frames: median " << times[times.size() / 2] << " ms, 99% within "
              << times[times.size() * 99 / 100] << " ms, the longest " << times.back()
              << " ms (target 100)\n"
              << "The slowest of " << stops << " presses of Stop: " << slowest_stop
              << " ms (target 2000)\n";
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: bench_monkey MNIST-FOLDER\n";
        return 2;
    }
    std::cout << std::unitbuf << std::fixed << std::setprecision(1);
    const CardSet digits =
        read_set(std::string(argv[1]) + "/train-images-idx3-ubyte", Part::training);
    measure_undo(digits);
    run_monkey(digits);
}
