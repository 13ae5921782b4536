#pragma once

#include "core/base/id.h"

#include <QList>
#include <QMap>
#include <QRgb>
#include <QString>

#include <optional>
#include <set>
#include <variant>

// What records are made of.

namespace chicane {

using NodeId = Id<struct Node>;
using RoadId = Id<struct Road>;
using RoadTypeId = Id<struct RoadType>;
using PointId = Id<struct ProfilePoint>;
using ObjectId = Id<struct Object>;
using ObjectTypeId = Id<struct ObjectType>;
using SpanId = Id<struct Span>;
using CustomKindId = Id<struct CustomKind>;
using LayerId = Id<struct Layer>;
using EnvironmentId = Id<struct Environment>;
using StageId = Id<struct Stage>;
using SettingsId = Id<struct Settings>;

using RecordId = std::variant<NodeId, RoadId, PointId, ObjectId, SpanId, StageId, RoadTypeId, ObjectTypeId,
                              CustomKindId, LayerId, EnvironmentId, SettingsId>;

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

/// The tint that changes nothing.
constexpr Colour untinted{0xffffffff};

/// The user's own data, which the editor keeps and exports.
using PropertyValue = std::variant<bool, double, QString>;
using Properties = QMap<QString, PropertyValue>;

enum class RoadEnd { Start, End };

/// A place on a road, measured from one of its ends so that it stays with that bend when the straight changes.
struct Place {
    RoadId road;
    RoadEnd from = RoadEnd::Start;
    double distance = 0;

    bool operator==(const Place&) const = default;
};

/// A road as part of a route.
struct Leg {
    RoadId road;
    bool reversed = false;

    Leg turned() const { return {road, !reversed}; }
    bool operator==(const Leg&) const = default;
};

using Route = QList<Leg>;

} // namespace chicane
