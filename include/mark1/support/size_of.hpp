#pragma once

#include <iterator>

namespace mark1 {

/// Cards, cells, classes and units are all counted in `int`.
template <typename Container>
constexpr int size_of(const Container& container) {
    return static_cast<int>(std::size(container));
}

} // namespace mark1
