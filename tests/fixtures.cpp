#include "fixtures.hpp"

#include "mark1/exhibit/console/narration.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/ui/paint/geometry.hpp"

#include <cstdlib>

namespace mark1::fixtures {
namespace {

using ui::real;

Stroke polygon(Point centre, float radius, int corners) {
    Stroke stroke;
    for (int corner = 0; corner <= corners; ++corner) {
        stroke.push_back(ui::towards(centre, 360 * real(corner) / real(corners), radius));
    }
    return stroke;
}

} // namespace

Stroke circle(Point centre, float radius) {
    return polygon(centre, radius, 20);
}

Stroke triangle(Point centre, float radius) {
    return polygon(centre, radius, 3);
}

Picture drawn(const Stroke& stroke, int side, float pen_radius) {
    Picture picture(side, side);
    for (std::size_t point = 1; point < stroke.size(); ++point) {
        Brush{pen_radius}.stroke(picture, stroke[point - 1] * real(side),
                                 stroke[point] * real(side));
    }
    return picture;
}

Card card_of(const Stroke& stroke, int label) {
    return {std::make_shared<const Picture>(drawn(stroke)), label};
}

void draw(Console& console, const Stroke& stroke) {
    console.press_pen(stroke.front());
    for (const Point point : stroke) {
        console.drag_pen(point);
    }
    console.lift_pen();
}

Picture Tracing::of(const Picture& picture) const {
    constexpr int side = 256;
    Picture traced(side, side);
    const auto inked = [&](int x, int y) {
        return x >= 0 && x < picture.width() && y < picture.height() &&
               picture.row(y)[x] > Picture::full_ink / 2;
    };
    const auto place = [&](int x, int y) {
        return (corner + Point{real(x), real(y)} * (size / real(picture.width()))) * side;
    };
    for (int pixel = 0; pixel < size_of(picture.ink()); ++pixel) {
        const int x = pixel % picture.width();
        const int y = pixel / picture.width();
        for (const auto& [right, down] : {std::pair{0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            // A diagonal beside two straight steps would turn a thin line into a mesh.
            const bool short_cut =
                right != 0 && down != 0 && (inked(x + right, y) || inked(x, y + down));
            if (inked(x, y) && inked(x + right, y + down) && !short_cut) {
                Brush{pen_radius}.stroke(traced, place(x, y), place(x + right, y + down));
            }
        }
    }
    return traced;
}

Retina random_retina(Random& random) {
    Retina retina;
    for (int row = 0; row < Retina::side; ++row) {
        retina.set_row(row, static_cast<std::uint32_t>(random.next()));
    }
    return retina;
}

Deck bundled_deck(std::string_view set, const std::vector<std::string>& classes, Camera camera) {
    return Deck(camera, read_bundled(set, Part::training).cards_of(classes));
}

std::string sentence(const Console& console) {
    return narrate(console, console.machine_in_view()).english();
}

void finish(Laboratory& laboratory, SlicedRunner& runner) {
    while (laboratory.poll()) {
        runner.step();
    }
}

Session session_with(std::vector<std::string> classes, std::vector<Card> cards, Settings settings) {
    return Session::of(Learner::fresh(std::move(classes), settings), std::move(cards),
                       Session::usual().card_source)
        .finish();
}

const Potentiometers& dials(const Console& console) {
    return console.session().learner.machine.dials();
}

void teach(Console& console, const Stroke& stroke, int label) {
    draw(console, stroke);
    console.teach(label);
    settle(console);
}

Console taught_console() {
    Console console(Session::usual());
    teach(console, circle(), 0);
    teach(console, triangle(), 1);
    return console;
}

void settle(Console& console) {
    while (console.busy()) {
        console.queue().runner().work_for(std::chrono::milliseconds{10});
        console.advance(std::chrono::seconds{1});
    }
}

std::optional<std::string> answer_of(const Console& console) {
    const auto answer = console.machine_in_view().response().answer();
    return answer ? std::optional(console.session().learner.classes[*answer]) : std::nullopt;
}

Scratch::Scratch() {
    std::string name =
        (std::filesystem::temp_directory_path() / "mark1 Åsa Ľubica XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("no scratch folder");
    }
    folder_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    write_file(folder_ / name, bytes);
    return *this / name;
}

std::string pgm(const Picture& picture) {
    std::string bytes =
        "P5 " + std::to_string(picture.width()) + ' ' + std::to_string(picture.height()) + " 255\n";
    for (const std::uint8_t ink : picture.ink()) {
        bytes += static_cast<char>(Picture::full_ink - ink);
    }
    return bytes;
}

} // namespace mark1::fixtures
