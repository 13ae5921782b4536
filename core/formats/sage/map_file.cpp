#include "core/formats/sage/map_file.h"

#include "core/base/text.h"
#include "core/formats/sage/bytes.h"
#include "core/formats/sage/wrapper.h"

#include <numeric>

namespace chicane::sage {
namespace {

std::optional<MapObject> readObject(const Chunk& chunk)
{
    ByteReader in(chunk.payload);
    MapObject object{chunk};
    for (float* number : {&object.x, &object.y, &object.z, &object.angle})
        *number = in.read<float>();
    object.flags = in.read<quint32>();
    object.name = in.readString().toByteArray();
    const std::optional<Dictionary> dictionary = chunk.version >= 2 ? Dictionary::read(in) : Dictionary();
    if (!dictionary || in.overran())
        return {};
    object.dictionary = *dictionary;
    object.chunk.payload = in.rest().toByteArray();
    return object;
}

Status readObjects(MapFile& map)
{
    const Chunk* list = map.file.find("ObjectsList");
    if (!list)
        return {};
    return readChunks(list->payload, map.file.names).and_then([&](const std::vector<Chunk>& chunks) -> Status {
        for (const Chunk& chunk : chunks) {
            const std::optional<MapObject> object =
                map.file.names.nameOf(chunk.name) == "Object" ? readObject(chunk) : MapObject{chunk, true};
            if (!object)
                return failure(Text::tr("object %1 of ObjectsList is damaged").arg(map.objects.size() + 1));
            map.objects.push_back(*object);
        }
        return {};
    });
}

Status readLinks(MapFile& map)
{
    const Chunk* list = map.file.find("WaypointsList");
    if (!list)
        return {};
    ByteReader in(list->payload);
    ByteReader links(in.take(qint64(in.read<qint32>()) * 8));
    while (!links.atEnd())
        map.links.push_back({links.read<qint32>(), links.read<qint32>()});
    return in.overran() ? failure(Text::tr("WaypointsList is damaged")) : Status();
}

QByteArray withLinks(const QByteArray& payload, const std::vector<WaypointLink>& links)
{
    QByteArray out = packed<qint32>(links.size());
    for (const WaypointLink& link : links)
        out += packed<qint32>(link.from, link.to);
    ByteReader old(payload);
    old.take(qint64(old.read<qint32>()) * 8);
    return out.append(old.rest());
}

/// A file that is cut off between two chunks shows it only by naming one that does not come.
Status checkWhole(const ChunkFile& file)
{
    for (const QByteArray name : {"HeightMapData", "BlendTileData", "ObjectsList"}) {
        if (!file.find(name) && (name != "ObjectsList" || file.names.contains(name)))
            return failure(Text::tr("the map is cut off or damaged: it has no %1").arg(QString::fromLatin1(name)));
    }
    return {};
}

} // namespace

Chunk MapObject::toChunk() const
{
    if (foreign)
        return chunk;
    return {chunk.name, chunk.version,
            packed<float>(x, y, z, angle) + packed<quint32>(flags) + packedString(name) +
                (chunk.version >= 2 ? dictionary.bytes() : QByteArray()) + chunk.payload};
}

Role roleBefore(const MapObject& first, const MapObject* next)
{
    if (next && first.has(MapObject::RoadStart) && next->has(MapObject::RoadEnd))
        return Role::RoadStart;
    if (next && first.has(MapObject::BridgeStart) && next->has(MapObject::BridgeEnd))
        return Role::BridgeStart;
    const bool isPoint =
        first.has(MapObject::RoadStart | MapObject::RoadEnd | MapObject::BridgeStart | MapObject::BridgeEnd);
    return isPoint || first.foreign ? Role::Ignored : Role::Thing;
}

std::vector<Role> rolesOf(const std::vector<MapObject>& objects)
{
    std::vector<Role> roles;
    while (roles.size() < objects.size()) {
        const size_t next = roles.size() + 1;
        roles.push_back(roleBefore(objects[next - 1], next < objects.size() ? &objects[next] : nullptr));
        if (roles.back() == Role::RoadStart || roles.back() == Role::BridgeStart)
            roles.push_back(Role::End);
    }
    return roles;
}

Result<MapFile> MapFile::read(const QByteArray& bytes)
{
    MapFile map;
    map.wrapper = bytes.left(4);
    return unwrap(bytes)
        .and_then([](const QByteArray& plain) { return ChunkFile::read(plain); })
        .map([&](ChunkFile&& chunks) { map.file = std::move(chunks); })
        .and_then([&] { return checkWhole(map.file); })
        .and_then([&] { return HeightMap::read(*map.file.find("HeightMapData")); })
        .map([&](const HeightMap& grid) { map.heights = grid; })
        .and_then([&] { return readObjects(map); })
        .and_then([&] { return readLinks(map); })
        .map([&] { return std::move(map); });
}

QByteArray MapFile::plainBytes() const
{
    ChunkFile out = file;
    out.find("HeightMapData")->payload = heights.payload();
    if (out.find("ObjectsList") == nullptr && !objects.empty())
        out.append("ObjectsList", 3, {});
    if (Chunk* list = out.find("ObjectsList")) {
        list->payload.clear();
        for (const MapObject& object : objects)
            list->payload += object.toChunk().bytes();
    }
    if (Chunk* list = out.find("WaypointsList"))
        list->payload = withLinks(list->payload, links);
    return out.bytes();
}

std::optional<qint32> MapFile::waypointIdOf(const MapObject& object) const
{
    return object.dictionary.integer(file.names, "waypointID");
}

QString MapFile::credit() const
{
    const Chunk* world = file.find("WorldInfo");
    ByteReader in(world ? QByteArrayView(world->payload) : QByteArrayView());
    return QString::fromUtf8(Dictionary::read(in).value_or(Dictionary()).text(file.names, "credit"));
}

QByteArray MapFile::commonestGround() const
{
    const Chunk& chunk = *file.find("BlendTileData");
    if (chunk.version != 7 && chunk.version != 8)
        return {};
    ByteReader in(chunk.payload);
    const qint64 cells = in.read<qint32>();
    // Each of a texture's tiles has four quarters, and a cell names one of those.
    std::vector<qint64> cellsUpTo((1 << 14) + 1);
    for (ByteReader quarters(in.take(2 * cells)); !quarters.atEnd();)
        ++cellsUpTo[quarters.read<quint16>() / 4 + 1];
    std::partial_sum(cellsUpTo.begin(), cellsUpTo.end(), cellsUpTo.begin());
    const auto cellsBefore = [&](qint64 tile) { return cellsUpTo[size_t(std::clamp<qint64>(tile, 0, 1 << 14))]; };

    // Three grids of blends, one of cliff bits, and three counts.
    in.take(6 * cells + heights.rows * ((heights.columns + (chunk.version == 7 ? 1 : 7)) / 8) + 12);
    std::pair<qint64, QByteArray> best;
    for (auto textures = in.read<qint32>(); textures > 0 && !in.overran(); --textures) {
        const qint64 first = in.read<qint32>();
        const qint64 count = in.read<qint32>();
        in.take(8);
        best = std::max(best, {cellsBefore(first + count) - cellsBefore(first), in.readString().toByteArray()});
    }
    return best.second;
}

} // namespace chicane::sage
