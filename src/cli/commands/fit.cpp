#include "mark1/cli/commands.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/tables/measurements.hpp"
#include "mark1/files/tables/numbers.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iomanip>
#include <limits>
#include <ostream>
#include <sstream>

namespace mark1::cli {
namespace {

void declare_fit(Arguments& arguments) {
    arguments
        .option("columns", "A,B,...",
                "the inputs, by name or number (default: all that hold measurements)")
        .option("label", "C",
                "the column that names the class (default: the one that clearly does)")
        .option("classes", "A,B", "the two classes to use, in this order");
    declare_json(arguments);
}

struct Line {
    double k;
    double m;
};

/// The boundary as y = kx + m, for two columns, unless it is upright.
std::optional<Line> line_of(const Perceptron& perceptron) {
    const auto& weights = perceptron.weights;
    if (weights.size() != 2 || std::abs(weights[1]) <= std::abs(weights[0]) * 1e-12) {
        return std::nullopt;
    }
    return Line{(0 - weights[0]) / weights[1], perceptron.threshold / weights[1]};
}

double as_printed(double number, int digits) {
    std::ostringstream text;
    text << std::setprecision(digits) << number;
    return parse_number(text.str(), '.').value_or(number);
}

/// Enough for the printed weights, and the printed line, to give each row the same answer.
int digits_needed(const Perceptron& exact, const Examples& examples) {
    const auto agrees = [&](const Perceptron& printed) {
        for (int row = 0; row < examples.size(); ++row) {
            if (printed.fires(examples[row]) != exact.fires(examples[row])) {
                return false;
            }
        }
        return true;
    };
    int digits = 6;
    for (; digits < std::numeric_limits<double>::max_digits10; ++digits) {
        Perceptron weights = exact;
        for (double& weight : weights.weights) {
            weight = as_printed(weight, digits);
        }
        weights.threshold = as_printed(exact.threshold, digits);
        Perceptron boundary = weights;
        if (const auto line = line_of(exact)) {
            const double side = std::copysign(1, exact.weights[1]);
            boundary = {{-side * as_printed(line->k, digits), side},
                        side * as_printed(line->m, digits)};
        } else if (exact.weights.size() == 2 && exact.weights[0] != 0) {
            const double side = std::copysign(1, exact.weights[0]);
            boundary = {{side, 0}, side * as_printed(exact.threshold / exact.weights[0], digits)};
        }
        if (agrees(weights) && agrees(boundary)) {
            break;
        }
    }
    return digits;
}

void print_report(std::ostream& out, const Measurements& table, const Fit& result, int right) {
    const Perceptron& perceptron = result.perceptron;
    out << std::setprecision(digits_needed(perceptron, table.examples))
        << "Rows:       " << table.examples.size() << '\n';
    print_column_use(out, table.use, 12, false);
    for (int input = 0; input < size_of(table.columns); ++input) {
        out << (input == 0 ? "Weights:    " : "            ") << perceptron.weights[input] << " × "
            << printable(table.heading(input)) << '\n';
    }
    out << "Threshold:  " << perceptron.threshold << " (a greater sum means “"
        << printable(table.classes[1]) << "”, any other “" << printable(table.classes[0]) << "”)\n";
    if (const auto line = line_of(perceptron)) {
        out << "Line:       y = " << line->k << "x " << (line->m < 0 ? "- " : "+ ")
            << std::abs(line->m) << " (x is " << printable(table.columns[0]) << ", y is "
            << printable(table.columns[1]) << ")\n";
    } else if (table.columns.size() == 2 && perceptron.weights[0] != 0) {
        out << "Line:       x = " << perceptron.threshold / perceptron.weights[0]
            << " (upright; x is " << printable(table.columns[0]) << ")\n";
    }
    out << "Right:      " << score(right, table.examples.size()) << '\n'
        << (result.converged ? "Converged:  yes, in "
                             : "Converged:  no; these are the best weights of ")
        << result.passes << " passes\n";
}

int fit_table(const Arguments& arguments, Streams streams) {
    const TableChoice choice{arguments.list("columns"), arguments.text("label"),
                             arguments.list("classes")};
    if (!choice.classes.empty() && choice.classes.size() != 2) {
        throw UsageError("--classes takes two names, with a comma between them");
    }
    const std::string& path = arguments.operands().front();
    const std::string bytes = read_file(path);
    const Measurements table = read_measurements(Table(bytes, path), choice);
    if (table.incomplete_rows > 0) {
        complain(streams.err, rows_left_out(path, table.incomplete_rows).english());
    }
    const Fit result = fit(table.examples);
    const int right = table.examples.right_under(result.perceptron);
    if (!arguments.has("json")) {
        print_report(streams.out, table, result, right);
        return 0;
    }
    const auto line = line_of(result.perceptron);
    streams.out << json_text(
        with_column_use({{"columns", Json(table.columns)},
                         {"units", Json(table.units)},
                         {"classes", Json(table.classes)},
                         {"weights", result.perceptron.weights},
                         {"threshold", result.perceptron.threshold},
                         {"line", line ? Json{{"k", line->k}, {"m", line->m}} : Json()},
                         {"accuracy", double{1} * right / table.examples.size()},
                         {"converged", result.converged},
                         {"passes", result.passes},
                         {"rows", table.examples.size()},
                         {"incomplete_rows", table.incomplete_rows}},
                        table.use));
    return 0;
}

} // namespace

Command fit_command() {
    return {"fit", "TABLE", "train the small perceptron on a table", 1, 1, declare_fit, fit_table};
}

} // namespace mark1::cli
