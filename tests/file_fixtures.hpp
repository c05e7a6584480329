#pragma once

#include "mark1/cli/commands.hpp"
#include "mark1/support/steps.hpp"

#include "catch.hpp"
#include <zlib.h>

#include <sstream>

namespace mark1::fixtures {

inline void gzip(const std::string& path, const std::string& bytes) {
    gzFile file = gzopen(path.c_str(), "wb");
    gzwrite(file, bytes.data(), static_cast<unsigned>(bytes.size()));
    gzclose(file);
}

struct Printed {
    int status;
    std::string out;
    std::string err;
};

inline Printed run_command(const std::vector<std::string>& words) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(words, {out, err});
    return {status, out.str(), err.str()};
}

/// Takes all the steps and counts them. The share that is done must never go back.
template <typename Result>
int count_steps(Steps<Result>& steps) {
    int count = 1;
    for (double before = 0; steps.stepper().step(); ++count) {
        if (const auto [done, total] = steps.stepper().share(); total > 0) {
            const double share = static_cast<double>(done) / static_cast<double>(total);
            REQUIRE((share >= before && share <= 1));
            before = share;
        }
    }
    return count;
}

} // namespace mark1::fixtures
