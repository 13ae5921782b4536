#pragma once

#include "core/render/colours.h"
#include "core/stage/stage_spans.h"

namespace chicane {

struct Lighting {
    Pixel light = white; ///< Tints all that does not shine.
    double lamps = 0;    ///< How strongly lamps and windows shine.
    double seconds = 0;  ///< For what blinks.
};

/// The environments at one place and time, blended.
struct Surroundings {
    struct Share {
        const Environment* environment = nullptr;
        double weight = 1;
    };

    /// `spans` are the stage's.
    Surroundings(const Document& document, const StagePath& path, const std::vector<SpanOnStage>& spans,
                 double distance, double seconds);

    QVarLengthArray<Share, 3> shares; ///< Their weights add up to 1.
    Pixel sky = 0;
    Pixel haze = 0;
    Pixel groundTint = 0;
    double fog = 0;
    double stars = 0;
    double glow = 0;
    double groundLines = 0;
    Lighting lighting;

    /// The ground textures to draw one over another, each with its opacity. The first is opaque.
    QVarLengthArray<std::pair<Asset, double>, 3> grounds() const;
};

} // namespace chicane
