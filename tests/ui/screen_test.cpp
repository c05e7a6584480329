#include "fixtures.hpp"

#include "mark1/files/text.hpp"
#include "mark1/ui/console/screen.hpp"
#include "mark1/ui/renderer.hpp"

#include "mark1/ui/studio.hpp"

#include <Magick++.h>
#include <SFML/Graphics/Image.hpp>
#include <catch2/catch.hpp>

#include <set>

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct Stage {
    explicit Stage(PixelSize window) : size(window) {}
    PixelSize size;
    Console console = Console(Bench::usual());
    Typesetter typesetter{};
    Catalogue catalogue{};
    Canvas canvas{typesetter, catalogue};
    Preferences preferences{};
    ConsoleScreen screen{console, preferences};

    void draw() {
        canvas.begin(size);
        screen.draw(canvas);
    }

    /// One thing that a person might do, however senseless.
    void fidget(Random& random) {
        const auto share = [&] {
            return Point{real(random.below(100)), real(random.below(100))} * 0.01F;
        };
        const auto& controls = screen.controls().all();
        const Rect area = controls[random.below(size_of(controls))].area;
        const int choice = random.below(10);
        if (choice < 5) {
            screen.press(area.at(share()));
            draw();
            screen.controls().move(area.at(share() * 1.3F));
            screen.controls().release();
        } else if (choice < 7) {
            screen.type(U"123 cenlrktpszwdé"[random.below(17)]);
        } else if (choice < 8) {
            screen.press(static_cast<Key>(random.below(static_cast<int>(Key::undo) + 1)));
        } else {
            console.advance(RealTime{1ms} * random.below(1500));
        }
        // It must not write files.
        screen.desk().close();
        draw();
    }

    void check_layout() {
        draw();
        CHECK(listed(canvas.shortened()).empty());
        std::vector<std::pair<Rect, std::string>> texts;
        for (const Shape& shape : canvas.shapes_in_front()) {
            if (const auto* text = std::get_if<TextShape>(&shape.form)) {
                texts.emplace_back(shape.bounds.inset(real(text->size) / 2),
                                   to_utf8(text->letters));
            }
        }
        for (auto one = texts.begin(); one != texts.end(); ++one) {
            const auto other = std::find_if(texts.begin(), one, [&](const auto& text) {
                return text.first.overlaps(one->first);
            });
            if (other != one ||
                !Rect{0, 0, real(size.width), real(size.height)}.covers(one->first)) {
                FAIL_CHECK("“" << one->second << "” is off the screen, or overlaps “"
                               << other->second << "”");
            }
        }
    }
};

std::vector<std::uint8_t> pixels_of(const Renderer& renderer) {
    const sf::Image image = renderer.picture().copyToImage();
    return {image.getPixelsPtr(),
            image.getPixelsPtr() + std::size_t{4} * image.getSize().x * image.getSize().y};
}

} // namespace

TEST_CASE("No text is cut short, overlaps or leaves the screen, in any view at any size", "[ui]") {
    Stage stage{GENERATE(PixelSize{1024, 768}, PixelSize{1920, 1080}, PixelSize{3840, 2160})};
    const std::string set = GENERATE("", "doodles", "letters");
    CAPTURE(stage.size.width, set);
    stage.check_layout();
    if (!set.empty()) {
        stage.console.choose_set(Shelf::bundled(set));
    }
    stage.console.toggle_practice();
    stage.console.advance(30s);
    View& view = stage.screen.view();
    for (int place = 0; place < 6; ++place) {
        view.drawer_open = true;
        view.tab = static_cast<View::Tab>(place);
        view.show(static_cast<View::Bay>(place % 5));
        stage.check_layout();
    }
    view.inspect(300, {});
    stage.check_layout();
    view.inspect({}, 210);
    stage.check_layout();
    view.help = true;
    stage.check_layout();
    view.help = false;
    stage.screen.desk().open_menu();
    stage.check_layout();
}

TEST_CASE("The console is exported as a picture, and its training as a film", "[ui]") {
    const Console console(Bench(Learner::fresh({"o", "v"}, {}),
                                {card_of(circle(), 0), card_of(triangle(), 1)},
                                Bench::usual().shelf));
    const std::string png = render_output(Output::panel, console, open_studio("en"));
    CHECK(Magick::Image(Magick::Blob(png.data(), png.size())).columns() == 1920);

    const std::string gif = render_output(Output::film, console, open_studio("en"));
    std::vector<Magick::Image> frames;
    Magick::readImages(&frames, Magick::Blob(gif.data(), gif.size()));
    REQUIRE(frames.size() > 30);
    CHECK(frames[5].signature() != frames[10].signature());
}

TEST_CASE("Tab reaches every key", "[ui]") {
    Stage stage({1920, 1080});
    stage.screen.type(U'd');
    stage.draw();
    std::set<std::string> reached;
    for (std::size_t press = 0; press < stage.screen.controls().all().size(); ++press) {
        stage.screen.press(Key::tab);
        stage.draw();
        reached.insert(stage.screen.controls().focused()->id);
    }
    CHECK(reached.size() == stage.screen.controls().all().size());
}

TEST_CASE("Redrawing only what changed gives the picture that drawing it all does", "[ui]") {
    Stage stage({1024, 768});
    Renderer gradual(stage.typesetter);
    Random random(2, Stream::order);
    stage.draw();
    for (int step = 0; step < 40; ++step) {
        stage.fidget(random);
        gradual.update(stage.canvas.shapes(), stage.size);
    }
    stage.draw();
    CHECK_FALSE(gradual.update(stage.canvas.shapes(), stage.size));

    Renderer at_once(stage.typesetter);
    at_once.update(stage.canvas.shapes(), stage.size);
    // Clipping may round the faint edge of a triangle another way.
    const auto alike = [](int one, int other) { return std::abs(one - other) < 32; };
    CHECK(std::ranges::equal(pixels_of(gradual), pixels_of(at_once), alike));
}

TEST_CASE("No run of presses and keys breaks the console", "[ui]") {
    Stage stage({1024, 768});
    Random random(GENERATE(1, 2, 3), Stream::order);
    stage.draw();
    for (int step = 0; step < 500; ++step) {
        stage.fidget(random);
    }
    stage.screen.controls().release();
    stage.console.set_speed(Speed::max);
    settle(stage.console);
    CHECK(stage.console.job() == nullptr);
    CHECK(stage.console.presses_waiting() == 0);
    while (stage.console.can_undo()) {
        stage.console.undo();
    }
    for (const Card& card : stage.console.bench().deck.cards()) {
        REQUIRE(card.label < size_of(stage.console.bench().learner.classes));
    }
}
