#include "mark1/files/sets/idx.hpp"

#include "mark1/support/platform.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/endian/conversion.hpp>

#include <cstring>

namespace mark1 {
namespace {

/// The third byte of a file. The others are for signed, wider and fractional numbers.
constexpr char unsigned_bytes = 0x08;
constexpr char last_number_type = 0x0e;

struct IdxArray {
    std::vector<int> shape;
    std::string_view values;
};

IdxArray parse_array(std::string_view bytes, std::size_t dimensions, const Path& path) {
    const std::size_t header = 4 * (dimensions + 1);
    if (looks_like_idx(bytes) && bytes[2] != unsigned_bytes) {
        throw InputError(message("{1}: is an IDX file of another type of number than bytes. Save "
                                 "it with unsigned bytes, 0 to 255, or as CSV",
                                 path.string()));
    }
    if (!looks_like_idx(bytes) || bytes.size() < header ||
        bytes[3] != static_cast<char>(dimensions)) {
        throw InputError(dimensions == 1
                             ? message("{1}: is not an IDX file of labels", path.string())
                             : message("{1}: is not an IDX file of images", path.string()));
    }
    IdxArray array{{}, bytes.substr(header)};
    double promised = 1;
    for (std::size_t place = 4; place < header; place += 4) {
        std::uint32_t length = 0;
        std::memcpy(&length, bytes.data() + place, sizeof length);
        boost::endian::big_to_native_inplace(length);
        promised *= length;
        array.shape.push_back(static_cast<int>(std::min<std::uint32_t>(length, INT32_MAX)));
    }
    if (promised == 0 || promised != static_cast<double>(array.values.size())) {
        throw InputError(message(
            "{1}: its header does not agree with its {2} bytes of data. The file may be cut off",
            path.string(), array.values.size()));
    }
    return array;
}

} // namespace

std::optional<Path> labels_beside(const Path& images, const FileTree& tree) {
    std::string name = (images.extension() == ".gz" ? images.stem() : images.filename()).string();
    boost::replace_last(name, "images", "labels");
    boost::replace_last(name, "idx3", "idx1");
    for (const std::string& candidate : {name, name + ".gz"}) {
        if (Path labels = images.parent_path() / candidate; labels != images && tree.has(labels)) {
            return labels;
        }
    }
    return std::nullopt;
}

bool named_as_idx_labels(const Path& file) {
    const std::string name = file.filename().string();
    return name.find("labels") != std::string::npos && name.find("idx1") != std::string::npos;
}

bool looks_like_idx(std::string_view bytes) {
    return bytes.size() > 2 && bytes[0] == 0 && bytes[1] == 0 && bytes[2] >= unsigned_bytes &&
           bytes[2] <= last_number_type;
}

Steps<CardSet> read_idx(FileContents images, const FileTree& tree) {
    const Path& path = images.path;
    // The pictures stay in the file's bytes, and any one card keeps them all alive.
    struct BytesAndPictures {
        std::string bytes;
        std::vector<Picture> pictures;
    };
    const auto shared =
        std::make_shared<BytesAndPictures>(BytesAndPictures{std::move(images.bytes), {}});
    const IdxArray pictures = parse_array(shared->bytes, 3, path);
    check_card_count(pictures.shape[0], path.string());
    check_card_size(pictures.shape[2], pictures.shape[1], path.string());
    const Path labels_path = labels_beside(path, tree).value_or("");
    if (labels_path.empty()) {
        throw InputError(
            message("{1}: its labels file is missing. For example, “train-images-idx3-ubyte” needs "
                    "“train-labels-idx1-ubyte” in the same folder",
                    path.string()));
    }
    const FileContents label_file = co_await tree.read(labels_path);
    const IdxArray labels = parse_array(label_file.bytes, 1, labels_path);
    if (labels.shape[0] != pictures.shape[0]) {
        throw InputError(message("{1}: has {2} labels for {3} images", labels_path.string(),
                                 labels.shape[0], pictures.shape[0]));
    }
    CardSet set;
    std::array<std::optional<int>, 256> label_of_byte;
    reserve_to_fill(set.cards, labels.values.size());
    reserve_to_fill(shared->pictures, labels.values.size());
    auto* next = reinterpret_cast<std::uint8_t*>(shared->bytes.data()) +
                 (shared->bytes.size() - pictures.values.size());
    for (const char label : labels.values) {
        const Picture& picture =
            shared->pictures.emplace_back(pictures.shape[2], pictures.shape[1], next);
        next += picture.ink().size();
        auto& known = label_of_byte[static_cast<std::uint8_t>(label)];
        if (!known) {
            known = static_cast<int>(set.classes.size());
            set.classes.push_back(std::to_string(static_cast<std::uint8_t>(label)));
        }
        set.cards.push_back({{shared, &picture}, *known});
        if (constexpr int cards_per_step = 1 << 15; set.cards.size() % cards_per_step == 0) {
            co_yield ShareDone{std::ssize(set.cards), pictures.shape[0]};
        }
    }
    co_return set;
}

} // namespace mark1
