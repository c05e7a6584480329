// The camera and learning on MNIST, on one thread, with each kind of vector code that the processor
// has. It needs only the learning layers, so the page's compiler can build it too.

#include "timing.hpp"

#include "mark1/learning/trainer.hpp"

#include <hwy/targets.h>

#include <fstream>
#include <iostream>

using namespace mark1;

namespace {

std::vector<char> bytes_of(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error(path + ": cannot be read");
    }
    return {std::istreambuf_iterator<char>(file), {}};
}

/// The middle of each digit, this many pixels a side.
std::vector<Card> digits(const std::string& folder, int side, int classes) {
    constexpr std::size_t whole = 28;
    const auto pixels = bytes_of(folder + "/train-images-idx3-ubyte");
    const auto labels = bytes_of(folder + "/train-labels-idx1-ubyte");
    const std::size_t margin = (whole - side) / 2;
    std::vector<Card> cards;
    for (std::size_t card = 0; card + 8 < labels.size(); ++card) {
        Picture picture(side, side);
        for (int y = 0; y < side; ++y) {
            std::copy_n(&pixels.at(16 + (card * whole + margin + y) * whole + margin), side,
                        picture.row(y).begin());
        }
        cards.push_back(
            {std::make_shared<const Picture>(std::move(picture)), labels[8 + card] % classes});
    }
    return cards;
}

void time_training(const char* name, const std::vector<Card>& cards, int classes,
                   const Settings& settings, int passes) {
    constexpr int rounds = 5;
    std::vector<double> exposing;
    std::vector<double> learning;
    std::int64_t corrections = 0;
    for (int round = 0; round < rounds; ++round) {
        auto start = std::chrono::steady_clock::now();
        const Deck deck(settings.aids.camera(), cards);
        exposing.push_back(milliseconds_since(start));
        Learner learner = Learner::fresh(std::vector<std::string>(classes), settings);
        Practice practice(passes);
        practice.work_ahead(learner, deck).finish();
        start = std::chrono::steady_clock::now();
        practise(learner, deck, std::move(practice));
        learning.push_back(milliseconds_since(start));
        corrections = learner.corrections;
    }
    std::ranges::sort(exposing);
    std::ranges::sort(learning);
    std::cout << "  " << name << ": camera " << exposing[rounds / 2] << " ms, learning "
              << learning[rounds / 2] << " ms, " << corrections << " corrections\n";
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2) {
        throw std::invalid_argument("usage: bench_one_thread MNIST-FOLDER");
    }
    const std::vector<Card> ten = digits(arguments[1], 28, 10);
    const std::vector<Card> odd_and_even = digits(arguments[1], Retina::side, 2);
    Settings plain;
    plain.make_plain();
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        std::cout << hwy::TargetName(target) << '\n';
        time_training("Ten digits, 40 passes", ten, 10, {}, 40);
        time_training("Odd and even, plain, 10 passes", odd_and_even, 2, plain, 10);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
