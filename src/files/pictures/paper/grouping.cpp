#include "mark1/files/pictures/paper/grouping.hpp"

#include "mark1/support/size_of.hpp"

#include <numeric>

namespace mark1::paper {
namespace {

int size_of_group(const Group& group) {
    return longest_of(group.box);
}

int strength_of(const Group& group) {
    return std::ranges::max(group.marks, {}, &Mark::area)->strength;
}

/// The median, with long and dark groups counting most, so that specks have little say.
int typical(const std::vector<Group>& groups, const auto& value_of) {
    std::vector<std::pair<int, std::int64_t>> values;
    std::int64_t left = 0;
    for (const Group& group : groups) {
        const std::int64_t strength = strength_of(group);
        values.emplace_back(value_of(group), strength * strength * strength * size_of_group(group));
        left += values.back().second;
    }
    std::ranges::sort(values);
    for (const auto& [value, weight] : values) {
        left -= 2 * weight;
        if (left <= 0) {
            return value;
        }
    }
    return 0;
}

double distance_between(const PhotoBox& one, const PhotoBox& other) {
    return Spot{std::max(0.0, 1.0 * gap_across(one, other)),
                std::max(0.0, 1.0 * gap_down(one, other))}
        .length();
}

/// `usual` is the size of the sheet's drawings, and `clearance` the distance to any third one.
bool belong_together(const PhotoBox& one, const PhotoBox& other, int usual, double clearance) {
    const double larger = std::max(longest_of(one), longest_of(other));
    const double smaller = std::min(longest_of(one), longest_of(other));
    const double gap = distance_between(one, other);
    const double across =
        -gap_across(one, other) / static_cast<double>(std::min(one.width, other.width));
    const double down =
        -gap_down(one, other) / static_cast<double>(std::min(one.height, other.height));
    if (across > 0.5 && down > 0.5) {
        return true;
    }
    const PhotoBox whole = box_round(one, other);
    const bool apart_from_all = gap * 3 < clearance;
    // Two that stand side by side and are equally tall are neighbours in a row, however close.
    const int lower = std::min(one.height, other.height);
    const double higher = std::max(one.height, other.height);
    if (down > 0.6 && ((lower > 0.6 * higher && lower > 0.5 * larger && larger * 4 > usual) ||
                       (lower > 0.45 * higher && lower > 0.65 * usual))) {
        return apart_from_all && gap < 0.2 * larger && whole.width < whole.height;
    }
    const double size = std::min(larger, 2.0 * usual);
    if (longest_of(whole) < 1.15 * usual && smaller * 5 > usual) {
        return gap < (apart_from_all ? 0.6 : 0.3) * std::max(size, 0.8 * usual);
    }
    if (smaller < 0.5 * larger || longest_of(whole) < 1.35 * larger) {
        return gap < (apart_from_all ? 0.6 : 0.3) * size;
    }
    return apart_from_all && gap < 0.3 * size;
}

/// A dot or a short dash, which is no drawing by itself.
bool is_crumb(const Group& group, int usual) {
    const int size = size_of_group(group);
    const Mark& mark = *group.marks[0];
    const bool alone = group.marks.size() == 1;
    const bool dot = alone && longest_of(mark.box) <= 3 * mark.pen_width();
    const bool dash = alone && mark.is_dash();
    constexpr int least_size = 6;
    return size < least_size || size * 10 < usual || (dot && size * 2 < usual) ||
           (dash && size * 6 < usual);
}

/// A border round the page, or a line under its heading.
bool frames_others(const Group& group, const std::vector<Group>& all, int usual) {
    const Mark& mark = *group.marks[0];
    const int reach = mark.is_dash() ? size_of_group(group) : 0;
    const auto is_framed = [&](const Group& other) {
        return size_of_group(other) * 3 > usual * 2 && gap_between(group.box, other.box) < reach;
    };
    return size_of_group(group) > 5 * usual && std::ranges::count_if(all, is_framed) > 6;
}

struct Neighbours {
    double distance;
    int one;
    int other;
};

/// The pairs that are near enough to matter, nearest first. It sorts the groups.
std::vector<Neighbours> neighbours_among(std::vector<Group>& groups, int usual) {
    std::ranges::stable_sort(groups, {}, [](const Group& group) { return group.box.left; });
    std::vector<Neighbours> pairs;
    for (int one = 0; one < size_of(groups); ++one) {
        const PhotoBox& box = groups[one].box;
        const int reach = 2 * std::max(usual, longest_of(box));
        for (int other = one + 1;
             other < size_of(groups) && groups[other].box.left < box.left + box.width + reach;
             ++other) {
            if (gap_down(box, groups[other].box) < reach) {
                pairs.push_back({distance_between(box, groups[other].box), one, other});
            }
        }
    }
    std::ranges::stable_sort(pairs, {}, &Neighbours::distance);
    return pairs;
}

/// Joins the nearest first. Returns whether any were joined.
bool join_once(std::vector<Group>& groups) {
    const int usual = typical(groups, size_of_group);
    const std::vector<Neighbours> pairs = neighbours_among(groups, usual);
    std::vector<std::vector<Neighbours>> nearest(groups.size());
    std::vector<int> sizes(groups.size());
    std::ranges::transform(groups, sizes.begin(), size_of_group);
    for (const auto& [distance, one, other] : pairs) {
        nearest[one].push_back({distance, one, other});
        nearest[other].push_back({distance, other, one});
    }
    // The distance to the nearest third one that is of the pair's own order of size.
    const auto clearance = [&](int from, int partner) {
        const auto third = std::ranges::find_if(nearest[from], [&](const Neighbours& pair) {
            return pair.other != partner &&
                   sizes[pair.other] * 2 > std::max(sizes[from], sizes[partner]);
        });
        return third == nearest[from].end() ? 2.0 * usual : third->distance;
    };
    for (const auto& [distance, one, other] : pairs) {
        Group& first = groups[one];
        Group& second = groups[other];
        if (first.marks.empty() || second.marks.empty() ||
            !belong_together(first.box, second.box, usual,
                             std::min(clearance(one, other), clearance(other, one)))) {
            continue;
        }
        // Specks that follow one another must not grow into something that swallows the page.
        const int longest_mark = std::max(first.longest_mark, second.longest_mark);
        if (longest_of(box_round(first.box, second.box)) >
            std::max(3.2 * longest_mark, 1.3 * usual)) {
            continue;
        }
        const bool first_stays = size_of_group(first) >= size_of_group(second);
        Group& kept = first_stays ? first : second;
        Group& gone = first_stays ? second : first;
        kept.box = box_round(kept.box, gone.box);
        kept.longest_mark = longest_mark;
        kept.marks.insert(kept.marks.end(), gone.marks.begin(), gone.marks.end());
        gone.marks.clear();
    }
    return std::erase_if(groups, [](const Group& group) { return group.marks.empty(); }) > 0;
}

Spot middle_of(const Group& group) {
    return {group.box.left + group.box.width / 2.0, group.box.top + group.box.height / 2.0};
}

/// The median slope from each drawing to its neighbour on the right.
double slope_of_rows(const std::vector<Group>& groups) {
    std::vector<double> slopes;
    for (const Group& group : groups) {
        std::optional<Spot> nearest;
        for (const Group& other : groups) {
            const Spot step = middle_of(other) - middle_of(group);
            if (std::abs(step.y) < 0.5 * step.x &&
                (!nearest || step.dot(step) < nearest->dot(*nearest))) {
                nearest = step;
            }
        }
        if (nearest) {
            slopes.push_back(nearest->y / nearest->x);
        }
    }
    std::ranges::sort(slopes);
    // Drawings that are strewn about agree on no slope.
    const std::size_t count = slopes.size();
    return count >= 4 && slopes[count * 3 / 4] - slopes[count / 4] < 0.25 ? slopes[count / 2] : 0;
}

} // namespace

Steps<std::vector<Group>> group_marks(const Page& page) {
    std::vector<Group> groups;
    for (const Mark& mark : page.marks) {
        const PhotoBox box = page.flattening.box_on_paper(mark);
        groups.push_back({{&mark}, box, longest_of(box)});
        co_yield {};
    }
    // Crumbs would make stepping stones from one drawing to the next.
    const int pen = typical(groups, [](const Group& group) { return group.marks[0]->pen_width(); });
    const int strength = typical(groups, strength_of);
    const int stroke = typical(groups, size_of_group);
    const std::vector<Group> all = groups;
    std::erase_if(groups, [&](const Group& group) {
        const Mark& mark = *group.marks[0];
        const bool faint = mark.strength * 5 < strength * 3;
        // What is faint and very long is a crease, or the edge of something.
        return (is_crumb(group, stroke) && (faint || mark.area * 4 < pen * pen * 3)) ||
               (faint && size_of_group(group) > 3 * stroke) || frames_others(group, all, stroke);
    });
    while (join_once(groups)) {
        co_yield {};
    }
    const int usual = typical(groups, size_of_group);
    std::erase_if(groups, [&](const Group& group) { return is_crumb(group, usual); });
    co_return groups;
}

void put_in_reading_order(std::vector<Group>& groups) {
    struct Row {
        double level; ///< Near its right end so far.
        double height;
        double levels = 0;
        std::vector<Group> groups{};
    };
    const double slope = slope_of_rows(groups);
    std::ranges::stable_sort(groups, {}, [](const Group& group) { return middle_of(group).x; });
    std::vector<Row> rows;
    for (Group& group : groups) {
        const double level = middle_of(group).y - slope * middle_of(group).x;
        const double height = longest_of(group.box);
        auto row = std::ranges::min_element(
            rows, {}, [&](const Row& one) { return std::abs(one.level - level); });
        if (row == rows.end() || std::abs(row->level - level) > 0.4 * (row->height + height) ||
            gap_across(row->groups.back().box, group.box) * -2 >
                std::min(group.box.width, row->groups.back().box.width)) {
            row = rows.insert(rows.end(), Row{level, height});
        }
        row->level = (row->level + level) / 2;
        row->height = (row->height + height) / 2;
        row->levels += level;
        row->groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(rows, {},
                             [](const Row& row) { return row.levels / size_of(row.groups); });
    groups.clear();
    for (int number = 0; number < size_of(rows); ++number) {
        for (Group& group : rows[number].groups) {
            group.row = number;
            groups.push_back(std::move(group));
        }
    }
}

} // namespace mark1::paper
