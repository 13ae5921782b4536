#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QHash>

#include <vector>

// The container: a table of names, then chunks. What is read is written again byte for byte.

namespace chicane::sage {

class ByteReader;

using NameId = quint32;

/// The names of chunks and of dictionaries' keys. None is ever dropped, since unread chunks refer to them.
class NameTable {
public:
    static Result<NameTable> read(ByteReader& in);
    QByteArray bytes() const;

    qsizetype size() const { return m_entries.size(); }
    bool contains(const QByteArray& name) const { return m_ids.contains(name); }
    /// Empty for an id that is not listed.
    QByteArray nameOf(NameId id) const { return m_names.value(id); }

    /// A new name gets the next id and goes first, as in WorldBuilder's files.
    NameId intern(const QByteArray& name);

private:
    QList<std::pair<QByteArray, NameId>> m_entries;
    QHash<NameId, QByteArray> m_names;
    QHash<QByteArray, NameId> m_ids;
};

struct Chunk {
    NameId name = 0;
    quint16 version = 0;
    QByteArray payload = {};

    QByteArray bytes() const;
};

constexpr size_t mostChunks = 1'000'000;

/// The chunks that fill `bytes`.
Result<std::vector<Chunk>> readChunks(QByteArrayView bytes, const NameTable& names);

struct ChunkFile {
    NameTable names;
    std::vector<Chunk> chunks;

    static Result<ChunkFile> read(QByteArrayView plain);
    QByteArray bytes() const;

    /// The first of that name, or null.
    const Chunk* find(const QByteArray& name) const;
    Chunk* find(const QByteArray& name) { return const_cast<Chunk*>(std::as_const(*this).find(name)); }

    void append(const QByteArray& name, quint16 version, const QByteArray& payload);
};

} // namespace chicane::sage
