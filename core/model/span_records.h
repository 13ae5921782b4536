#pragma once

#include "core/base/range.h"
#include "core/model/values.h"

namespace chicane {

/// A length of road, from a place on the first leg of a route to a place on its last.
struct Extent {
    Route route;
    Place start;
    Place end;

    bool operator==(const Extent&) const = default;
};

/// Of an extent, looking along it.
enum class Side { Right, Left, Both };

/// span_kinds.h says which fields each of these has.
enum class SpanKind {
    // Rules, which stand objects along the road.
    Row,
    Scatter,
    Chevrons,
    City,
    // Parts of the road and its surroundings.
    Lake,
    Sea,
    ClosedLane,
    Tunnel,
    Barrier,
    Kerb,
    Environment,
    // Markers, whose extents have no length.
    Start,
    Checkpoint,
    Finish,
    Camera,
    /// A span or a marker of one of the project's own kinds.
    Custom,
};

/// What the camera eases to by a marker, and keeps until the next, in relation to the stage's own values.
struct CameraKey {
    double focalShare = 1;
    double horizonShift = 0;
    double heightShare = 1;
    bool portraitOnly = false;

    bool operator==(const CameraKey&) const = default;
};

/// Whatever runs along a road or marks a place on it: scenery rules, water, tunnels, gates and the game's own data.
struct Span {
    SpanId id;
    SpanKind kind = SpanKind::Row;
    Extent extent;
    LayerId layer = {};

    Side side = Side::Both;
    QList<ObjectTypeId> types = {}; ///< Each object is one of these, picked by the seed.
    double interval = 20;           ///< Between objects; on average, for a scatter.
    double gap = 0;                 ///< From the road's edge.
    double width = 1;               ///< From the gap outwards. A closed lane's runs from the edge inwards.
    double height = 1;
    double radius = 150; ///< Chevrons mark the bends that are tighter.
    Range scales{1, 1};
    int seed = 0;
    Colour tint = untinted;
    Asset texture = {};
    Asset trim = {};   ///< A water's shore, or a tunnel's roof.
    Asset portal = {}; ///< Around a tunnel's mouths.
    EnvironmentId environment = {};
    double blend = 100; ///< The length over which an environment or a camera key comes in.
    CameraKey camera = {};
    CustomKindId custom = {};
    Properties properties = {};

    bool operator==(const Span&) const = default;
};

/// A kind of span or marker that means something to the user's game, such as a trigger or a change of music.
struct CustomKind {
    CustomKindId id;
    QString name;
    bool marker = false;
    Colour colour{0xffc792ea};
    Properties properties = {}; ///< What each one has, with the values that hold until it is given its own.

    bool operator==(const CustomKind&) const = default;
};

} // namespace chicane
