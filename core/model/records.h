#pragma once

#include "core/base/id.h"
#include "core/geometry/curve.h"
#include "core/sage/plan.h"

#include <QList>
#include <QRgb>
#include <QString>

#include <optional>
#include <set>
#include <variant>

// What a project stores. Lengths are metres.

namespace chicane {

using NodeId = Id<struct Node>;
using RoadId = Id<struct Road>;
using RoadTypeId = Id<struct RoadType>;
using PointId = Id<struct ProfilePoint>;
using ObjectId = Id<struct Object>;
using ObjectTypeId = Id<struct ObjectType>;
using StageId = Id<struct Stage>;
using SettingsId = Id<struct Settings>;

using RecordId = std::variant<NodeId, RoadId, PointId, ObjectId, StageId, RoadTypeId, ObjectTypeId, SettingsId>;
using RecordSet = std::set<RecordId>;

/// An image: "builtin:" and a bundled name, or an absolute path. Files store paths relative to themselves.
struct Asset {
    QString path;

    static constexpr QStringView bundledPrefix = u"builtin:";
    static Asset bundled(QStringView name) { return {bundledPrefix.toString().append(name)}; }
    bool isBundled() const { return path.startsWith(bundledPrefix); }
    bool operator==(const Asset&) const = default;
};

struct Colour {
    QRgb rgb = 0xff000000;

    bool operator==(const Colour&) const = default;
};

/// The curve that a node gets while it has two arms.
struct Corner {
    CurveKind kind = CurveKind::Eased;
    double size = 80;       ///< An arc's radius, or the length of the whole eased bend. 0 is a sharp angle.
    bool fromFlags = false; ///< It is one of SAGE's corners instead, chosen by the flags on its arms.

    bool operator==(const Corner&) const = default;
};

struct Node {
    NodeId id;
    Vec2 position;
    double height = 0;
    std::optional<double> width; ///< The drawn width here, in place of the road type's.
    Corner corner;

    bool operator==(const Node&) const = default;
};

using EndFlags = sage::PointFlags;

struct Road {
    RoadId id;
    NodeId from;
    NodeId to;
    RoadTypeId type;
    bool insideBend = false; ///< The corners at its two ends are parts of one bend.
    bool bridge = false;     ///< It stands clear of the ground, which does not rise to meet it.
    EndFlags start = {};
    EndFlags end = {};

    NodeId otherEnd(NodeId node) const { return node == from ? to : from; }
    const EndFlags& flagsAt(NodeId node) const { return node == from ? start : end; }
    EndFlags& flagsAt(NodeId node) { return node == from ? start : end; }
    bool operator==(const Road&) const = default;
};

enum class RoadEnd { Start, End };

/// A place on a road, measured from one of its ends so that it stays with that bend when the straight changes.
struct Place {
    RoadId road;
    RoadEnd from = RoadEnd::Start;
    double distance = 0;

    bool operator==(const Place&) const = default;
};

enum class Quantity { Height, Width };

/// A height or a drawn width between a road's nodes.
struct ProfilePoint {
    PointId id;
    Quantity quantity = Quantity::Height;
    Place place;
    double value = 0;

    bool operator==(const ProfilePoint&) const = default;
};

enum class LaneDirection { Forward, Backward };

struct Verge {
    Asset texture;
    double width = 0;

    bool operator==(const Verge&) const = default;
};

struct RoadType {
    RoadTypeId id;
    QString name;
    Asset texture;              ///< An atlas in the SAGE layout.
    double width = 7.8;         ///< SAGE's RoadWidth.
    double widthInTexture = 1;  ///< SAGE's RoadWidthInTexture.
    QList<LaneDirection> lanes; ///< From left to right.
    double grip = 1;
    Verge left;
    Verge right;

    double drawnWidth() const { return width * widthInTexture; }
    /// The length of road over which the atlas's straight repeats.
    double repeatLength() const { return 4 * width; }
    bool operator==(const RoadType&) const = default;
};

/// The footprint of a building.
struct Block {
    double width = 10; ///< Across its heading.
    double depth = 10;
    Colour roof;

    bool operator==(const Block&) const = default;
};

struct ObjectType {
    ObjectTypeId id;
    QString name;
    Asset sprite; ///< For a block, one bay of one storey of its walls.
    double height = 1;
    std::optional<Block> block = {};

    bool operator==(const ObjectType&) const = default;
};

/// Stands at `offset` to the right of its place on a road, or without a place at `position` on the plan.
struct Object {
    ObjectId id;
    ObjectTypeId type;
    std::optional<Place> place;
    double offset = 0;
    Vec2 position;
    double scale = 1;
    bool mirrored = false;
    double heading = 0; ///< Of a block, in degrees clockwise from its road or from north.

    bool operator==(const Object&) const = default;
};

/// A road as part of a route.
struct Leg {
    RoadId road;
    bool reversed = false;

    Leg turned() const { return {road, !reversed}; }
    bool operator==(const Leg&) const = default;
};

using Route = QList<Leg>;

struct StageCamera {
    /// Focal length and horizon are in pixels of a picture this high, and scale with the view's height.
    static constexpr double referenceRows = 600;

    double focalLength = 396;
    double horizon = 243;
    double height = 2.05;
    double follow = 0.87; ///< The share of the car's offset that the camera takes on.
    double drawDistance = 225;
    double stripLength = 3;
    double nearLimit = 1.35;

    bool operator==(const StageCamera&) const = default;
};

struct Environment {
    Colour sky{0xff3a86d4};
    Colour haze{0xffcfe4ec};
    double fog = 0.55; ///< How much of the haze covers the ground at the draw distance.
    Asset ground = Asset::bundled(u"ground/grass.webp");
    Asset backdrop = Asset::bundled(u"backdrops/hills.svg");
    Asset clouds = Asset::bundled(u"backdrops/clouds.svg");

    bool operator==(const Environment&) const = default;
};

struct Stage {
    StageId id;
    QString name;
    bool wraps = false; ///< Restarts at its end, although it does not close on the plan.
    StageCamera camera;
    Environment environment;
    Route route;
    std::optional<Place> start; ///< Where a loop's start line is, if not after the bend at its first node.
    QList<Route> branches;      ///< Other ways that the driver may take, each from a node that the stage comes to.

    void forEachRoute(const auto& visit)
    {
        visit(route);
        for (Route& branch : branches)
            visit(branch);
    }

    bool operator==(const Stage&) const = default;
};

/// A height grid. Where a project has one, roads are draped over it and their own heights are added.
struct Terrain {
    static constexpr double spacing = 2.5;

    Vec2 origin; ///< Of the first height, in the south-west.
    double columns = 1;
    QList<float> heights; ///< Row by row from the south.

    bool operator==(const Terrain&) const = default;
};

/// A picture under the plan, to trace over.
struct ReferenceImage {
    Asset image;
    Vec2 centre;
    double width = 500;
    double heading = 0; ///< Of its top, in degrees clockwise from north.
    double opacity = 0.6;

    bool operator==(const ReferenceImage&) const = default;
};

/// What a project has one of.
struct Settings {
    static constexpr SettingsId id{1};

    bool asSage = false; ///< Draws just what SAGE would: no patches, arcs, eased bends or verges.
    std::optional<ReferenceImage> reference;
    std::optional<Terrain> terrain;

    bool operator==(const Settings&) const = default;
};

} // namespace chicane
