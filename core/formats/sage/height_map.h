#pragma once

#include "core/formats/sage/chunks.h"
#include "core/geometry/vec2.h"

#include <QList>

namespace chicane::sage {

/// A HeightMapData chunk. Lengths are in SAGE's units.
struct HeightMap {
    static constexpr int largestSide = 4096;

    int columns = 0;
    int rows = 0;
    int border = 0;         ///< Samples on each side of the playable area, whose south-west corner is the origin.
    bool wide = false;      ///< Samples have 16 bits, as from BFME on, and not 8.
    QList<quint16> samples; ///< Row by row from the south.
    QByteArray before;      ///< The chunk's other bytes.
    QByteArray after;

    static Result<HeightMap> read(const Chunk& chunk);
    QByteArray payload() const;

    double step() const { return wide ? 0.0390625 : 0.625; }
    int highestSample() const { return wide ? 0xffff : 0xff; }
    Vec2 positionOf(qsizetype sample) const;
};

} // namespace chicane::sage
