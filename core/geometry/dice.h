#pragma once

#include "core/base/id.h"
#include "core/geometry/vec2.h"

#include <initializer_list>

namespace chicane {

/// Random choices that follow from a few numbers alone, on every system, which the standard distributions do not.
/// Cheap enough to make one for each tree.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : Dice{seed} {}
    Dice(std::initializer_list<std::uint64_t> seeds)
    {
        for (const std::uint64_t seed : seeds)
            m_source = IdSource(m_source.next() ^ seed);
    }

    /// From 0 up to 1.
    double share() { return double(m_source.next()) * 0x1p-51; }
    double between(double low, double high) { return low + (high - low) * share(); }
    qsizetype below(qsizetype count) { return qsizetype(m_source.next() % std::uint64_t(count)); }
    Vec2 within(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    IdSource m_source;
};

} // namespace chicane
