#include "core/formats/sage/height_map.h"

#include "core/base/text.h"
#include "core/formats/sage/bytes.h"
#include "core/sage/draping.h"

namespace chicane::sage {

Result<HeightMap> HeightMap::read(const Chunk& chunk)
{
    if (chunk.version < 2)
        return failure(Text::tr("HeightMapData has the obsolete version %1").arg(chunk.version));
    ByteReader in(chunk.payload);
    HeightMap map;
    map.columns = in.read<qint32>();
    map.rows = in.read<qint32>();
    map.border = chunk.version >= 3 ? in.read<qint32>() : 0;
    map.wide = chunk.version >= 5;
    const qint64 playableAreas = chunk.version >= 4 ? in.read<qint32>() : 0;
    in.take(playableAreas * (chunk.version >= 6 ? 16 : 8));
    const qint64 count = in.read<qint32>();
    if (std::max(map.columns, map.rows) > largestSide)
        return failure(Text::tr("HeightMapData has %1 by %2 heights, and the limit is %3 a side")
                           .arg(map.columns)
                           .arg(map.rows)
                           .arg(largestSide));

    map.before = chunk.payload.chopped(in.rest().size());
    ByteReader samples(in.take(map.wide ? 2 * count : count));
    map.after = in.rest().toByteArray();
    if (in.overran() || std::min(map.columns, map.rows) < 1 || count != qint64(map.columns) * map.rows ||
        map.border < 0 || map.border > largestSide)
        return failure(Text::tr("HeightMapData is damaged: its sizes do not agree"));
    map.samples.resize(count);
    for (quint16& sample : map.samples)
        sample = map.wide ? samples.read<quint16>() : samples.read<quint8>();
    return map;
}

QByteArray HeightMap::payload() const
{
    QByteArray out = before;
    for (const quint16 sample : samples) {
        out += char(sample);
        if (wide)
            out += char(sample >> 8);
    }
    return out + after;
}

Vec2 HeightMap::positionOf(qsizetype sample) const
{
    const auto [row, column] = std::div(int(sample), columns);
    return Vec2{double(column - border), double(row - border)} * HeightGrid::spacing;
}

} // namespace chicane::sage
