#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>
#include <cstdint>

namespace chicane {

/// Names one record of one kind. Zero names none.
template <class Record>
struct Id {
    std::uint64_t value = 0;

    explicit operator bool() const { return value != 0; }
    std::strong_ordering operator<=>(const Id&) const = default;

    QString toString() const { return QString::number(value, 36); }
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

/// Ids of up to ten letters and digits, scattered so that differently seeded sources do not collide.
class IdSource {
public:
    explicit IdSource(std::uint64_t seed = 0) : m_state(seed) {}

    /// SplitMix64, cut to 51 bits.
    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t bits = (m_state ^ (m_state >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return (bits ^ (bits >> 31)) >> 13;
    }

private:
    std::uint64_t m_state;
};

} // namespace chicane
