#pragma once

#include "core/formats/sage/dictionary.h"
#include "core/formats/sage/height_map.h"
#include "core/sage/plan.h"

// A map, with the chunks that Chicane understands taken apart. Lengths are in SAGE's units.

namespace chicane::sage {

/// A thing on the map, a waypoint, or one end of a road's or a bridge's segment.
struct MapObject {
    enum Flag : quint32 {
        RoadStart = 0x02,
        RoadEnd = 0x04,
        Angled = 0x08,
        BridgeStart = 0x10,
        BridgeEnd = 0x20,
        Tight = 0x40,
        Join = 0x80,
    };

    /// Its payload is what follows the fields below. If `foreign`, it is all of a chunk that is not an Object.
    Chunk chunk;
    bool foreign = false;

    float x = 0;
    float y = 0;
    float z = 0;     ///< Above the ground.
    float angle = 0; ///< In radians, anticlockwise from east.
    quint32 flags = 0;
    QByteArray name = {};
    Dictionary dictionary = {};

    bool has(quint32 anyOfFlags) const { return (flags & anyOfFlags) != 0; }
    Vec2 position() const { return {x, y}; }
    PointFlags pointFlags() const { return {has(Angled), has(Tight), has(Join)}; }
    Chunk toChunk() const;
};

/// What an object is to the game, which depends on its neighbours in the list.
enum class Role {
    Thing,
    RoadStart,
    BridgeStart,
    End,     ///< Of the segment that the object before it starts.
    Ignored, ///< A point without its partner, or a foreign chunk.
};

/// The role of `first` where `next` follows it, unless it ends a segment itself.
Role roleBefore(const MapObject& first, const MapObject* next);
std::vector<Role> rolesOf(const std::vector<MapObject>& objects);

struct WaypointLink {
    qint32 from = 0;
    qint32 to = 0;
};

struct MapFile {
    QByteArray wrapper;
    ChunkFile file; ///< As it was read. The members below take their chunks' places when it is written.
    HeightMap heights;
    std::vector<MapObject> objects;
    std::vector<WaypointLink> links;

    static Result<MapFile> read(const QByteArray& bytes);
    QByteArray plainBytes() const;

    std::optional<qint32> waypointIdOf(const MapObject& object) const;

    /// That of a map made here from a source that asks for one.
    QString credit() const;

    /// The ground texture that covers the most, or nothing if that cannot be told.
    QByteArray commonestGround() const;
};

} // namespace chicane::sage
