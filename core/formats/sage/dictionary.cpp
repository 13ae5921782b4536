#include "core/formats/sage/dictionary.h"

#include "core/base/overloaded.h"
#include "core/formats/sage/bytes.h"

namespace chicane::sage {
namespace {

enum class ValueType : quint8 { Bool, Integer, Real, String, WideString, LaterString };

/// An entry is its type, the three bytes of its key's id, and the value.
constexpr qsizetype entryHeaderBytes = 4;

/// Returns the id of its key, or none if the type is unknown.
std::optional<NameId> skipEntry(ByteReader& in)
{
    const auto header = in.read<quint32>();
    switch (ValueType(header & 0xff)) {
    case ValueType::Bool:
        in.take(1);
        break;
    case ValueType::Integer:
    case ValueType::Real:
        in.take(4);
        break;
    case ValueType::String:
    case ValueType::LaterString:
        in.readString();
        break;
    case ValueType::WideString:
        in.take(2 * in.read<quint16>());
        break;
    default:
        return {};
    }
    return header >> 8;
}

QByteArray packedEntry(NameId key, const Dictionary::Value& value)
{
    const auto header = [&](ValueType type) { return packed<quint32>(key << 8 | quint8(type)); };
    const auto wide = [&](const QString& text) {
        QByteArray bytes = header(ValueType::WideString) + packed<quint16>(text.size());
        for (const QChar unit : text)
            bytes += packed<quint16>(unit.unicode());
        return bytes;
    };
    return std::visit(Overloaded{[&](bool flag) { return header(ValueType::Bool) + packed<quint8>(flag); },
                                 [&](qint32 number) { return header(ValueType::Integer) + packed<qint32>(number); },
                                 [&](const QByteArray& text) { return header(ValueType::String) + packedString(text); },
                                 wide},
                      value);
}

std::optional<ByteReader> valueIn(QByteArrayView entry, ValueType type)
{
    return entry.startsWith(char(type)) ? std::optional(ByteReader(entry.sliced(entryHeaderBytes))) : std::nullopt;
}

} // namespace

Dictionary::Dictionary(NameTable& names, std::initializer_list<std::pair<QByteArray, Value>> values)
    : m_count(quint16(values.size()))
{
    for (const auto& [key, value] : values)
        m_entries += packedEntry(names.intern(key), value);
}

std::optional<Dictionary> Dictionary::read(ByteReader& in)
{
    Dictionary dictionary;
    dictionary.m_count = in.read<quint16>();
    const QByteArrayView start = in.rest();
    for (int i = 0; i < dictionary.m_count && !in.overran(); ++i) {
        if (!skipEntry(in))
            return {};
    }
    dictionary.m_entries = start.chopped(in.rest().size()).toByteArray();
    return in.overran() ? std::nullopt : std::optional(dictionary);
}

QByteArray Dictionary::bytes() const
{
    return packed<quint16>(m_count) + m_entries;
}

QByteArrayView Dictionary::entryOf(const NameTable& names, const QByteArray& key) const
{
    ByteReader in(m_entries);
    while (!in.atEnd()) {
        const QByteArrayView start = in.rest();
        if (names.nameOf(*skipEntry(in)) == key)
            return start.chopped(in.rest().size());
    }
    return {};
}

std::optional<qint32> Dictionary::integer(const NameTable& names, const QByteArray& key) const
{
    std::optional<ByteReader> value = valueIn(entryOf(names, key), ValueType::Integer);
    return value ? std::optional(value->read<qint32>()) : std::nullopt;
}

QByteArray Dictionary::text(const NameTable& names, const QByteArray& key) const
{
    std::optional<ByteReader> value = valueIn(entryOf(names, key), ValueType::String);
    return value ? value->readString().toByteArray() : QByteArray();
}

void Dictionary::set(NameTable& names, const QByteArray& key, const Value& value)
{
    const QByteArray entry = packedEntry(names.intern(key), value);
    if (const QByteArrayView old = entryOf(names, key); !old.isEmpty()) {
        m_entries.replace(old.data() - m_entries.constData(), old.size(), entry);
    } else if (m_count < std::numeric_limits<quint16>::max()) {
        m_entries += entry;
        ++m_count;
    }
}

} // namespace chicane::sage
