#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/files/disk.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/learning/settings.hpp"
#include "mark1/machine/retina.hpp"

namespace mark1::cli {

/// What the retina makes of a picture, or of one drawing on a sheet.
struct SeenDrawing {
    Retina retina;
    std::optional<PhotoBox> box{};
    int row = 0; ///< These two count from 1.
    int place = 0;

    /// "row 2, drawing 3"
    [[nodiscard]] std::string where() const;
    /// Adds `box` and `row`, if it is on a sheet.
    void add_place_to(Json& result) const;
};

struct SeenPicture {
    std::vector<SeenDrawing> seen;
    int drawings = 1; ///< How many the picture seems to hold.
    std::string remark{};
};

/// The whole picture as one drawing, or with --sheet each drawing apart. It heeds --invert too.
SeenPicture see_picture(const Path& path, const Settings& settings, const Arguments& arguments);

} // namespace mark1::cli
