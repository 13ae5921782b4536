#include "core/formats/sage/chunks.h"

#include "core/base/text.h"
#include "core/formats/sage/bytes.h"
#include "core/formats/sage/wrapper.h"

namespace chicane::sage {

Result<NameTable> NameTable::read(ByteReader& in)
{
    constexpr quint32 mostNames = 100'000;
    const auto count = in.read<quint32>();
    if (count > mostNames)
        return failure(Text::tr("the map's table has more than %1 names").arg(mostNames));
    NameTable table;
    for (quint32 i = 0; i < count && !in.overran(); ++i) {
        const QByteArray name = in.take(in.read<quint8>()).toByteArray();
        const auto id = in.read<NameId>();
        table.m_entries.emplaceBack(name, id);
        table.m_names.insert(id, name);
        table.m_ids.insert(name, id);
    }
    if (in.overran())
        return failure(Text::tr("the map is cut off in its table of names"));
    return table;
}

QByteArray NameTable::bytes() const
{
    QByteArray out = packed<quint32>(m_entries.size());
    for (const auto& [name, id] : m_entries)
        out += packed<quint8>(name.size()) + name + packed<NameId>(id);
    return out;
}

NameId NameTable::intern(const QByteArray& name)
{
    // A dictionary has 24 bits for an id.
    if (const NameId known = m_ids.value(name); known < 1 << 24 && nameOf(known) == name)
        return known;
    auto id = NameId(m_entries.size() + 1);
    while (m_names.contains(id))
        ++id;
    m_entries.emplaceFront(name, id);
    m_names.insert(id, name);
    m_ids.insert(name, id);
    return id;
}

QByteArray Chunk::bytes() const
{
    return packed<NameId>(name) + packed<quint16>(version) + packed<qint32>(payload.size()) + payload;
}

Result<std::vector<Chunk>> readChunks(QByteArrayView bytes, const NameTable& names)
{
    std::vector<Chunk> chunks;
    for (ByteReader in(bytes); !in.atEnd();) {
        const Chunk chunk{in.read<NameId>(), in.read<quint16>(), in.take(in.read<qint32>()).toByteArray()};
        if (in.overran())
            return failure(Text::tr("the map is cut off or damaged in chunk %1, %2")
                               .arg(chunks.size() + 1)
                               .arg(quoted(QString::fromLatin1(names.nameOf(chunk.name)))));
        if (chunks.size() == mostChunks)
            return failure(Text::tr("the map has more than %1 objects or chunks").arg(mostChunks));
        chunks.push_back(chunk);
    }
    return chunks;
}

Result<ChunkFile> ChunkFile::read(QByteArrayView plain)
{
    ByteReader in(plain);
    if (in.take(noWrapper.size()) != noWrapper)
        return failure(Text::tr("this is not a SAGE map: unpacked, it does not begin with CkMp"));
    return NameTable::read(in).and_then([&](const NameTable& table) {
        return readChunks(in.rest(), table).map([&](std::vector<Chunk>&& all) {
            return ChunkFile{table, std::move(all)};
        });
    });
}

QByteArray ChunkFile::bytes() const
{
    QByteArray out = noWrapper.toByteArray() + names.bytes();
    for (const Chunk& chunk : chunks)
        out += chunk.bytes();
    return out;
}

const Chunk* ChunkFile::find(const QByteArray& name) const
{
    const auto found = std::find_if(chunks.begin(), chunks.end(),
                                    [&](const Chunk& chunk) { return names.nameOf(chunk.name) == name; });
    return found == chunks.end() ? nullptr : &*found;
}

void ChunkFile::append(const QByteArray& name, quint16 version, const QByteArray& payload)
{
    chunks.push_back({names.intern(name), version, payload});
}

} // namespace chicane::sage
