// The browser decodes pictures before the program sees them; see script/pictures.ts.

#include "mark1/files/pictures/raster.hpp"

#include "mark1/support/message.hpp"

#include <cstring>
#include <span>

namespace mark1 {

Photo decode_photo(std::string_view bytes, const std::string& source, Detail detail) {
    if (bytes.empty()) {
        throw InputError(message("{1}: is empty", source));
    }
    // "RGBA", the width and the height, and then the pixels.
    std::array<std::uint16_t, 4> header{};
    std::memcpy(header.data(), bytes.data(), std::min(sizeof header, bytes.size()));
    const std::uint64_t pixels = std::uint64_t{header[2]} * header[3];
    if (!bytes.starts_with("RGBA") || pixels == 0 ||
        bytes.size() != sizeof header + pixels * sizeof(Raster::Pixel)) {
        throw InputError(message(
            "{1}: is not a picture that this browser can read. Save it as PNG or JPEG", source));
    }
    Raster raster{header[2], header[3],
                  std::vector<Raster::Pixel>(static_cast<std::size_t>(pixels))};
    std::memcpy(raster.pixels.data(), bytes.data() + sizeof header,
                std::span(raster.pixels).size_bytes());
    return {reduced(raster, longest_side_for(detail)), raster.width, raster.height};
}

} // namespace mark1
