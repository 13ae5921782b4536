#pragma once

#include "core/geometry/curve.h"

#include <array>

namespace chicane {

/// Two arcs with equal tangents that lead smoothly from one pose to another, which must be somewhere else.
std::array<Curve, 2> biarcBetween(const Pose& from, const Pose& to);

} // namespace chicane
