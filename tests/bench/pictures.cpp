// Reading pictures: photos against their clean drawings, a camera's frames, a sheet, a large JPEG,
// and many small PNGs. It runs the mark1 beside it, and GraphicsMagick's `gm`.

#include "photos.hpp"

#include "mark1/files/folders.hpp"
#include "mark1/files/pictures/film.hpp"
#include "mark1/files/pictures/sheet.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"

#include <iomanip>
#include <iostream>

using namespace mark1;
using namespace fixtures;

namespace {

/// The fastest of five runs.
double milliseconds(const std::function<void()>& work) {
    double best = 1e9;
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double, std::milli>(
                                  std::chrono::steady_clock::now() - start)
                                  .count());
    }
    return best;
}

void shell(const std::string& command) {
    if (std::system(command.c_str()) != 0) {
        std::cerr << "Failed: " << command << '\n';
        std::exit(1);
    }
}

double same_answers(const std::vector<std::string>& classes) {
    const auto traced = [&](Part part) {
        auto cards = read_bundled("doodles", part).cards_of(classes);
        for (Card& card : cards) {
            card.picture =
                std::make_shared<const Picture>(Tracing{.pen_radius = 2.5F}.of(*card.picture));
        }
        return cards;
    };
    Learner learner = Learner::fresh(classes, {});
    practise(learner, Deck({}, traced(Part::training)));
    std::vector<Card> cards = traced(Part::test);
    const auto clean = responses(learner.machine, Deck({}, cards).retinas());
    for (int card = 0; card < size_of(cards); ++card) {
        cards[card].picture =
            std::make_shared<const Picture>(find_ink(photo_of(*cards[card].picture, card)));
    }
    const auto photographed = responses(learner.machine, Deck({}, cards).retinas());
    int same = 0;
    for (int card = 0; card < size_of(cards); ++card) {
        same += static_cast<int>(clean[card].answer() == photographed[card].answer());
    }
    return 100.0 * same / size_of(cards);
}

void time_frames() {
    const Picture drawing = drawn(triangle(), 480, 2.5F);
    std::cout << "A 640x480 frame to the retina (target 10 ms):";
    for (const auto& [name, scene] : std::initializer_list<std::pair<const char*, Scene>>{
             {"paper", {}},
             {"in a hand", {.corners = askew, .thumb = true}},
             {"squared, askew", {.corners = askew, .ruling = Ruling::squared}},
             {"ruled, dim", {.ruling = Ruling::ruled, .light = 0.35F, .noise = 6}},
             {"chalk", {.paper = {40, 70, 55}, .pen = {220, 220, 210}}}}) {
        const Raster frame = scene.of(drawing);
        std::cout << ' ' << name << ' '
                  << milliseconds([&] { (void)Camera{}.expose(examine_picture(frame).ink); })
                  << " ms;";
    }
    std::cout << '\n';
}

/// Of the frames of cards that are held still, the share with each card's commonest answer, over
/// ten wirings.
double steady_answers() {
    const CardSet digits = read_bundled("digits", Part::training);
    std::vector<Learner> learners;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        practise(learners.emplace_back(Learner::fresh(digits.classes, {.seed = seed})),
                 Deck({}, digits.cards));
    }
    const std::vector<Card> cards = read_bundled("digits", Part::test).cards;
    constexpr int held = 20;
    constexpr int frames = 20;
    int steady = 0;
    for (int card = 0; card < held; ++card) {
        const Picture page =
            Tracing{{0.25F, 0.25F}, 0.5F, 4}.of(*cards[card * cards.size() / held].picture);
        const Scene scene{.corners = askew, .thumb = true, .light = 0.7F, .noise = 8};
        std::vector<Retina> retinas(frames);
        for (int frame = 0; frame < frames; ++frame) {
            retinas[frame] = Camera{}.expose(find_ink(scene.shaken(frame).of(page))).retina;
        }
        for (const Learner& learner : learners) {
            std::vector<int> counts(digits.classes.size() + 1);
            for (const Response& response : responses(learner.machine, retinas)) {
                ++counts[response.answer().value_or(size_of(digits.classes))];
            }
            steady += std::ranges::max(counts);
        }
    }
    return 100.0 * steady / (held * frames * size_of(learners));
}

void time_sheet() {
    const std::vector<Card> doodles = read_bundled("doodles", Part::test).cards;
    std::vector<Picture> cards;
    for (std::size_t card = 0; card < 100; ++card) {
        cards.push_back(
            Tracing{{0.17F, 0.17F}, 0.66F, 1.5F}.of(*doodles[card * doodles.size() / 100].picture));
    }
    const Scene scene{
        .width = 4000, .height = 3000, .corners = askew, .ruling = Ruling::squared, .rules = 40};
    const Raster photo = scene.of(page_of(cards, 10));
    std::size_t found = 0;
    const double whole = milliseconds([&] { found = cut_sheet(photo).finish().size(); });
    std::chrono::duration<double, std::milli> longest{};
    auto steps = cut_sheet(photo);
    for (bool more = true; more;) {
        const auto start = std::chrono::steady_clock::now();
        more = steps.stepper().step();
        longest = std::max<decltype(longest)>(longest, std::chrono::steady_clock::now() - start);
    }
    std::cout << "12-megapixel sheet of 100 drawings: " << found << " found in " << whole
              << " ms (target 1,000); the longest step " << longest.count() << " ms\n";
}

} // namespace

int main() {
    std::cout << std::fixed << std::setprecision(1)
              << "Same answer for a photo (target 95): circle, square, triangle "
              << same_answers({"circle", "square", "triangle"}) << "%; eight classes "
              << same_answers(read_bundled("doodles", Part::training).classes) << "%\n";
    time_frames();
    std::cout << "Same answer before a shaking camera (target 95): " << steady_answers() << "%\n";
    time_sheet();

    const Scratch scratch;
    const std::string here = "cd '" + scratch / "" + "' && ";
    scratch.write("in.png", png_bytes(photo_of(drawn(triangle(), 3464, 12), 1)));
    shell(here + "gm convert in.png -quality 90 in.jpg");
    const std::string mark1 = (assets_folder() / "../../mark1").string();
    const double ours =
        milliseconds([&] { shell(here + "'" + mark1 + "' show in.jpg > out.txt"); });
    const double theirs =
        milliseconds([&] { shell(here + "gm convert in.jpg -resize 20x20 out.pgm"); });
    std::cout << "12-megapixel JPEG: " << ours << " ms; gm " << theirs << " ms (target: half)\n";

    const std::string small = png_bytes(photo_of(drawn(circle(), 28, 1), 1, 0));
    for (int file = 0; file < 10'000; ++file) {
        scratch.write("set/" + std::to_string(file % 10) + "/" + std::to_string(file) + ".png",
                      small);
    }
    const auto loading = [&](int threads) {
        return milliseconds([&] { read_set(scratch / "set", Part::training, {{threads}}); });
    };
    const double one = loading(1);
    const double two = loading(2);
    std::cout << "10,000 PNGs: " << one << " ms on one thread, " << two
              << " ms on two: " << std::setprecision(2) << one / two << "x (target 1.7)\n";
}
