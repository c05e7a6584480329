#pragma once

#include "fixtures.hpp"

#include "mark1/files/sets/pattern_writing.hpp"

namespace mark1::fixtures {

/// A file of cards with two circles under the first name, and two triangles under the second. No
/// two pupils draw them quite alike.
inline std::string pupils_file(int number, const std::string& name,
                               std::vector<std::string> classes = {"ring", "tent"}) {
    CardSet set{std::move(classes), {}};
    for (const float size : {0.2F, 0.3F}) {
        const int side = 40 + number;
        for (const int label : {0, 1}) {
            const Stroke stroke = (label == 0 ? circle : triangle)({0.5F, 0.5F}, size);
            set.cards.push_back({std::make_shared<const Picture>(drawn(stroke, side, 1.2F)),
                                 label,
                                 {},
                                 Author(name)});
        }
    }
    return patterns_text(set).finish();
}

/// Anna and Bo agree. Cy calls a circle a tent and a triangle a ring, and Dan has a word of his
/// own.
inline std::string small_class(const Scratch& scratch) {
    scratch.write("class/1.txt", pupils_file(0, "Anna"));
    scratch.write("class/Bo.txt", pupils_file(1, ""));
    scratch.write("class/3.txt", pupils_file(2, "Cy", {"tent", "ring"}));
    scratch.write("class/4.txt", pupils_file(3, "Dan", {"hoop", "tent"}));
    return scratch / "class";
}

} // namespace mark1::fixtures
