#include "mark1/files/raster.hpp"

#include "mark1/support/message.hpp"

#include <Magick++.h>

#include <mutex>
#include <set>

namespace mark1 {
namespace {

constexpr std::int64_t most_megapixels = 250;

void start_library() {
    using namespace MagickLib;
    InitializeMagickEx(nullptr, MAGICK_OPT_NO_SIGNAL_HANDER, nullptr);
    SetMagickResourceLimit(PixelsResource, most_megapixels * 1'000'000);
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
}

/// The library's messages read "Magick: the cause (a file) reported by a function".
std::string cause_of(const Magick::Exception& error) {
    const std::string text = error.what();
    const std::size_t start = text.find(": ") + 2;
    return text.substr(start, std::min(text.find(" (", start), text.find(" reported by")) - start);
}

void read_first_frame(Magick::Image& image, std::string_view bytes) {
    try {
        image.subRange(1);
        image.read(Magick::Blob(bytes.data(), bytes.size()));
    } catch (const Magick::Warning& warning) {
        // Cameras cause many harmless warnings, but half a JPEG is only a warning too.
        if (std::string_view(warning.what()).find("remature end") != std::string_view::npos) {
            throw;
        }
    }
    image.quiet(true);
}

} // namespace

Raster decode_raster(std::string_view bytes, const std::string& source) {
    static std::once_flag started;
    std::call_once(started, start_library);
    if (bytes.empty()) {
        throw InputError(message("{1}: is empty", source));
    }
    try {
        Magick::Image image;
        read_first_frame(image, bytes);
        image.autoOrient();
        if (image.colorSpace() == Magick::CMYKColorspace) {
            image.colorSpace(Magick::RGBColorspace);
        }
        Raster raster{static_cast<int>(image.columns()), static_cast<int>(image.rows()), {}};
        raster.pixels.resize(std::size_t{image.columns()} * image.rows());
        image.write(0, 0, image.columns(), image.rows(), "RGBA", Magick::CharPixel,
                    raster.pixels.data());
        return raster;
    } catch (const Magick::ErrorBlob&) {
        throw InputError(message(
            "{1}: is not a PNG, JPEG, BMP, GIF, TIFF, WebP, HEIC or Netpbm picture", source));
    } catch (const Magick::Exception& error) {
        throw InputError(message("{1}: cannot be read as a picture: {2}", source, cause_of(error)));
    }
}

} // namespace mark1
