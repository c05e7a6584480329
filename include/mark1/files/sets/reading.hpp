#pragma once

#include "mark1/files/pictures/ink.hpp"
#include "mark1/support/parallel.hpp"

#include <optional>
#include <string>

namespace mark1 {

enum class Part : std::uint8_t { training, test };

/// How files become cards.
struct Reading {
    Threads threads{};
    Tidying tidying = Tidying::on;
    std::optional<std::string> label{}; ///< The column of a table of pixels, by name or number.
    bool sheets = false;                ///< Each picture is a page of drawings of one class.
};

} // namespace mark1
