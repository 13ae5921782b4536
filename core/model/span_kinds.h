#pragma once

#include "core/model/span_records.h"

#include <QFlags>

namespace chicane {

enum class SpanField : unsigned {
    Side = 1U << 0,
    Types = 1U << 1,
    Interval = 1U << 2,
    Gap = 1U << 3,
    Width = 1U << 4,
    Height = 1U << 5,
    Radius = 1U << 6,
    Variety = 1U << 7, ///< Scales, seed and tint.
    Texture = 1U << 8,
    Trim = 1U << 9,
    Portal = 1U << 10,
    Environment = 1U << 11,
    Blend = 1U << 12,
    Camera = 1U << 13,
    Custom = 1U << 14,
};
using SpanFields = QFlags<SpanField>;

/// The fields that are stored and shown for a kind. Its others keep their defaults.
constexpr SpanFields fieldsOf(SpanKind kind)
{
    using F = SpanField;
    switch (kind) {
    case SpanKind::Row:
    case SpanKind::City:
        return {F::Side, F::Types, F::Interval, F::Gap, F::Variety};
    case SpanKind::Scatter:
        return {F::Side, F::Types, F::Interval, F::Gap, F::Width, F::Variety};
    case SpanKind::Chevrons:
        return {F::Types, F::Interval, F::Gap, F::Radius, F::Variety};
    case SpanKind::Lake:
    case SpanKind::Sea:
        return {F::Side, F::Gap, F::Width, F::Texture, F::Trim};
    case SpanKind::ClosedLane:
        return {F::Side, F::Types, F::Interval, F::Width, F::Texture};
    case SpanKind::Tunnel:
        return {F::Interval, F::Gap, F::Height, F::Texture, F::Trim, F::Portal};
    case SpanKind::Barrier:
        return {F::Side, F::Gap, F::Height, F::Texture};
    case SpanKind::Kerb:
        return {F::Side, F::Width, F::Texture};
    case SpanKind::Environment:
        return {F::Environment, F::Blend};
    case SpanKind::Start:
    case SpanKind::Checkpoint:
    case SpanKind::Finish:
        return F::Types;
    case SpanKind::Camera:
        return {F::Camera, F::Blend};
    case SpanKind::Custom:
        return F::Custom;
    }
    return {};
}

constexpr bool isRule(SpanKind kind)
{
    return kind <= SpanKind::City;
}

constexpr bool isWater(SpanKind kind)
{
    return kind == SpanKind::Lake || kind == SpanKind::Sea;
}

constexpr bool isGate(SpanKind kind)
{
    return kind >= SpanKind::Start && kind <= SpanKind::Finish;
}

/// Whether it is on the right, for a `sign` of 1, or on the left, for -1.
constexpr bool isOnSide(Side side, double sign)
{
    return side == Side::Both || (side == Side::Right) == (sign > 0);
}

constexpr Side opposite(Side side)
{
    if (side == Side::Both)
        return side;
    return side == Side::Left ? Side::Right : Side::Left;
}

} // namespace chicane
