#include "mark1/files/pictures/paper/lines.hpp"

#include "mark1/files/pictures/paper/turned.hpp"
#include "mark1/support/size_of.hpp"

#include <cstdlib>
#include <numeric>

namespace mark1::paper {
namespace {

int quantile_of(std::vector<int> values, int percent) {
    const auto place = values.begin() + (size_of(values) - 1) * percent / 100;
    std::ranges::nth_element(values, place);
    return *place;
}

/// Fills in the profile. Returns whether the line is thin, unbroken and darker than its sides.
bool measure(Line& line, const Levels& levels, int reach) {
    // Its ends are not known well, and may lie off the paper.
    const int end = size_of(line.path) / 8;
    const int stride = 1 + size_of(line.path) / 48;
    const auto levels_at = [&](int offset, int slack) {
        std::vector<int> found;
        found.reserve(line.path.size() / stride + 1);
        for (int at = end; at < size_of(line.path) - end; at += stride) {
            const auto level = [&](int by) {
                return levels(line.first + at, line.path[at] + offset + by);
            };
            found.push_back(std::max({level(-slack), level(0), level(slack)}));
        }
        return found;
    };
    const std::vector<int> middle = levels_at(0, line.slack());
    const int peak = quantile_of(middle, 50);
    if (constexpr int faintest = 7;
        peak < faintest || quantile_of(middle, 15) * 4 < quantile_of(middle, 65)) {
        return false;
    }
    const auto usual = [&](int offset) { return quantile_of(levels_at(offset, 0), 50); };
    int half = 1;
    while (std::max(usual(-half), usual(half)) * 10 > peak * 3) {
        if (++half > reach) {
            return false;
        }
    }
    for (int offset = -half; offset <= half; ++offset) {
        // A stroke may lie along half of it.
        const std::vector<int> found = levels_at(offset, 0);
        line.profile.push_back(std::min(quantile_of(found, 65), quantile_of(middle, 30) * 3 / 2));
    }
    return line.strength() > 0;
}

/// Finds the lines of one direction: it looks for ridges in a few dozen cross-sections, lets those
/// vote for straight lines, and follows each winner from ridge to ridge.
class LineFinder {
public:
    LineFinder(const Darkness& darkness, bool upright)
        : darkness_(darkness), upright_(upright), levels_(turned(darkness.levels, upright)),
          ridges_(std::min(48, levels_.length / 3)),
          reach_(std::max(4, longest_of(darkness.levels) / 64)),
          bin_(std::max(2.0, longest_of(darkness.levels) / 140.0)),
          steepest_(static_cast<int>(levels_.length / bin_ / 1.5) + 1),
          bins_(static_cast<int>((levels_.length + levels_.breadth) / bin_) + 2),
          votes_(static_cast<std::size_t>(2 * steepest_ + 1) * bins_) {
        const int least = 4 + darkness.noise(4);
        for (int section = 0; section < size_of(ridges_); ++section) {
            find_ridges(section, least);
        }
    }

    /// The cells of the vote that might be lines, best first.
    [[nodiscard]] std::vector<int> candidates() const {
        std::vector<int> cells;
        for (int cell = 0; cell < size_of(votes_); ++cell) {
            if (votes_[cell] >= least_votes()) {
                cells.push_back(cell);
            }
        }
        std::ranges::stable_sort(cells, std::greater{}, [&](int cell) { return votes_[cell]; });
        return cells;
    }

    [[nodiscard]] int votes_for(int cell) const { return votes_[cell]; }
    [[nodiscard]] int least_votes() const { return std::max(6, size_of(ridges_) / 6); }

    /// Uses up the ridges of the line, or those that voted for it in vain.
    std::optional<Line> take(int cell) {
        const int tilt = cell / bins_ - steepest_;
        const auto straight = [&](int section) {
            return (cell % bins_ + 0.5) * bin_ - levels_.length / 2.0 + rise(section) * tilt;
        };
        std::vector<Spot> voters;
        for (int section = 0; section < size_of(ridges_); ++section) {
            if (const auto ridge = nearest(section, straight(section), bin_ / 2 + 0.01)) {
                voters.push_back({static_cast<double>(section), *ridge - straight(section)});
            }
        }
        if (voters.empty()) {
            return std::nullopt;
        }
        std::vector<Spot> course = followed(typical_of(voters), straight);
        std::optional<Line> line = line_through(course, straight);
        for (const Spot spot : line ? course : voters) {
            use_up(rounded(spot.x), straight(rounded(spot.x)) + spot.y);
        }
        return line;
    }

private:
    [[nodiscard]] int place_of(int section) const {
        return (2 * section + 1) * levels_.length / (2 * size_of(ridges_));
    }
    /// How far a line rises from the middle to this section, for each step of tilt.
    [[nodiscard]] double rise(int section) const {
        return (place_of(section) - levels_.length / 2.0) / steepest_;
    }

    void find_ridges(int section, int least) {
        const int along = place_of(section);
        const int spread = 1 + reach_ / 12;
        std::vector<int> sums(levels_.breadth + 2 * reach_);
        for (int at = std::max(0, along - spread);
             at <= std::min(levels_.length - 1, along + spread); ++at) {
            for (int across = 0; across < levels_.breadth; ++across) {
                sums[reach_ + across] += levels_.inside(at, across);
            }
        }
        const int needed = least * (2 * spread + 1);
        for (int across = 0; across < levels_.breadth; ++across) {
            const auto here = sums.begin() + reach_ + across;
            const int near = std::max(2, reach_ / 5);
            if (*here < needed || *here <= here[-1] || *here < here[1] ||
                std::max_element(here - near, here + near + 1) != here) {
                continue;
            }
            const int base = std::max(*std::min_element(here - reach_, here),
                                      *std::min_element(here + 1, here + reach_ + 1));
            if (*here - base >= needed) {
                // Halfway between its flanks, since its top may be flat.
                const auto low = [&](int sum) { return 2 * sum < *here + base; };
                const auto after = std::find_if(here, sums.end(), low) - here;
                const auto before = std::find_if(std::reverse_iterator(here), sums.rend(), low) -
                                    std::reverse_iterator(here);
                const double middle = across + static_cast<double>(after - 1 - before) / 2;
                if (ridges_[section].empty() || std::abs(middle - ridges_[section].back()) > 1.5) {
                    ridges_[section].push_back(middle);
                    vote(section, middle, 1);
                }
            }
        }
    }

    void vote(int section, double ridge, int count) {
        const double step = rise(section) / bin_;
        double bin = (ridge + levels_.length / 2.0) / bin_ + step * steepest_;
        for (int row = 0; row < size_of(votes_); row += bins_, bin -= step) {
            std::uint8_t& votes = votes_[row + static_cast<int>(bin)];
            votes = static_cast<std::uint8_t>(votes + count);
        }
    }

    [[nodiscard]] std::optional<double> nearest(int section, double to, double within) const {
        std::optional<double> found;
        for (const double ridge : ridges_[section]) {
            if (std::abs(ridge - to) <= within) {
                within = std::abs(ridge - to);
                found = ridge;
            }
        }
        return found;
    }

    void use_up(int section, double at) {
        if (const auto ridge = nearest(section, at, 0.01)) {
            vote(section, *ridge, -1);
            ridges_[section].erase(std::ranges::find(ridges_[section], *ridge));
        }
    }

    /// One from the middle of the line that agrees with its neighbours.
    static Spot typical_of(std::vector<Spot> voters) {
        const auto first = voters.begin() + std::max(0, size_of(voters) / 2 - 2);
        const auto end = voters.begin() + std::min(size_of(voters), size_of(voters) / 2 + 3);
        std::ranges::sort(first, end, {}, &Spot::y);
        return first[(end - first) / 2];
    }

    /// Each ridge as its section, and its distance from the straight line.
    [[nodiscard]] std::vector<Spot> followed(Spot start, const auto& straight) const {
        const double slack = std::max(1.3, 0.08 * levels_.length / size_of(ridges_));
        std::vector<Spot> course{start};
        for (const int way : {-1, 1}) {
            double offset = start.y;
            double drift = 0;
            int missed = 0;
            for (int section = rounded(start.x) + way;
                 section >= 0 && section < size_of(ridges_) && missed <= size_of(ridges_) / 3;
                 section += way) {
                offset += missed < 2 ? drift : 0;
                const auto ridge = nearest(section, straight(section) + offset,
                                           slack * (1 + std::min(missed, 3) / 3.0));
                missed = ridge ? 0 : missed + 1;
                if (ridge) {
                    course.push_back({static_cast<double>(section), *ridge - straight(section)});
                    drift += (course.back().y - offset) / 4;
                    offset = (offset + 2 * course.back().y) / 3;
                }
            }
        }
        std::ranges::sort(course, {}, &Spot::x);
        return course;
    }

    [[nodiscard]] bool on_paper(Spot spot) const {
        return upright_ ? darkness_.on_paper(rounded(spot.y), rounded(spot.x))
                        : darkness_.on_paper(rounded(spot.x), rounded(spot.y));
    }

    [[nodiscard]] std::optional<Line> line_through(const std::vector<Spot>& course,
                                                   const auto& straight) const {
        if (size_of(course) < least_votes()) {
            return std::nullopt;
        }
        std::vector<Spot> spots;
        for (int at = 0; at < size_of(course); ++at) {
            // A stroke beside the line may have pulled one ridge aside.
            const auto [low, high] = std::minmax(course[std::max(0, at - 1)].y,
                                                 course[std::min(size_of(course) - 1, at + 1)].y);
            const int section = rounded(course[at].x);
            spots.push_back({static_cast<double>(place_of(section)),
                             straight(section) + std::clamp(course[at].y, low, high)});
        }
        Line line{upright_};
        const double slope = (spots.back().y - spots[0].y) / (spots.back().x - spots[0].x);
        const Spot spacing = Spot{1, slope} * (1.0 * levels_.length / size_of(ridges_));
        const auto beyond = [&](Spot end, double way) {
            const bool at_edge = !on_paper(end + spacing * (way * 2.7));
            line.ends_at_edge += static_cast<int>(at_edge);
            return end + spacing * (way * (at_edge ? 2.7 : 1));
        };
        spots.insert(spots.begin(), beyond(spots.front(), -1));
        spots.push_back(beyond(spots.back(), 1));
        line.first = std::max(0, rounded(spots[0].x));
        auto next = spots.begin() + 1;
        for (int along = line.first; along < levels_.length && along < spots.back().x; ++along) {
            next += static_cast<int>(along > next->x);
            const Spot step = *next - next[-1];
            line.path.push_back(rounded(next->y - step.y * (next->x - along) / step.x));
        }
        return measure(line, levels_, reach_) ? std::optional(line) : std::nullopt;
    }

    const Darkness& darkness_;
    bool upright_;
    Levels levels_;
    std::vector<std::vector<double>> ridges_; ///< In each cross-section.
    int reach_;                               ///< No line is twice as wide.
    double bin_;
    int steepest_; ///< The steps of tilt to 45 degrees.
    int bins_;
    std::vector<std::uint8_t> votes_;
};

} // namespace

int Line::slack() const {
    return 1 + size_of(path) / 1200;
}

double Line::width() const {
    const Spot along = chord().along();
    return std::reduce(profile.begin(), profile.end(), 0.0) / strength() *
           std::abs(upright ? along.y : along.x) / along.length();
}

Side Line::chord() const {
    const auto spot = [&](double along, double across) {
        return upright ? Spot{across, along} : Spot{along, across};
    };
    return {spot(first, path.front()), spot(first + size_of(path), path.back())};
}

Steps<std::vector<Line>> find_lines(const Darkness& darkness) {
    std::vector<Line> lines;
    if (constexpr int least = 12;
        std::min(darkness.levels.width(), darkness.levels.height()) < least) {
        co_return lines;
    }
    for (const bool upright : {false, true}) {
        LineFinder finder(darkness, upright);
        const std::vector<int> cells = finder.candidates();
        // A cell that has lost votes to a line waits for those that now have more.
        for (const int times : {4, 2, 1}) {
            for (const int cell : cells) {
                if (finder.votes_for(cell) < times * finder.least_votes()) {
                    continue;
                }
                if (auto line = finder.take(cell)) {
                    lines.push_back(std::move(*line));
                }
            }
            co_yield {};
        }
    }
    co_return lines;
}

std::optional<Line> line_along(const Darkness& darkness, const Side& side, int reach) {
    const bool upright = std::abs(side.along().y) > std::abs(side.along().x);
    const auto turn = [&](Spot spot) { return upright ? Spot{spot.y, spot.x} : spot; };
    const Spot from = turn(side.from);
    const Spot to = turn(side.to);
    const Levels levels = turned(darkness.levels, upright);
    Line line{upright, rounded(std::min(from.x, to.x)) - reach};
    for (int along = line.first; along < std::max(from.x, to.x) + reach; ++along) {
        line.path.push_back(
            rounded(from.y - 0.5 + (to.y - from.y) * (along - from.x) / (to.x - from.x)));
    }
    // The side is that of the hole, so the line's middle is a little to one side.
    double weight = 1;
    double moment = 0;
    for (int offset = -reach; offset <= reach; ++offset) {
        std::vector<int> found;
        for (int at = 0; at < size_of(line.path); at += 1 + size_of(line.path) / 24) {
            found.push_back(levels(line.first + at, line.path[at] + offset));
        }
        const int level = quantile_of(std::move(found), 50);
        weight += level * level;
        moment += level * level * offset;
    }
    for (int& across : line.path) {
        across += rounded(moment / weight);
    }
    return measure(line, levels, reach) ? std::optional(line) : std::nullopt;
}

} // namespace mark1::paper
