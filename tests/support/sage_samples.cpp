#include "tests/support/sage_samples.h"

#include "core/formats/sage/blank_map.h"

#include <QDataStream>

namespace chicane {

QByteArray bigArchive(const QList<std::pair<QByteArray, QByteArray>>& files)
{
    qsizetype offset = 16;
    for (const auto& [path, contents] : files)
        offset += 8 + path.size() + 1;
    QByteArray archive;
    QDataStream index(&archive, QIODevice::WriteOnly);
    index.writeRawData("BIGF", 4);
    index << quint32(0) << quint32(files.size()) << quint32(offset);
    QByteArray data;
    for (const auto& [path, contents] : files) {
        index << quint32(offset + data.size()) << quint32(contents.size());
        index.writeRawData(path.constData(), int(path.size() + 1));
        data += contents;
    }
    return archive + data;
}

sage::MapObject& addMapObject(sage::MapFile& map, const QByteArray& name, Vec2 position, quint32 flags)
{
    sage::MapObject& object = map.objects.emplace_back(sage::blankObject(map.file.names));
    object.name = name;
    object.x = float(position.x);
    object.y = float(position.y);
    object.flags = flags;
    return object;
}

void addSegment(sage::MapFile& map, const QByteArray& type, Vec2 from, Vec2 to)
{
    addMapObject(map, type, from, sage::MapObject::RoadStart);
    addMapObject(map, type, to, sage::MapObject::RoadEnd);
}

sage::MapFile smallMap()
{
    sage::MapFile map = sage::blankMap(8, 6, 1);
    sage::NameTable& names = map.file.names;
    map.heights.samples[10] = 200;
    map.file.append("FutureChunk", 9, "opaque");
    for (const Vec2 end : {Vec2{0, 100}, {300, 100}, {100, 250}})
        addSegment(map, "TwoLane", {100, 100}, end);

    sage::MapObject& tree = addMapObject(map, "TreeOak1", {40, 60});
    tree.z = 8;
    tree.dictionary.set(names, "objectName", QByteArray("Old oak"));
    addMapObject(map, "Concrete", {300, 100}, sage::MapObject::BridgeStart);
    addMapObject(map, "Concrete", {500, 100}, sage::MapObject::BridgeEnd);
    for (const int id : {1, 2, 3}) {
        sage::Dictionary& entries = addMapObject(map, "*Waypoints/Waypoint", {20.0 * id, 20}).dictionary;
        entries.set(names, "waypointID", id);
        entries.set(names, "waypointName", QByteArray("Stop " + QByteArray::number(id)));
    }
    map.links = {{1, 2}, {2, 3}};
    return map;
}

} // namespace chicane
