#include "mark1/cli/terminal_show.hpp"

#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/exhibit/console/narration.hpp"
#include "mark1/exhibit/console/unseen_test.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <thread>

namespace mark1::cli {
namespace {

using namespace std::chrono_literals;

constexpr int dials_across = 32;
constexpr int columns = 79;

std::string dial_row(const Machine& machine, int row, bool coloured) {
    constexpr std::array arrows{"↙", "←", "↖", "↑", "↗", "→", "↘"};
    std::string text;
    for (int unit = row * dials_across;
         unit < std::min((row + 1) * dials_across, machine.plugboard().size()); ++unit) {
        const char* arrow =
            arrows[std::lround(machine.dials().dial(unit).travel() * Dial::stop_degrees / 45) + 3];
        const bool glows = coloured && fires(machine.activity(), unit);
        text += glows ? std::string("\x1b[1;33m") + arrow + "\x1b[0m" : arrow;
    }
    return text;
}

/// The lines of one picture: always as many, so that the next can be drawn over it.
std::vector<std::string> picture(const Console& console, bool coloured) {
    const Machine machine = console.machine_in_view();
    const auto answer = machine.response().answer();
    std::vector<std::string> lines{"Retina" + std::string(2 * Retina::side - 4, ' ') + "Dials"};
    for (int row = 0; row < Retina::side; ++row) {
        std::string& line = lines.emplace_back();
        for (int column = 0; column < Retina::side; ++column) {
            line += machine.retina().lit(row * Retina::side + column) ? "##" : ". ";
        }
        if (row < Plugboard::historical_units / dials_across) {
            line += "  " + dial_row(machine, row, coloured);
        }
    }
    const std::u32string name =
        to_code_points(answer ? console.session().learner.classes[*answer] : "I don't know");
    lines.back() += "  Answer: " + printable(to_utf8(name.substr(0, Console::longest_name)));
    const std::u32string sentence = to_code_points(printable(narrate(console, machine).english()));
    const std::size_t cut = sentence.size() > columns
                                ? std::min<std::size_t>(sentence.rfind(U' ', columns), columns)
                                : sentence.size();
    lines.push_back(to_utf8(sentence.substr(0, cut)));
    lines.emplace_back(trimmed(to_utf8(sentence.substr(cut, columns))));
    return lines;
}

void draw(const Console& console, std::ostream& out, bool live, bool over_the_last) {
    const auto lines = picture(console, live);
    if (live && over_the_last) {
        out << "\x1b[" << lines.size() << 'A';
    }
    for (const std::string& line : lines) {
        out << line << (live ? "\x1b[K\n" : "\n");
    }
    out.flush();
}

} // namespace

void show_in_terminal(Console& console, std::ostream& out) {
    const bool live = is_terminal(out);
    constexpr RealTime frame = 100ms;
    if (!console.trains_itself()) {
        console.toggle_practice();
    }
    console.advance(1s);
    draw(console, out, live, false);
    for (RealTime shown = 0s; console.busy(); shown += frame) {
        console.set_speed(!live || shown > 15s ? Speed::max
                          : shown > 7s         ? Speed::tenfold
                                               : Speed::normal);
        console.advance(frame);
        if (live) {
            draw(console, out, live, true);
            std::this_thread::sleep_for(frame);
        }
    }
    const std::string outcome = narrate(console, console.machine_in_view()).english();
    console.next_card();
    draw(console, out, live, true);
    out << printable(outcome) << '\n';
    if (const TestResult test = TestResult::of(console.session()).finish(); !test.of_copies) {
        out << "On cards that it has never seen: " << score(test.evaluation) << '\n';
    }
}

} // namespace mark1::cli
