#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/files/disk.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/learning/settings.hpp"
#include "mark1/machine/retina.hpp"

namespace mark1::cli {

/// What the retina makes of a picture, or of one drawing on a sheet.
struct Sight {
    Retina retina;
    std::optional<PhotoBox> box{};
    int row = 0; ///< These two count from 1.
    int place = 0;

    /// "row 2, drawing 3"
    [[nodiscard]] std::string where() const;
    /// Adds `box` and `row`, if it is on a sheet.
    void add_place_to(Json& result) const;
};

struct Look {
    std::vector<Sight> sights;
    int drawings = 1; ///< How many the picture seems to hold.
    std::string remark{};
};

/// One sight, or with --sheet one for each drawing. It heeds --invert too.
Look look_at(const Path& path, const Settings& settings, const Arguments& arguments);

} // namespace mark1::cli
