// Reading pictures: photos against their clean drawings, a large JPEG, and many small PNGs.
// It runs the mark1 beside it, and GraphicsMagick's `gm`.

#include "photos.hpp"

#include "mark1/files/pictures/film.hpp"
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

} // namespace

int main() {
    std::cout << std::fixed << std::setprecision(1)
              << "Same answer for a photo (target 95): circle, square, triangle "
              << same_answers({"circle", "square", "triangle"}) << "%; eight classes "
              << same_answers(read_bundled("doodles", Part::training).classes) << "%\n";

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
