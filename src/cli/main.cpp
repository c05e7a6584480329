#include "mark1/cli/commands.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return mark1::cli::run({argv + 1, argv + argc}, {std::cout, std::cerr});
}
