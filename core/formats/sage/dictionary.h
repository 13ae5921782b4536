#pragma once

#include "core/formats/sage/chunks.h"

#include <optional>
#include <variant>

namespace chicane::sage {

/// Typed values by name. It holds them as they are stored, so those that are not set stay exactly as they were.
class Dictionary {
public:
    /// A QByteArray is text in the game's code page, and a QString is stored as UTF-16.
    using Value = std::variant<bool, qint32, QByteArray, QString>;

    Dictionary() = default;
    Dictionary(NameTable& names, std::initializer_list<std::pair<QByteArray, Value>> values);

    /// None if it is cut off or has a value of no known type.
    static std::optional<Dictionary> read(ByteReader& in);
    QByteArray bytes() const;

    std::optional<qint32> integer(const NameTable& names, const QByteArray& key) const;
    /// Empty if there is none.
    QByteArray text(const NameTable& names, const QByteArray& key) const;

    void set(NameTable& names, const QByteArray& key, const Value& value);

private:
    /// Empty if the key has none.
    QByteArrayView entryOf(const NameTable& names, const QByteArray& key) const;

    quint16 m_count = 0;
    QByteArray m_entries;
};

} // namespace chicane::sage
