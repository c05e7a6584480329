#include "mark1/files/pictures/raster.hpp"

#include "mark1/files/pictures/reduction.hpp"
#include "mark1/support/message.hpp"

#include <Magick++.h>
#include <boost/endian/conversion.hpp>

#include <mutex>
#include <set>
#include <span>

namespace mark1 {
namespace {

/// Such a picture takes hundreds of megabytes to decode, so only one thread does at a time.
constexpr std::size_t huge_picture = 30'000'000;
constexpr int longest_decoded = 1'000'000;
/// The library keeps what is past this in a temporary file.
constexpr std::int64_t most_bytes_decoded = 700'000'000;

/// The library's messages read "Magick: the cause (a file) reported by a function".
std::string reason_given_by(const Magick::Exception& error) {
    const std::string text = error.what();
    const std::size_t start = text.find(": ") + 2;
    return text.substr(start, std::min(text.find(" (", start), text.find(" reported by")) - start);
}

/// Cameras cause many harmless warnings, but half a JPEG is only a warning too.
void read_first_frame(Magick::Image& image, std::string_view bytes, const Magick::Blob& blob) {
    image.subRange(1);
    Magick::Image padded = image;
    try {
        image.read(blob);
    } catch (const Magick::Warning& warning) {
        if (std::string_view(warning.what()).find("remature end") != std::string_view::npos) {
            throw;
        }
        // Only the first warning is told. But more bytes at the end do not change a whole picture.
        if (image.magick() == "JPEG") {
            const std::string longer = std::string(bytes) + std::string(1000, '\0');
            padded.quiet(true);
            padded.read(Magick::Blob(longer.data(), longer.size()));
            if (padded.signature(true) != image.signature(true)) {
                throw Magick::ErrorCorruptImage("Magick: Premature end of JPEG file");
            }
        }
    }
    image.quiet(true);
}

/// The library passes over this chunk of a PNG.
std::string_view exif_chunk_of(std::string_view png) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t frame = 12; // The length and the name before it, and a checksum after.
    for (std::uint64_t at = signature; at + frame <= png.size();) {
        const std::uint32_t length =
            boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(&png[at]));
        if (png.substr(at + 4, 4) == "eXIf") {
            return png.substr(at + 8, length);
        }
        at += frame + length;
    }
    return {};
}

Magick::OrientationType orientation_of(Magick::Image& image, std::string_view bytes) {
    if (const auto chunk = bytes.starts_with("\x89PNG") ? exif_chunk_of(bytes) : "";
        !chunk.empty()) {
        const std::string exif = std::string("Exif\0\0", 6).append(chunk);
        image.profile("EXIF", Magick::Blob(exif.data(), exif.size()));
    } else if (!bytes.starts_with("RIFF")) {
        return image.orientation();
    }
    // For PNG and WebP, the library does not act on the tag by itself.
    const std::string tag = image.attribute("EXIF:Orientation");
    return tag.size() == 1 && tag >= "1" && tag <= "8"
               ? static_cast<Magick::OrientationType>(tag[0] - '0')
               : Magick::UndefinedOrientation;
}

Raster pixels_of(Magick::Image& image, int longest_kept) {
    const int width = static_cast<int>(image.columns());
    const int height = static_cast<int>(image.rows());
    if (std::max(width, height) <= longest_kept) {
        Raster raster{width, height,
                      std::vector<Raster::Pixel>(static_cast<std::size_t>(width) * height)};
        image.write(0, 0, width, height, "RGBA", Magick::CharPixel, raster.pixels.data());
        return raster;
    }
    std::vector<Raster::Pixel> pixels(width);
    const auto row = [&](int y) {
        image.write(0, y, width, 1, "RGBA", Magick::CharPixel, pixels.data());
        return std::span(pixels);
    };
    return reduced_by_rows(width, height, row, block_for(width, height, longest_kept));
}

Photo decode(std::string_view bytes, unsigned longest_kept) {
    Photo photo;
    const Magick::Blob blob(bytes.data(), bytes.size());
    Magick::Image image;
    static std::mutex one_huge_picture;
    std::unique_lock turn(one_huge_picture, std::defer_lock);
    // No file this small holds a huge picture worth the second look at its header.
    if (constexpr std::size_t small_file = 4000; bytes.size() > small_file) {
        Magick::Image header;
        header.quiet(true);
        header.ping(blob);
        const unsigned longest = std::max(header.columns(), header.rows());
        if (header.magick() == "JPEG" && longest > 2 * longest_kept) {
            // JPEG can be decoded at a half, a quarter or an eighth of its size, many times faster.
            const unsigned part = longest >= 6 * longest_kept   ? 8
                                  : longest >= 3 * longest_kept ? 4
                                                                : 2;
            photo.width = static_cast<int>(header.columns());
            photo.height = static_cast<int>(header.rows());
            image.size({std::max(1U, header.columns() / part), std::max(1U, header.rows() / part)});
        } else if (std::uint64_t{header.columns()} * header.rows() > huge_picture) {
            turn.lock();
        }
    }
    read_first_frame(image, bytes, blob);
    if (photo.width == 0) {
        photo.width = static_cast<int>(image.columns());
        photo.height = static_cast<int>(image.rows());
    }
    const Magick::OrientationType orientation = orientation_of(image, bytes);
    if (orientation >= Magick::LeftTopOrientation) {
        std::swap(photo.width, photo.height);
    }
    if (orientation > Magick::TopLeftOrientation) {
        image.orientation(orientation);
        image.autoOrient();
    }
    if (image.colorSpace() == Magick::CMYKColorspace) {
        image.colorSpace(Magick::RGBColorspace);
    }
    photo.raster = pixels_of(image, static_cast<int>(longest_kept));
    return photo;
}

} // namespace

void start_picture_library() {
    static std::once_flag started;
    std::call_once(started, [] {
        using namespace MagickLib;
        InitializeMagickEx(nullptr, MAGICK_OPT_NO_SIGNAL_HANDER, nullptr);
        SetMagickResourceLimit(PixelsResource, magick_int64_t{most_megapixels} * 1'000'000);
        SetMagickResourceLimit(WidthResource, longest_decoded);
        SetMagickResourceLimit(HeightResource, longest_decoded);
        SetMagickResourceLimit(MemoryResource, most_bytes_decoded);
        SetMagickResourceLimit(MapResource, 0);
        SetMagickResourceLimit(ThreadsResource, 1);

        // Some other formats are programs, which may read files or start other programs.
        const std::set<std::string> rasters{"PNG",  "JPEG",    "BMP",  "GIF",  "GIF87",
                                            "TIFF", "BIGTIFF", "WEBP", "HEIC", "HEIF",
                                            "PBM",  "PGM",     "PPM",  "PNM",  "PAM"};
        std::list<Magick::CoderInfo> coders;
        Magick::coderInfoList(&coders);
        for (const auto& coder : coders) {
            if (!rasters.contains(coder.name())) {
                UnregisterMagickInfo(coder.name().c_str());
            }
        }
    });
}

Photo decode_photo(std::string_view bytes, const std::string& source, Detail detail) {
    start_picture_library();
    if (bytes.empty()) {
        throw InputError(message("{1}: is empty", source));
    }
    try {
        return decode(bytes, longest_side_for(detail));
    } catch (const Magick::ErrorBlob&) {
        throw InputError(message(
            "{1}: is not a PNG, JPEG, BMP, GIF, TIFF, WebP, HEIC or Netpbm picture", source));
    } catch (const Magick::Exception& error) {
        const std::string cause = reason_given_by(error);
        const auto says = [&](const char* words) { return cause.find(words) != std::string::npos; };
        if (says("limit") && (says("width") || says("height"))) {
            throw InputError(message("{1}: is more than the limit of {2} pixels wide or high",
                                     source, longest_decoded));
        }
        if (says("limit")) {
            throw InputError(message("{1}: is larger than the limit of {2} megapixels", source,
                                     most_megapixels));
        }
        if (bytes.size() > 8 && bytes.substr(4, 4) == "ftyp") {
            throw InputError(message(
                "{1}: is a HEIC photo of a kind that cannot be read here, such as an iPhone's HDR. "
                "Save it as JPEG. On an iPhone, choose Settings, Camera, Formats, Most Compatible",
                source));
        }
        throw InputError(message("{1}: cannot be read as a picture: {2}", source, cause));
    }
}

} // namespace mark1
