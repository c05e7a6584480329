#pragma once

#include "mark1/files/pictures/paper/image_operations.hpp"
#include "mark1/files/pictures/paper/marks.hpp"

namespace mark1::paper {

/// How the paper would look from straight above, turned no more than it takes to square it up.
class Flattening {
public:
    /// Leaves a photo of this size as it is.
    Flattening(int width, int height) : size_{0, 0, width, height} {}
    /// Undoes the perspective of a rectangle with these corners.
    Flattening(Corners corners, int width, int height);
    /// Turns the photo square to these lines, if they agree.
    Flattening(const std::vector<Side>& lines, int width, int height);

    [[nodiscard]] const PhotoBox& whole() const { return size_; }
    [[nodiscard]] PhotoBox box_on_paper(const Mark& mark) const;
    /// The marks, on this part of the paper.
    [[nodiscard]] Picture ink_of(const std::vector<const Mark*>& marks, const PhotoBox& part) const;

private:
    struct Maps {
        Projection to_paper;
        Projection to_photo;
    };
    void lay_flat(const Corners& corners, double width, double height);

    PhotoBox size_;
    std::optional<Maps> maps_;
};

} // namespace mark1::paper
