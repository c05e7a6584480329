#include "mark1/files/other_formats.hpp"

#include "mark1/files/text.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <cctype>
#include <optional>
#include <vector>

namespace mark1 {
namespace {

using namespace std::string_view_literals;
using Marks = std::initializer_list<std::string_view>;

bool has_at(std::string_view bytes, std::size_t place, Marks marks) {
    bytes.remove_prefix(std::min(place, bytes.size()));
    return std::ranges::any_of(marks, [&](auto mark) { return bytes.starts_with(mark); });
}

bool is_zip(std::string_view bytes) {
    return has_at(bytes, 0, {"PK\3\4", "PK\5\6"});
}

std::string_view first_name_in_zip(std::string_view bytes) {
    constexpr std::size_t place_of_length = 26;
    constexpr std::size_t place = 30;
    return is_zip(bytes) && bytes.size() > place
               ? bytes.substr(place, static_cast<std::uint8_t>(bytes[place_of_length]))
               : "";
}

bool is_office_file(std::string_view bytes) {
    return has_at(bytes, 0, {"\xD0\xCF\x11\xE0"}) ||
           has_at(first_name_in_zip(bytes), 0,
                  {"[Content_Types].xml", "_rels/", "docProps/", "xl/", "word/", "mimetype",
                   "Index/Document.iwa"});
}

bool is_numpy_file(std::string_view bytes) {
    return has_at(bytes, 0, {"\x93NUMPY"}) || first_name_in_zip(bytes).ends_with(".npy");
}

Message as_document(const std::string& source, const char* format) {
    return message("{1}: is a document ({2}). Copy its table into a spreadsheet, and save that as "
                   "CSV UTF-8. Save its drawings as PNG or JPEG pictures",
                   source, format);
}

Message as_data_file(const std::string& source, const char* format) {
    return message("{1}: is in the {2} format. In the program that made it, save it as CSV, with "
                   "a row for each example and a column headed “label”",
                   source, format);
}

Message binary_named(std::string_view bytes, const std::string& source) {
    constexpr std::size_t tar_mark = 257;
    if (is_office_file(bytes)) {
        return message(
            "{1}: is a workbook or a document of Excel, LibreOffice or the like. There, "
            "save the table as CSV UTF-8, or copy the cells and paste them into the window",
            source);
    }
    if (is_numpy_file(bytes)) {
        return message("{1}: is a NumPy array. Save it as CSV with numpy.savetxt, with a row for "
                       "each example and its label first",
                       source);
    }
    if (has_at(bytes, 0, {"\xFF\xFE", "\xFE\xFF"})) {
        return message("{1}: is UTF-16 text. Save it as UTF-8. In Excel, save as CSV UTF-8, or "
                       "copy the cells and paste them into the window",
                       source);
    }
    if (is_zip(bytes) || has_at(bytes, tar_mark, {"ustar"}) ||
        has_at(bytes, 0,
               {"7z\xBC\xAF", "Rar!", "BZh", "\3757zXZ", "\x28\xB5\x2F\xFD", "\x1F\x8B"})) {
        return message("{1}: is a packed file (zip, tar, 7z, RAR or the like). Unpack it first",
                       source);
    }
    if (has_at(bytes, 0,
               {"\x89PNG", "\xFF\xD8\xFF", "GIF8", "II*\0"sv, "MM\0*"sv, "P4\n", "P5\n", "P6\n"}) ||
        has_at(bytes, 4, {"ftyphei", "ftypmif", "ftypavif"}) || has_at(bytes, 8, {"WEBP"}) ||
        (bytes.starts_with("BM") && has_at(bytes, 6, {"\0\0\0\0"sv}))) {
        return message("{1}: is one picture. For a set, make a folder with a folder of pictures "
                       "for each class",
                       source);
    }
    for (const auto& [mark, format] : {std::pair{"\x89HDF"sv, "HDF5"},
                                       {"MATLAB", "MATLAB"},
                                       {"PAR1", "Parquet"},
                                       {"ARROW1", "Arrow"},
                                       {"SQLite format", "SQLite"},
                                       {"$FL2", "SPSS"},
                                       {"RDX", "R"},
                                       {"X\n\0\0"sv, "R"},
                                       {"\x80\2", "pickle"},
                                       {"\x80\3", "pickle"},
                                       {"\x80\4", "pickle"},
                                       {"\x80\5", "pickle"}}) {
        if (bytes.starts_with(mark)) {
            return as_data_file(source, format);
        }
    }
    return message("{1}: is not UTF-8 text. If it is text, save it as UTF-8. In Excel, save as CSV "
                   "UTF-8, or copy the cells and paste them into the window",
                   source);
}

/// The lines before the first class name, since a name can look like anything.
std::vector<std::string_view> opening_lines(std::string_view text) {
    constexpr std::size_t most_lines = 200;
    constexpr std::size_t most_bytes = 50'000;
    std::vector<std::string_view> lines;
    for (text = without_byte_order_mark(text).substr(0, most_bytes);
         !text.empty() && lines.size() < most_lines;) {
        const std::string_view line = trimmed(take_line(text));
        if (line.starts_with("% ")) {
            continue; // A remark at the top of an ARFF file.
        }
        if (line.ends_with(':')) {
            break;
        }
        if (!line.empty() && !line.starts_with("//")) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// Rows of noughts and ones, and then a label that is shorter.
bool has_label_below_bitmap(const std::vector<std::string_view>& lines) {
    constexpr std::size_t fewest = 3;
    std::size_t rows = 0;
    std::size_t width = 0;
    for (const std::string_view line : lines) {
        if (rows >= fewest && line.size() < fewest && std::isalnum(line.front() & 0x7f) != 0) {
            return true;
        }
        const bool is_row =
            line.size() >= fewest && line.find_first_not_of("01") == std::string_view::npos;
        rows = is_row ? 1 + (line.size() == width ? rows : 0) : 0;
        width = line.size();
    }
    return false;
}

/// "1 3:0.5 7:1"
bool is_sparse_row(std::string_view line) {
    return line.find_first_not_of("0123456789+-.e: ") == std::string_view::npos &&
           line.find(' ') < line.find(':') && std::ranges::count(line, ':') >= 2 &&
           std::ranges::count(line, ':') == std::ranges::count(line, ' ');
}

std::optional<Message> text_named(const std::vector<std::string_view>& lines,
                                  const std::string& source) {
    const std::string_view first = lines.front();
    const auto begins = [&](Marks marks) {
        return std::ranges::any_of(marks,
                                   [&](auto mark) { return boost::istarts_with(first, mark); });
    };
    if (std::ranges::any_of(lines,
                            [](auto line) { return boost::istarts_with(line, "@relation"); })) {
        return message("{1}: is in Weka's ARFF format. Save it as CSV in Weka, or keep only the "
                       "lines below “@data”",
                       source);
    }
    if (begins({"{"}) && first.find("\"drawing\":") != std::string_view::npos) {
        return message("{1}: holds the pen strokes of Quick, Draw!, and no pictures. Draw them as "
                       "PNG files, in a folder for each class",
                       source);
    }
    if (begins({"[{", "[[", "[ {"}) || first == "[" ||
        (begins({"{\""}) && first.ends_with('}') && lines.size() > 1 &&
         lines[1].starts_with('{'))) {
        return as_data_file(source, "JSON");
    }
    if (begins({"<?xml", "<!doctype", "<html", "<table", "<svg"})) {
        return as_document(source, "HTML, XML, SVG");
    }
    if (begins({"%PDF-", "{\\rtf"})) {
        return as_document(source, begins({"%"}) ? "PDF" : "RTF");
    }
    if (is_sparse_row(first)) {
        return as_data_file(source, "LIBSVM");
    }
    if (has_label_below_bitmap(lines)) {
        return message("{1}: has each label below its pattern. Put it on a line above the pattern, "
                       "with a colon, such as “7:”",
                       source);
    }
    return std::nullopt;
}

} // namespace

bool is_plain_zip(std::string_view bytes) {
    return is_zip(bytes) && !is_office_file(bytes) && !is_numpy_file(bytes);
}

InputError refusal_as_text(std::string_view bytes, const std::string& source) {
    return InputError(binary_named(bytes, source));
}

void refuse_other_text(std::string_view bytes, const std::string& source) {
    // IDX files begin so, and their pixels may spell anything.
    const auto lines = opening_lines(bytes.starts_with('\0') ? "" : bytes);
    if (auto named = lines.empty() ? std::nullopt : text_named(lines, source)) {
        throw InputError(std::move(*named));
    }
}

} // namespace mark1
