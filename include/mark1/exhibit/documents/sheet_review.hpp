#pragma once

#include "mark1/files/pictures/sheet.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// The drawings that were found on a photo of a page, while the user drops, joins and labels them.
/// Each of those acts on the ones that are picked, which start as the first row.
class SheetReview {
public:
    struct Item {
        std::shared_ptr<const Drawing> drawing;
        std::optional<int> label{}; ///< A place in `classes`.
        bool dropped = false;
        bool picked = false;

        [[nodiscard]] Card card() const { return {{drawing, &drawing->ink}, label.value_or(0)}; }
    };

    /// `classes` are the names on offer.
    static Steps<SheetReview> of(Raster photo, std::vector<std::string> classes);

    /// It wraps round.
    void pick_row(int row);
    void pick_all();
    /// The first after a row or all were picked stands alone. Later ones are added or taken away.
    void pick(int item);

    void drop();
    void join();
    /// A new name becomes a class. Then the next row with anything left to label is picked.
    void label(std::string_view name);

    /// The labelled drawings, and only their classes.
    [[nodiscard]] CardSet cards() const;

    /// Reduced for the screen.
    [[nodiscard]] const std::shared_ptr<const Raster>& photo() const { return photo_; }
    /// The whole photo, in the units of the drawings' boxes.
    [[nodiscard]] PhotoBox whole() const { return whole_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] const std::vector<std::string>& classes() const { return classes_; }
    [[nodiscard]] int row() const { return row_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int picked() const;
    [[nodiscard]] int labelled() const;

private:
    void pick_next_to_label();

    std::shared_ptr<const Raster> photo_;
    PhotoBox whole_;
    std::vector<Item> items_;
    std::vector<std::string> classes_;
    int row_ = 0;
    int rows_ = 1;
    bool picked_one_by_one_ = false;
};

} // namespace mark1
