#pragma once

#include "core/formats/sage/map_file.h"

namespace chicane {

/// A BIG archive of these paths and contents.
QByteArray bigArchive(const QList<std::pair<QByteArray, QByteArray>>& files);

/// Positions are in SAGE's units.
sage::MapObject& addMapObject(sage::MapFile& map, const QByteArray& name, Vec2 position, quint32 flags = 0);
void addSegment(sage::MapFile& map, const QByteArray& type, Vec2 from, Vec2 to);

/// Its objects are, by index: 0 to 5, three TwoLane segments that meet at (100, 100); 6, a tree called "Old oak";
/// 7 and 8, a bridge; 9 to 11, the waypoints 1 to 3, linked in a row. It has a chunk that nothing understands.
sage::MapFile smallMap();

} // namespace chicane
