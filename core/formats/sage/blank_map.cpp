#include "core/formats/sage/blank_map.h"

#include "core/formats/sage/bytes.h"
#include "core/formats/sage/wrapper.h"

namespace chicane::sage {
namespace {

/// One stock texture of 2 by 2 tiles, each of 2 by 2 cells, without blends or cliffs.
QByteArray plainGround(int columns, int rows)
{
    const qsizetype cells = qsizetype(columns) * rows;
    QByteArray out = packed<qint32>(cells);
    for (int j = 0; j < rows; ++j) {
        for (int i = 0; i < columns; ++i)
            out.append(char(8 * (j / 2 % 2) + 4 * (i / 2 % 2) + 2 * (j % 2) + i % 2)).append('\0');
    }
    out.append(6 * cells + rows * ((columns + 1) / 8), '\0');
    return out + packed<qint32>(4, 1, 1, 1, 0, 4, 2, 0) + packedString("AsphaltType1") + packed<qint32>(0, 0);
}

/// The neutral player and its team, without scripts.
QByteArray neutralSide(NameTable& names)
{
    const Dictionary player(names, {{"playerName", QByteArray()},
                                    {"playerIsHuman", false},
                                    {"playerDisplayName", QStringLiteral("Neutral")},
                                    {"playerFaction", QByteArray()},
                                    {"playerAllies", QByteArray()},
                                    {"playerEnemies", QByteArray()}});
    const Dictionary team(names,
                          {{"teamName", QByteArray("team")}, {"teamOwner", QByteArray()}, {"teamIsSingleton", true}});
    const Chunk scripts{names.intern("PlayerScriptsList"), 4, Chunk{names.intern("ScriptList"), 1}.bytes()};
    return packed<qint32>(1) + player.bytes() + packed<qint32>(0, 1) + team.bytes() + scripts.bytes();
}

/// For each of four times of day, the sun on the terrain and on objects, and four lights that are off.
QByteArray afternoonLighting()
{
    const QByteArray sun = packed<float>(0.22, 0.2, 0.17, 1, 1, 1, -0.81, 0.38, -0.45);
    const QByteArray off = packed<float>(0, 0, 0, 0, 0, 0, 0, 0, -1);
    return packed<qint32>(2) + (sun.repeated(2) + off.repeated(4)).repeated(4) + packed<quint32>(0x7fa0a0a0);
}

} // namespace

MapFile blankMap(int columns, int rows, int border, const QString& credit)
{
    MapFile map;
    map.wrapper = refPackWrapper.toByteArray();
    HeightMap& heights = map.heights;
    heights.columns = columns;
    heights.rows = rows;
    heights.border = border;
    heights.samples.fill(blankMapSample, qsizetype(columns) * rows);
    heights.before = packed<qint32>(columns, rows, border, 1, columns - 2 * border, rows - 2 * border, columns * rows);

    ChunkFile& file = map.file;
    file.append("HeightMapData", 4, {});
    file.append("BlendTileData", 7, plainGround(columns, rows));
    Dictionary world(file.names, {{"weather", 0}});
    if (!credit.isEmpty())
        world.set(file.names, "credit", credit.toUtf8());
    file.append("WorldInfo", 1, world.bytes());
    file.append("SidesList", 3, neutralSide(file.names));
    file.append("ObjectsList", 3, {});
    file.append("PolygonTriggers", 3, packed<qint32>(0));
    file.append("GlobalLighting", 3, afternoonLighting());
    file.append("WaypointsList", 1, packed<qint32>(0));
    return map;
}

MapObject blankObject(NameTable& names)
{
    return {.chunk = {names.intern("Object"), 3},
            .dictionary = Dictionary(names, {{"objectInitialHealth", 100},
                                             {"objectEnabled", true},
                                             {"objectIndestructible", false},
                                             {"objectUnsellable", false},
                                             {"objectPowered", true},
                                             {"objectRecruitableAI", true},
                                             {"objectTargetable", false},
                                             {"originalOwner", QByteArray("team")},
                                             {"uniqueID", QByteArray()},
                                             {"objectLayer", QByteArray()}})};
}

} // namespace chicane::sage
