#pragma once

#include <QByteArray>
#include <QtEndian>

#include <array>

// Little-endian numbers and counted strings, as SAGE's files have them.

namespace chicane::sage {

/// Past the end it reads zeros and remembers that it did, so a whole record needs only one check.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    bool overran() const { return m_overran; }
    bool atEnd() const { return m_rest.isEmpty(); }
    QByteArrayView rest() const { return m_rest; }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size()) {
            m_overran = true;
            m_rest = {};
            return {};
        }
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    template <class Number>
    Number read()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return bytes.isEmpty() ? Number() : qFromLittleEndian<Number>(bytes.data());
    }

    QByteArrayView readString() { return take(read<quint16>()); }

private:
    QByteArrayView m_rest;
    bool m_overran = false;
};

/// The numbers one after another, each as a `Number`.
template <class Number>
QByteArray packed(auto... values)
{
    const std::array<Number, sizeof...(values)> numbers{Number(values)...};
    QByteArray bytes(sizeof(numbers), Qt::Uninitialized);
    qToLittleEndian<Number>(numbers.data(), numbers.size(), bytes.data());
    return bytes;
}

/// Text beyond the 65,535 bytes that its count can tell is left off.
inline QByteArray packedString(const QByteArray& text)
{
    const QByteArray kept = text.left(0xffff);
    return packed<quint16>(kept.size()) + kept;
}

} // namespace chicane::sage
