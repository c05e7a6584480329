#include "mark1/files/sets/picture_file.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace mark1 {
namespace {

Steps<std::vector<Drawing>> drawings_in(const FileContents& file) {
    Photo photo = decode_photo(file.bytes, file.path.string(), Detail::full);
    Raster raster{photo.raster.width, photo.raster.height, std::move(photo.raster.pixels)};
    std::vector<Drawing> drawings;
    try {
        drawings = co_await cut_sheet(std::move(raster));
    } catch (const InputError& error) {
        throw InputError(formula("{1}: {2}", file.path.string(), error.what()));
    }
    for (Drawing& drawing : drawings) {
        drawing.box = photo.in_own_pixels(drawing.box);
    }
    co_return drawings;
}

} // namespace

InkFound examine_file(const FileContents& file, Tidying tidying) {
    const std::string source = file.path.string();
    try {
        return is_pattern_file(file.path)
                   ? InkFound{parse_pattern(file.bytes, source), 1}
                   : examine_picture(decode_raster(file.bytes, source), tidying);
    } catch (const std::bad_alloc&) {
        throw lack_of_memory(source);
    }
}

Picture read_picture(const Path& path, Tidying tidying) {
    return examine_file(read_file_in_steps(path).finish(), tidying).ink;
}

Steps<std::vector<Drawing>> cut_sheet_file(const FileContents& file) {
    return within_memory(file.path.string(), drawings_in(file));
}

Steps<FilePictures> pictures_in(const FileContents& file, const Reading& reading) {
    FilePictures found;
    if (!reading.sheets || is_pattern_file(file.path)) {
        InkFound one = examine_file(file, reading.tidying);
        found.pictures.push_back(std::move(one.ink));
        found.drawings = one.drawings;
        co_return found;
    }
    std::vector<Drawing> drawings = co_await cut_sheet_file(file);
    if (drawings.empty()) {
        throw InputError(message("{1}: no drawings were found in it", file.path.string()));
    }
    for (Drawing& drawing : drawings) {
        found.pictures.push_back(std::move(drawing.ink));
    }
    found.drawings = size_of(drawings);
    co_return found;
}

bool is_pattern_file(const Path& path) {
    return boost::iequals(path.extension().string(), ".txt");
}

} // namespace mark1
