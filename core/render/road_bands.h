#pragma once

#include "core/network/network.h"
#include "core/render/texture_store.h"

#include <QVarLengthArray>

namespace chicane {

/// One textured ribbon along a road: its surface or a verge. Offsets are to the right in the road's own direction.
struct Band {
    const Texture* texture = nullptr;
    bool surface = false;
    Range halfWidths; ///< The offset where the texture's x is 0 (min) and 1 (max), in half widths of the road...
    Range metres;     ///< ...plus so many metres.
    TextureRun run;

    /// The offset at which the texture's x is `across`.
    double offsetAt(double across, double halfWidth) const
    {
        return mix(halfWidths.min, halfWidths.max, across) * halfWidth + mix(metres.min, metres.max, across);
    }

    double width(double halfWidth) const { return std::abs(offsetAt(1, halfWidth) - offsetAt(0, halfWidth)); }
};

constexpr double vergeRepeatMetres = 8;

/// On the right of the road for a `side` of 1, on the left for -1. None if the verge is not drawn.
std::optional<Band> vergeBand(const Verge& verge, double side, TextureRun run, TextureStore& textures,
                              Filtering filtering = Filtering::Smooth);

using Bands = QVarLengthArray<Band, 3>;

/// The verges first, then the surface, which is drawn over them.
Bands bandsOf(const Network& network, RoadId road, TextureStore& textures);

} // namespace chicane
