#include "mark1/ui/screens/lessons/figures.hpp"

#include <numeric>

namespace mark1::ui {
namespace {

/// The ratio of width to height that suits a figure.
struct BestShape {
    bool narrow;

    float operator()(const Plot& /*plot*/) const { return narrow ? 1.45F : 1.2F; }
    float operator()(const PerceptronDiagram& diagram) const {
        if (diagram.inputs.empty()) {
            return narrow ? 1.9F : 1.25F;
        }
        return diagram.inputs.size() > 2 && narrow ? 1.7F : 2.1F;
    }
    float operator()(const Gallery& gallery) const {
        const int places = std::max(size_of(gallery.items), gallery.least_places);
        constexpr std::array few{0.9F, 1.7F, 2.6F, 1.2F};
        if (places <= size_of(few)) {
            return few[places - 1];
        }
        return places < 20 ? 1.35F : 1.8F;
    }
    float operator()(const Estimates& /*estimates*/) const { return narrow ? 1.9F : 1.2F; }
    float operator()(const HistoryPage& /*page*/) const { return 1.6F; }
    float operator()(StoryPicture /*picture*/) const { return 1.45F; }
    float operator()(const RoomState& /*room*/) const { return narrow ? 1.6F : 3; }
    float operator()(const auto& /*square*/) const { return 0.9F; }
};

/// Bit n of `breaks` ends a row after figure n.
std::vector<Rect> in_rows(Rect area, const std::vector<float>& shapes, unsigned breaks, float gap) {
    std::vector<std::vector<float>> rows(1);
    for (std::size_t place = 0; place < shapes.size(); ++place) {
        rows.back().push_back(shapes[place]);
        if ((breaks >> place & 1U) != 0) {
            rows.emplace_back();
        }
    }
    const auto total = [](const std::vector<float>& row) {
        return std::reduce(row.begin(), row.end());
    };
    float heights = 0;
    for (const auto& row : rows) {
        heights += 1 / total(row);
    }
    const float height = area.height - gap * real(rows.size() - 1);
    std::vector<Rect> places;
    for (const auto& row : rows) {
        Rect strip = area.cut_top(height / total(row) / heights, gap);
        const float width = strip.width - gap * real(row.size() - 1);
        for (const float shape : row) {
            places.push_back(strip.cut_left(width * shape / total(row), gap));
        }
    }
    return places;
}

} // namespace

std::vector<Rect> place_figures(const Canvas& canvas, Rect area,
                                const std::vector<Figure>& figures) {
    std::vector<float> shapes;
    shapes.reserve(figures.size());
    for (const Figure& figure : figures) {
        shapes.push_back(std::visit(BestShape{canvas.narrow()}, figure));
    }
    std::vector<Rect> best;
    float best_size = 0;
    for (unsigned breaks = 0; breaks < 1U << (figures.size() - 1); ++breaks) {
        const std::vector<Rect> places = in_rows(area, shapes, breaks, canvas.narrow() ? 6 : 12);
        float smallest = area.width * area.height;
        for (std::size_t place = 0; place < places.size(); ++place) {
            const Rect used = places[place].fit(shapes[place]);
            smallest = std::min(smallest, used.width * used.height);
        }
        if (best.empty() || smallest > best_size) {
            best = places;
            best_size = smallest;
        }
    }
    return best;
}

} // namespace mark1::ui
