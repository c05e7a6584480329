#include "mark1/exhibit/documents/sheet_review.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1 {

Steps<SheetReview> SheetReview::of(Raster photo, std::vector<std::string> classes) {
    constexpr int longest_shown = 1400;
    SheetReview review;
    review.classes_ = std::move(classes);
    review.whole_ = {0, 0, photo.width, photo.height};
    review.photo_ = std::make_shared<const Raster>(reduced(photo, longest_shown));
    co_yield ShareDone{};
    Steps<std::vector<Drawing>> cutting = cut_sheet(std::move(photo));
    std::vector<Drawing> drawings = co_await cutting;
    for (Drawing& drawing : drawings) {
        review.rows_ = std::max(review.rows_, drawing.row + 1);
        review.items_.push_back({std::make_shared<const Drawing>(std::move(drawing))});
    }
    review.pick_row(0);
    co_return review;
}

void SheetReview::pick_row(int row) {
    row_ = (row + rows_) % rows_;
    for (Item& item : items_) {
        item.picked = item.drawing->row == row_ && !item.dropped;
    }
    picked_one_by_one_ = false;
}

void SheetReview::pick_all() {
    for (Item& item : items_) {
        item.picked = !item.dropped;
    }
    picked_one_by_one_ = false;
}

void SheetReview::pick(int item) {
    if (!std::exchange(picked_one_by_one_, true)) {
        for (Item& other : items_) {
            other.picked = false;
        }
    }
    items_[item].picked = !items_[item].picked;
    row_ = items_[item].drawing->row;
}

void SheetReview::drop() {
    for (Item& item : items_) {
        if (item.picked) {
            item = {.drawing = item.drawing, .dropped = true};
        }
    }
    pick_next_to_label();
}

void SheetReview::join() {
    const auto first = std::ranges::find_if(items_, &Item::picked);
    if (first == items_.end()) {
        return;
    }
    for (const Item& other : std::span(first + 1, items_.end())) {
        if (other.picked) {
            first->drawing =
                std::make_shared<const Drawing>(joined(*first->drawing, *other.drawing));
        }
    }
    first->dropped = first->picked = false;
    row_ = first->drawing->row;
    std::erase_if(items_, [](const Item& item) { return item.picked; });
    pick_next_to_label();
}

void SheetReview::label(std::string_view name) {
    const std::string wanted = composed(trimmed(name));
    if (wanted.empty() || picked() == 0) {
        return;
    }
    if (!find_name(classes_, wanted)) {
        classes_.push_back(wanted);
    }
    for (Item& item : items_) {
        if (item.picked) {
            item = {item.drawing, find_name(classes_, wanted)};
        }
    }
    pick_next_to_label();
}

void SheetReview::pick_next_to_label() {
    const auto is_left = [](const Item& item) { return !item.label && !item.dropped; };
    auto next = std::ranges::find_if(
        items_, [&](const Item& item) { return is_left(item) && item.drawing->row >= row_; });
    next = next != items_.end() ? next : std::ranges::find_if(items_, is_left);
    pick_row(next != items_.end() ? next->drawing->row : row_);
    for (Item& item : items_) {
        item.picked &= is_left(item);
    }
}

CardSet SheetReview::cards() const {
    CardSet all{classes_, {}};
    std::vector<std::string> used;
    for (const Item& item : items_) {
        if (item.label) {
            all.cards.push_back(item.card());
            if (!find_class(used, classes_[*item.label])) {
                used.push_back(classes_[*item.label]);
            }
        }
    }
    return {used, all.cards_of(used)};
}

int SheetReview::picked() const {
    return static_cast<int>(std::ranges::count_if(items_, &Item::picked));
}

int SheetReview::labelled() const {
    return static_cast<int>(
        std::ranges::count_if(items_, [](const Item& item) { return item.label.has_value(); }));
}

} // namespace mark1
