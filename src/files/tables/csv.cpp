#include "mark1/files/tables/csv.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/message.hpp"

#include <csv.h>

#include <memory>

namespace mark1 {
namespace {

struct Collector {
    CsvRow row;
    std::size_t cells = 0;
    std::size_t filled = 0;
    bool complete = false;
};

void collect_cell(void* bytes, std::size_t size, void* data) {
    auto& collector = *static_cast<Collector*>(data);
    const std::string_view cell = trimmed({static_cast<const char*>(bytes), size});
    ++collector.cells;
    if (!cell.empty()) {
        auto& cells = collector.row.cells;
        cells.resize(std::max(cells.size(), collector.cells));
        std::fill_n(cells.begin() + static_cast<std::ptrdiff_t>(collector.filled),
                    collector.cells - collector.filled - 1, "");
        cells[collector.cells - 1] = cell;
        collector.filled = collector.cells;
    }
}

void end_row(int /*terminator*/, void* data) {
    static_cast<Collector*>(data)->complete = true;
}

} // namespace

void read_csv(std::string_view text, char delimiter, const std::string& source,
              const std::function<bool(const CsvRow&)>& take) {
    constexpr std::size_t longest_row = 16'000'000;
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> freed_at_the_end(&parser, csv_free);
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, 1 << 16);

    Collector collector;
    CsvRow& row = collector.row;
    const auto feed = [&](std::string_view bytes) {
        return csv_parse(&parser, bytes.data(), bytes.size(), collect_cell, end_row, &collector) ==
               bytes.size();
    };
    // A line at a time, since libcsv does not count them. A quoted cell may span several.
    row.line = 1;
    std::string_view rest = text;
    for (int line = 1; !rest.empty(); ++line) {
        const std::string_view bytes = take_line(rest);
        if (text.size() - rest.size() - row.end > longest_row) {
            throw InputError(message("{1}, line {2}: the row is longer than the limit of {3} bytes",
                                     source, row.line, longest_row));
        }
        if (!feed(bytes) || !feed("\n") || (rest.empty() && !collector.complete)) {
            throw InputError(
                message("{1}, line {2}: a quotation mark is not closed, or stands inside a cell",
                        source, row.line));
        }
        if (collector.complete) {
            row.end = text.size() - rest.size();
            row.cells.resize(collector.filled);
            if (!row.cells.empty() && !take(row)) {
                return;
            }
            row.line = line + 1;
            collector.cells = collector.filled = 0;
            collector.complete = false;
        }
    }
}

std::ostringstream begin_csv(std::string_view header, int decimals) {
    std::ostringstream out;
    // Excel takes a file without the byte-order mark for the system's own code page.
    out << "\xEF\xBB\xBF" << header << "\r\n" << std::fixed;
    out.precision(decimals);
    return out;
}

std::string csv_text(std::string_view words) {
    const bool risky = trimmed(words).find_first_of("=+-@\r\n") == 0;
    const std::string cell = std::string(risky ? 1 : 0, '\'').append(words);
    std::string quoted(2 * cell.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
}

} // namespace mark1
