#include "mark1/files/text.hpp"

#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"

#include <set>

namespace mark1::ui {
namespace {

constexpr int shifts_across = 2 * Distortion::farthest_shift + 1;

/// A short mark for each class: its first letter if no two share one, and otherwise its number.
std::vector<std::string> class_marks(const Canvas& canvas,
                                     const std::vector<std::string>& classes) {
    std::vector<std::string> marks;
    marks.reserve(classes.size());
    for (const auto& name : classes) {
        marks.push_back(
            to_utf8(to_code_points(canvas.translated(verbatim(named(name)))).substr(0, 1)));
    }
    if (std::set(marks.begin(), marks.end()).size() < marks.size()) {
        for (int label = 0; label < size_of(marks); ++label) {
            marks[label] = std::to_string(label + 1);
        }
    }
    return marks;
}

class Map {
public:
    explicit Map(const Scene& scene)
        : scene_(scene), marks_(class_marks(scene.canvas, scene.learner().classes)) {}

    /// The square of the next of the readings' positions.
    void add(Rect area) {
        const auto& [distortion, response] = scene_.readings.positions[areas_.size()];
        areas_.push_back(area);
        distortions_.push_back(distortion);
        heard_.push_back(response);
    }

    void draw_answers() {
        const Pad& pad = scene_.console.pad();

        for (int place = 0; place < size_of(heard_); ++place) {
            scene_.canvas.box(areas_[place], 0, ground(heard_[place]));
        }
        for (int place = 0; place < size_of(heard_); ++place) {
            const auto answer = heard_[place].answer();
            mark(areas_[place], answer, scene_.learner().weak(heard_[place]));
            if (answer) {
                answers_.insert(*answer);
            }
        }
        for (int place = 0; place < size_of(heard_); ++place) {
            if (distortions_[place] == pad.card().distortion) {
                outline(scene_.canvas, areas_[place].inset(-1), 3, theme::white);
            }
        }
    }

    void draw_legend(Rect area) const {
        const int count = std::min(size_of(answers_), 8);
        auto label = answers_.begin();
        for (int place = 0; place < count; ++place, ++label) {
            Rect entry =
                (scene_.canvas.narrow() ? Grid{area, 3, 3, 3} : Grid{area, 4, 2, 4})[place];
            const Rect swatch = entry.cut_left(entry.height, 6);
            scene_.canvas.box(swatch, 0, hue(*label));
            mark(swatch, *label, false);
            scene_.canvas.text(entry, verbatim(scene_.class_name(*label)), theme::body);
        }
    }

    /// A touch in `area` puts the card as the nearest square has it.
    void add_control(const std::string& id, Rect area, Point cursor_step) const {
        const auto choose = [&console = scene_.console, areas = areas_,
                             distortions = distortions_](Point at) {
            const auto distance = [&](Rect square) {
                return std::hypot(square.centre().x - at.x, square.centre().y - at.y);
            };
            console.edit_card().distort(
                distortions[std::ranges::min_element(areas, {}, distance) - areas.begin()]);
        };
        scene_.controls.add({id, area, choose, nullptr, nullptr, cursor_step});
    }

private:
    static Colour hue(int label) { return theme::classes[label % size_of(theme::classes)]; }

    [[nodiscard]] Colour ground(const Response& response) const {
        if (!response.answer()) {
            return theme::board;
        }
        return hue(response.strongest)
            .mixed(theme::well, scene_.learner().weak(response) ? 0.62F : 0);
    }

    void mark(Rect area, std::optional<int> label, bool dim) const {
        // In a narrow window, a letter in so small a square could not be read.
        if (scene_.canvas.narrow() && area.height < 16) {
            return;
        }
        scene_.canvas.text(area, verbatim(label ? marks_[*label] : "?"),
                           theme::key.sized(std::min(14.F, area.height * 0.7F))
                               .in(dim ? theme::chalk : theme::print));
    }

    const Scene& scene_;
    std::vector<std::string> marks_;
    std::vector<Rect> areas_;
    std::vector<Distortion> distortions_;
    std::vector<Response> heard_;
    std::set<int> answers_;
};

} // namespace

void draw_map(const Scene& scene, Rect area) {
    const bool narrow = scene.canvas.narrow();
    area = area.inset(narrow ? theme::gap : theme::padding, theme::gap);
    const Rect legend = area.cut_bottom(narrow ? 63 : 48, 4);
    scene.canvas.text(area.cut_bottom(narrow ? 72 : 38, 4),
                      message("Each square shows its answer with the card in that position. A dim "
                              "square means that it is unsure. Touch a square to try it."),
                      theme::caption);
    const Grid halves{area, 2, 1, theme::padding};
    const auto titled = [&](Rect half, const Message& title) {
        half = Rect::around(half.centre(), half.width,
                            std::min(half.height, half.width + theme::line_height + 4));
        scene.canvas.text(half.cut_top(theme::line_height, 4), title, theme::key);
        return half.fit();
    };
    const Distortion now = scene.console.pad().card().distortion;
    Map map(scene);

    const Grid shifts{titled(halves[0], message("If the card is shifted")), shifts_across,
                      shifts_across, 1};
    for (int place = 0; place < shifts_across * shifts_across; ++place) {
        map.add(shifts[place]);
    }

    const Rect ring = titled(halves[1], message("If the card is turned"));
    const float square = ring.width * 0.082F;
    for (int turns = 0; turns < Distortion::turns_per_circle; ++turns) {

        map.add(Rect::around(towards(ring.centre(), real(turns * Distortion::degrees_per_turn),
                                     (ring.width - square) / 2),
                             square, square));
    }
    const float degrees = real(now.turns * Distortion::degrees_per_turn);
    scene.canvas.line(towards(ring.centre(), degrees, 30),
                      towards(ring.centre(), degrees, ring.width / 2 - square * 1.4F), 2.5F,
                      theme::chalk);
    scene.canvas.text(Rect::around(ring.centre(), 70, 30),
                      formula("{1}°", now.turns * Distortion::degrees_per_turn), theme::big_key);

    map.draw_answers();
    map.draw_legend(legend);
    map.add_control("shift map", shifts.area, shifts.pitch());
    map.add_control("turn map", ring, {square, square});
}

} // namespace mark1::ui
