#include "mark1/files/tables/csv.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/message.hpp"

#include <csv.h>

#include <algorithm>
#include <locale>
#include <memory>

namespace mark1 {
namespace {

constexpr std::size_t longest_row = 16'000'000;
constexpr std::size_t most_cells = 2'000'000;

struct Collector {
    CsvRow row;
    std::size_t cells = 0;
    std::size_t filled = 0;
    bool complete = false;
    bool too_wide = false;
    bool skips_empty_cells = false;
};

void collect_cell(void* bytes, std::size_t size, void* data) {
    auto& collector = *static_cast<Collector*>(data);
    const std::string_view cell = trimmed({static_cast<const char*>(bytes), size});
    collector.cells += cell.empty() && collector.skips_empty_cells ? 0 : 1;
    if (!cell.empty() && collector.cells > most_cells) {
        collector.too_wide = true;
    } else if (!cell.empty()) {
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

class DecimalMark final : public std::numpunct<char> {
public:
    explicit DecimalMark(char mark) : mark_(mark) {}

private:
    [[nodiscard]] char do_decimal_point() const override { return mark_; }

    char mark_;
};

} // namespace

struct CsvReader::Parser : Collector {
    csv_parser state{};

    bool feed(std::string_view bytes) {
        return csv_parse(&state, bytes.data(), bytes.size(), collect_cell, end_row,
                         static_cast<Collector*>(this)) == bytes.size();
    }
};

CsvReader::CsvReader(std::string_view text, char delimiter, std::string source)
    : text_(text), rest_(text), source_(std::move(source)), parser_(std::make_unique<Parser>()) {
    csv_init(&parser_->state, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser_->state, delimiter);
    parser_->skips_empty_cells = delimiter == ' ';
    csv_set_blk_size(&parser_->state, 1 << 16);
}

CsvReader::~CsvReader() {
    csv_free(&parser_->state);
}

const CsvRow* CsvReader::next() {
    CsvRow& row = parser_->row;
    do {
        lines_read_ += take_empty_lines(rest_);
        if (rest_.empty()) {
            return nullptr;
        }
        row.line = lines_read_ + 1;
        row.end = text_.size() - rest_.size();
        parser_->cells = parser_->filled = 0;
        // A line at a time, since libcsv does not count them. A quoted cell may span several.
        for (parser_->complete = false; !parser_->complete;) {
            read_line();
        }
        row.end = text_.size() - rest_.size();
        row.cells.resize(parser_->filled);
    } while (row.cells.empty());
    return &row;
}

void CsvReader::read_line() {
    const CsvRow& row = parser_->row;
    const std::string_view bytes = take_line(rest_);
    ++lines_read_;
    if (text_.size() - rest_.size() - row.end > longest_row) {
        throw InputError(message("{1}, line {2}: the row is longer than the limit of {3} bytes",
                                 source_, row.line, longest_row));
    }
    if (!parser_->feed(bytes) || !parser_->feed("\n") || (rest_.empty() && !parser_->complete)) {
        throw InputError(
            message("{1}, line {2}: a quotation mark is not closed, or stands inside a cell",
                    source_, row.line));
    }
    if (parser_->too_wide) {
        throw InputError(message("{1}, line {2}: the row has more than the limit of {3} cells",
                                 source_, row.line, most_cells));
    }
}

std::ostringstream begin_csv(std::string header, int decimals, CsvStyle style) {
    std::ranges::replace(header, ',', style.separator());
    std::ostringstream out;
    out.imbue(std::locale(out.getloc(), new DecimalMark(style.decimal_mark)));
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
