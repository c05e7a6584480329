#include "mark1/ui/room/wire_pictures.hpp"

#include "mark1/exhibit/console/brush.hpp"
#include "mark1/support/size_of.hpp"

#include <bit>

namespace mark1::ui {
namespace {

// The photocells' sockets are above, as on the retina, and the units' are below.
Point cell_socket(Rect board, int cell) {
    return Grid{board.inset(board.width / 24).cut_top(board.height * 0.46F), Retina::side,
                Retina::side}[cell]
        .centre();
}

Point unit_socket(Rect board, int unit, int units) {
    const Rect field = Rect(board)
                           .cut_bottom(board.height * 0.44F)
                           .inset(board.width / 24, 0)
                           .cut_top(board.height * 0.3F);
    return Grid{field, 32, 16}[static_cast<int>(std::int64_t{unit} * 512 / units)].centre();
}

/// It hangs in a loop below both its ends.
std::vector<Point> hanging_wire(Rect board, int cell, int unit, int units) {
    const Point from = cell_socket(board, cell);
    const Point to = unit_socket(board, unit, units);
    const float slack = real((cell * 7 + unit * 13) % 32) / 32;
    const Point pull{std::lerp(from.x, to.x, 0.1F + 0.4F * slack),
                     to.y + board.height * (0.06F + 0.26F * slack)};
    return bowed(from, pull, to, 22);
}

} // namespace

Picture WirePictures::paint(const std::vector<Ends>& wires, int units, PixelSize size) {
    Picture picture(size.width, size.height);
    const Rect board{0, 0, real(size.width), real(size.height)};
    const Brush socket{board.width / 130, 70};
    for (int cell = 0; cell < Retina::cells; ++cell) {
        socket.stroke(picture, cell_socket(board, cell), cell_socket(board, cell));
    }
    for (const auto& [cell, unit] : wires) {
        const std::vector<Point> wire = hanging_wire(board, cell, unit, units);
        const int shade = (cell * 31 + unit * 17) % 100;
        const Brush brush{board.width / 520, 36 + shade * shade / 64};
        for (int joint = 1; joint < size_of(wire); ++joint) {
            brush.stroke(picture, wire[joint - 1], wire[joint]);
        }
        Brush{socket.radius, brush.ink}.stroke(picture, wire.front(), wire.front());
    }
    return picture;
}

void WirePictures::draw(Canvas& canvas, Rect board, const RoomState& state) {
    const Machine& machine = state.machine;
    if (!canvas.shows(board)) {
        return;
    }
    // All 3,072 would be one grey block, so each unit has one of its own drawn.
    constexpr int most_idle = 512;
    constexpr int most_lit = 60;
    const auto units = machine.plugboard().units();
    std::vector<Ends> idle;
    std::vector<Ends> lit;
    for (int unit = 0; unit < size_of(units); unit += (size_of(units) - 1) / most_idle + 1) {
        const std::vector<int>& cells = units[unit].excitatory;
        if (!cells.empty()) {
            idle.emplace_back(cells.front(), unit);
            // By its number, so that a wire stays lit while others come and go.
            if (size_of(idle) % 3 == 0 && size_of(lit) < most_lit &&
                fires(machine.activity(), unit) && machine.retina().lit(cells.front())) {
                lit.push_back(idle.back());
            }
        }
    }
    const int width = static_cast<int>(std::bit_ceil(
        static_cast<unsigned>(std::clamp(board.width * canvas.scale() * 0.85F, 128.F, 1024.F))));
    const PixelSize size{width, static_cast<int>(real(width) * board.height / board.width)};
    canvas.picture(
        board,
        pictures_.get(
            {width, idle},
            [&] { return std::make_shared<const Picture>(paint(idle, size_of(units), size)); },
            [](const auto& picture) { return picture->ink().size(); }),
        theme::steel);
    const std::vector<WireMove> moves = state.replugged.sample(machine.plugboard(), most_lit / 2);
    for (const WireMove& move : moves) {
        std::vector<Point> wire = hanging_wire(board, move.cell, move.unit, size_of(units));
        // One that was pulled out hangs loose from its unit.
        wire.erase(wire.begin(), wire.begin() + (move.plugged_in ? 0 : size_of(wire) / 4));
        canvas.curve(wire, 1.3F, theme::moved_wire(move.plugged_in));
        canvas.disc(wire.front(), 2, theme::moved_wire(move.plugged_in));
    }
    if (!moves.empty()) {
        return;
    }
    for (const auto& [cell, unit] : lit) {
        const std::vector<Point> wire = hanging_wire(board, cell, unit, size_of(units));
        canvas.curve(wire, 1.1F, theme::neon.mixed(theme::glow, real(unit % 5) / 12));
        canvas.disc(wire.front(), 1.8F, theme::glow);
    }
}

} // namespace mark1::ui
