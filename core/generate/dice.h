#pragma once

#include "core/geometry/vec2.h"

#include <QtGlobal>

#include <random>

namespace chicane {

/// Random choices that are the same for a seed on every system, which the standard distributions are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    double between(double low, double high) { return mix(low, high, double(m_engine() >> 11) * 0x1p-53); }
    qsizetype below(qsizetype count) { return qsizetype(m_engine() % std::uint64_t(count)); }
    Vec2 within(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    std::mt19937_64 m_engine;
};

} // namespace chicane
