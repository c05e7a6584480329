// Times mlpack's perceptron on the A-unit states that peers.py has written, and prints seconds.
// peers.py compiles it, since nothing else needs mlpack.

#if __has_include(<mlpack.hpp>)

#include <mlpack/methods/perceptron.hpp>

#include <chrono>
#include <iostream>

int main(int count, char** words) {
    if (count != 5) {
        std::cerr << "Usage: mlpack_peer STATES LABELS UNITS PASSES\n";
        return 2;
    }
    arma::fmat states;
    arma::Mat<std::size_t> column;
    if (!states.load(words[1], arma::raw_binary) || !column.load(words[2], arma::raw_binary)) {
        return 1;
    }
    const arma::Row<std::size_t> labels = column.t();
    states.reshape(std::stoul(words[3]), labels.n_elem);

    const auto start = std::chrono::steady_clock::now();
    const mlpack::Perceptron<mlpack::SimpleWeightUpdate, mlpack::ZeroInitialization, arma::fmat>
        perceptron(states, labels, 2, std::stoul(words[4]));
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()
              << '\n';
    return perceptron.Weights().is_zero() ? 1 : 0;
}

#endif
