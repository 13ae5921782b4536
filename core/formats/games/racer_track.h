#pragma once

#include "core/formats/format.h"

namespace chicane {

/// A stage in javascript-racer's own terms: segments of 200 units on a road whose half width is 2000.
struct RacerTrack {
    struct Segment {
        double curve = 0;
        double endY = 0;
    };

    struct Sprite {
        qsizetype segment = 0;
        std::string_view name;
        double offset = 0; ///< In half widths, to its inner edge.
    };

    std::vector<Segment> segments;
    qsizetype finish = 0; ///< The first segment past the stage's end. Any from there on lead back to its start.
    std::vector<Sprite> sprites;
    QStringList losses;
};

Result<RacerTrack> racerTrackOf(const ExportSource& source);

} // namespace chicane
