#include "mark1/files/sets/picture_file.hpp"

#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/stages.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace mark1 {
namespace {

Picture picture_of(const FileContents& file, Tidying tidying) {
    const std::string source = file.path.string();
    try {
        return is_pattern_file(file.path) ? parse_pattern(file.bytes, source)
                                          : find_ink(decode_raster(file.bytes, source), tidying);
    } catch (const std::bad_alloc&) {
        throw lack_of_memory(source);
    }
}

} // namespace

Picture read_picture(const Path& path, Tidying tidying) {
    return picture_of(read_file_in_steps(path).finish(), tidying);
}

std::vector<Picture> pictures_in(const FileContents& file, const Reading& reading) {
    std::vector<Picture> pictures;
    pictures.push_back(picture_of(file, reading.tidying));
    return pictures;
}

bool is_pattern_file(const Path& path) {
    return boost::iequals(path.extension().string(), ".txt");
}

} // namespace mark1
