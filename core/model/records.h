#pragma once

#include "core/geometry/curve.h"
#include "core/model/object_records.h"
#include "core/model/span_records.h"
#include "core/model/stage_records.h"
#include "core/sage/plan.h"

// What a project stores: here the network and the settings, and through the includes the rest. Lengths are metres.

namespace chicane {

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
    Properties properties = {};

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
    std::optional<int> source = {}; ///< Its record in the map that the project was made from.
    Properties properties = {};

    NodeId otherEnd(NodeId node) const { return node == from ? to : from; }
    const EndFlags& flagsAt(NodeId node) const { return node == from ? start : end; }
    EndFlags& flagsAt(NodeId node) { return node == from ? start : end; }
    bool operator==(const Road&) const = default;
};

enum class Quantity { Height, Width };

/// A height or a drawn width between a road's nodes.
struct ProfilePoint {
    PointId id;
    Quantity quantity = Quantity::Height;
    Place place;
    double value = 0;
    Properties properties = {};

    bool operator==(const ProfilePoint&) const = default;
};

enum class LaneDirection { Forward, Backward };

struct Verge {
    Asset texture;
    double width = 0;

    bool operator==(const Verge&) const = default;
};

enum class Filtering { Smooth, Nearest };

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
    Filtering filtering = Filtering::Smooth;
    Asset library = {}; ///< The file that it is a copy from, if any.
    Properties properties = {};

    double drawnWidth() const { return width * widthInTexture; }
    /// The length of road over which the atlas's straight repeats.
    double repeatLength() const { return 4 * width; }
    bool operator==(const RoadType&) const = default;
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

/// The place on earth of the plan's (0, 0), in degrees.
struct GeoOrigin {
    double latitude = 0;
    double longitude = 0;

    bool operator==(const GeoOrigin&) const = default;
};

/// An export that can be repeated.
struct RememberedExport {
    QString format;
    Asset file;
    QString stage; ///< By name, as on the command line.

    bool operator==(const RememberedExport&) const = default;
};

/// What a project has one of.
struct Settings {
    static constexpr SettingsId id{1};

    bool asSage = false; ///< Draws just what SAGE would: no patches, arcs, eased bends or verges.
    std::optional<ReferenceImage> reference;
    std::optional<Terrain> terrain;
    std::optional<GeoOrigin> origin = {};
    QString credit = {}; ///< What the source of its roads asks to be said wherever they are shown.
    QList<Asset> libraries = {};
    QList<RememberedExport> exports = {};
    bool exportOnSave = false;
    QString gameCommand = {};
    Properties thresholds = {};  ///< Those of the checks that differ from their usual values.
    QList<QString> waivers = {}; ///< Names the findings that the user has accepted.
    QByteArray sourceMap = {};   ///< The SAGE map that it was made from.
    QString sourceBridges = {};  ///< The Bridge blocks of the Roads.ini that it was made from.
    Properties properties = {};

    bool operator==(const Settings&) const = default;
};

} // namespace chicane
