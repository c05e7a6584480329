// GraphicsMagick is too large for the page, so small libraries write its pictures.

#include "mark1/files/pictures/film.hpp"

#include <gif_lib.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace mark1 {
namespace {

void check_gif(bool went_well) {
    // Writing to memory can fail in no other way.
    if (!went_well) {
        throw std::bad_alloc();
    }
}

} // namespace

std::string png_bytes(const Raster& raster) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, raster.width, raster.height, sizeof(Raster::Pixel),
                           raster.pixels.data(), 0);
    return bytes;
}

struct Film::Frames {
    std::string bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif{
        nullptr, [](GifFileType* file) { EGifCloseFile(file, nullptr); }};

    void begin(int width, int height) {
        const auto append = [](GifFileType* file, const GifByteType* data, int size) {
            static_cast<std::string*>(file->UserData)
                ->append(reinterpret_cast<const char*>(data), size);
            return size;
        };
        gif.reset(EGifOpen(&bytes, append, nullptr));
        check_gif(gif != nullptr);
        EGifSetGifVersion(gif.get(), true);
        EGifPutScreenDesc(gif.get(), width, height, 8, 0, nullptr);
        // This makes it loop for ever.
        EGifPutExtensionLeader(gif.get(), APPLICATION_EXT_FUNC_CODE);
        EGifPutExtensionBlock(gif.get(), 11, "NETSCAPE2.0");
        EGifPutExtensionBlock(gif.get(), 3, "\1\0");
        EGifPutExtensionTrailer(gif.get());
    }
};

Film::Film() : frames_(std::make_unique<Frames>()) {}
Film::~Film() = default;

void Film::add(const Raster& frame, std::chrono::milliseconds shown_for) {
    if (!frames_->gif) {
        frames_->begin(frame.width, frame.height);
    }
    std::array<std::vector<GifByteType>, 3> channels;
    for (const Raster::Pixel& pixel : frame.pixels) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            channels[channel].push_back(pixel[channel]);
        }
    }
    std::array<GifColorType, 256> palette{};
    int colours = palette.size();
    std::vector<GifByteType> indices(frame.pixels.size());
    check_gif(GifQuantizeBuffer(frame.width, frame.height, &colours, channels[0].data(),
                                channels[1].data(), channels[2].data(), indices.data(),
                                palette.data()) == GIF_OK);

    const GraphicsControlBlock timing{
        DISPOSE_DO_NOT, false, static_cast<int>(shown_for.count() / 10), NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    const ColorMapObject map{palette.size(), 8, false, palette.data()};
    GifFileType* gif = frames_->gif.get();
    check_gif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
                  GIF_OK &&
              EGifPutImageDesc(gif, 0, 0, frame.width, frame.height, false, &map) == GIF_OK &&
              EGifPutLine(gif, indices.data(), static_cast<int>(indices.size())) == GIF_OK);
}

std::string Film::gif_bytes() {
    frames_->gif.reset();
    return std::move(frames_->bytes);
}

} // namespace mark1
