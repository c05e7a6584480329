#include "mark1/exhibit/pupils/fooling_table.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

Steps<> test_with_pupil(const Classroom& classroom, int pupil, FoolingTable& table) {
    std::set<int> others;
    for (int other = 0; other < table.pupils(); ++other) {
        others.insert(other);
    }
    const std::set<int> alone{others.extract(pupil).value()};
    table.rows[pupil] = co_await classroom.test_machine_of(alone);
    const Tallies of_others = co_await classroom.test_machine_of(others);
    table.rows.back()[pupil] = of_others[pupil];
}

int percent_fooled(const Tally& tally) {
    return static_cast<int>(std::lround(100 * tally.share_fooled()));
}

} // namespace

Steps<FoolingTable> FoolingTable::of(const Classroom& classroom, Threads threads) {
    const int count = size_of(classroom.pupils);
    FoolingTable table{std::vector(count + 1, Tallies(count))};
    const std::function<Steps<>(int)> test = [&](int pupil) {
        return test_with_pupil(classroom, pupil, table);
    };
    co_await each_in_parallel(count, threads, test);
    co_return table;
}

FoolingTable::Square FoolingTable::worst() const {
    const auto badness = [this](Square square) {
        return std::pair{(*this)[square].fooled(), (*this)[square].cards};
    };
    Square found;
    for (int row = 0; row < pupils(); ++row) {
        for (int pupil = 0; pupil < pupils(); ++pupil) {
            found = std::ranges::max(found, Square{row, pupil}, {}, badness);
        }
    }
    return found;
}

std::vector<Message> FoolingTable::findings(const Classroom& classroom) const {
    Tallies by_pupil(pupils());
    for (int row = 0; row < pupils(); ++row) {
        for (int pupil = 0; pupil < pupils(); ++pupil) {
            by_pupil[pupil].add(rows[row][pupil]);
        }
    }
    const Tally alone = sum_of(by_pupil);
    if (alone.cards == 0) {
        return {message("Nobody's machine could be tested, since the pupils did not draw the same "
                        "things. If they gave one thing different names, join those classes.")};
    }
    if (alone.fooled() == 0) {
        return {message("Nobody fooled anybody's machine. Try two things that look more alike.")};
    }
    const int together = percent_fooled(sum_of(rows.back()));
    std::vector<Message> found{
        pupils() == 2
            ? message("A machine taught by one pupil got {1}% of the other's drawings wrong.",
                      percent_fooled(alone))
            : message(
                  "A machine taught by one pupil got {1}% of the others' drawings wrong. Taught "
                  "by everyone else, it got {2}% wrong.",
                  percent_fooled(alone), together)};
    if (together < percent_fooled(alone)) {
        found.push_back(message("More drawings, by more people, made the machine harder to fool."));
    }
    const auto most = std::ranges::max_element(by_pupil, {}, &Tally::share_fooled);
    if (std::ranges::count(by_pupil, most->share_fooled(), &Tally::share_fooled) == 1) {
        found.push_back(message("The drawings by {1} fooled the machines most often.",
                                classroom.pupils[most - by_pupil.begin()].name));
    }
    return found;
}

} // namespace mark1
