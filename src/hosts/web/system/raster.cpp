// The browser decodes pictures before the program sees them; see script/pictures.ts. Only
// those in a zip arrive as they are.

#include "mark1/files/pictures/raster.hpp"

#include "mark1/support/message.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_ONLY_PNM
#include <stb/stb_image.h>

#include <cstring>
#include <memory>
#include <optional>
#include <span>

namespace mark1 {
namespace {

/// EXIF's 1 to 8, from a JPEG or a PNG. stb does not look for it.
std::uint32_t exif_orientation(std::string_view file) {
    using namespace std::string_view_literals;
    constexpr std::uint32_t orientation_tag = 0x112;
    const std::string_view mark = file.starts_with("\x89PNG") ? "eXIf"sv : "Exif\0\0"sv;
    const std::size_t start = file.substr(0, 1 << 17).find(mark);
    const std::string_view tiff =
        start == std::string_view::npos ? "" : file.substr(start + mark.size());
    const auto number = [&](std::uint64_t place, int bytes) {
        std::uint32_t value = 0;
        for (int next = 0; next < bytes && place + bytes <= tiff.size(); ++next) {
            const auto at =
                static_cast<std::size_t>(place + (tiff[0] == 'M' ? next : bytes - 1 - next));
            value = value << 8 | static_cast<std::uint8_t>(tiff[at]);
        }
        return value;
    };
    const std::uint64_t list = number(4, 4);
    for (std::uint64_t entry = 0; entry < number(list, 2); ++entry) {
        if (number(list + 2 + 12 * entry, 2) == orientation_tag) {
            return number(list + 10 + 12 * entry, 2);
        }
    }
    return 1;
}

std::optional<Photo> decode_with_stb(std::string_view bytes, Detail detail) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &width, &height, nullptr,
                              STBI_rgb_alpha),
        stbi_image_free);
    if (!decoded || width == 0 || height == 0) {
        return std::nullopt;
    }
    const std::uint32_t orientation = exif_orientation(bytes);
    const bool on_its_side = orientation >= 5 && orientation <= 8;
    const bool from_the_right =
        orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_below =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const int across = on_its_side ? height : width;
    const int down = on_its_side ? width : height;
    Raster upright{across, down,
                   std::vector<Raster::Pixel>(static_cast<std::size_t>(across) * down)};
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < across; ++x) {
            const int column = on_its_side ? y : x;
            const int row = on_its_side ? x : y;
            const int place = (from_below ? height - 1 - row : row) * width +
                              (from_the_right ? width - 1 - column : column);
            std::memcpy(&upright.pixels[y * across + x],
                        decoded.get() + place * sizeof(Raster::Pixel), sizeof(Raster::Pixel));
        }
    }
    return Photo{reduced(upright, longest_side_for(detail)), across, down};
}

} // namespace

Photo decode_photo(std::string_view bytes, const std::string& source, Detail detail) {
    if (bytes.empty()) {
        throw InputError(message("{1}: is empty", source));
    }
    if (auto photo = decode_with_stb(bytes, detail)) {
        return std::move(*photo);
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
