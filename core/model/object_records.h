#pragma once

#include "core/geometry/vec2.h"
#include "core/model/values.h"

namespace chicane {

/// Objects and spans may be on one, and then show only in the stages that choose it.
struct Layer {
    LayerId id;
    QString name;
    Properties properties = {};

    bool operator==(const Layer&) const = default;
};

/// The footprint of a building.
struct Block {
    double width = 10; ///< Across its heading.
    double depth = 10;
    Colour roof;
    Asset windows = {}; ///< What is lit at night, over eight bays of eight storeys.

    bool operator==(const Block&) const = default;
};

enum class LightKind {
    Steady,
    Lamp, ///< It also lights the road below it.
    Tail, ///< Seen from behind a vehicle, and brighter when that brakes.
    Head, ///< Seen from in front.
    Indicator,
    Beacon, ///< Flashes, in turn with the next one.
};

struct Light {
    LightKind kind = LightKind::Steady;
    Vec2 at; ///< In shares of the picture, or of one pose, from its top left.
    Colour colour{0xffffd9a0};
    double radius = 1; ///< Of its glow.

    bool operator==(const Light&) const = default;
};

/// How a vehicle drives when it is the player's. Speeds are in metres a second.
struct Handling {
    double topSpeed = 52;
    double offRoadSpeed = 14;
    double acceleration = 11;
    double braking = 22;
    double steering = 10; ///< Its fastest sideways speed.
    double grip = 1;      ///< Multiplies the road's.

    bool operator==(const Handling&) const = default;
};

/// What makes a type fit for traffic or for the player. Its sprite shows it from behind.
struct Vehicle {
    int poses = 1; ///< Side by side in the sprite, from turning left to turning right.
    Asset front = {};
    double length = 4.2;
    double pace = 1;      ///< Its share of the traffic's speed.
    bool painted = false; ///< Each one in traffic gets a colour of its own.
    Handling handling = {};

    bool operator==(const Vehicle&) const = default;
};

/// One object of a prefab.
struct Part {
    ObjectTypeId type;
    Vec2 at; ///< To the right of the prefab's place, and ahead of it.
    double scale = 1;
    bool mirrored = false;
    double heading = 0;
    Colour tint = untinted;

    bool operator==(const Part&) const = default;
};

struct ObjectType {
    ObjectTypeId id;
    QString name;
    Asset sprite; ///< For a block, one bay of one storey of its walls.
    double height = 1;
    std::optional<Block> block = {};
    Vec2 anchor{0.5, 1};       ///< The point that stands on the ground, in shares of the picture from its top left.
    double collisionWidth = 0; ///< 0 lets cars through.
    bool facesRoad = false;    ///< It is drawn for the right of the road, and mirrored on the left.
    QList<Light> lights = {};
    std::optional<Vehicle> vehicle = {};
    QList<Part> parts = {}; ///< A prefab has these in place of a picture. None of them is a prefab.
    Asset library = {};     ///< The file that it is a copy from, if any.
    Properties properties = {};

    bool isPrefab() const { return !parts.isEmpty(); }
    bool hasHeading() const { return block || isPrefab(); }
    int poses() const { return vehicle ? vehicle->poses : 1; }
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
    double heading = 0; ///< Of a block or a prefab, in degrees clockwise from its road or from north.
    double lift = 0;    ///< Above the ground.
    Colour tint = untinted;
    std::optional<double> collisionWidth = {}; ///< In place of its type's, and not scaled.
    LayerId layer = {};
    std::optional<int> source = {}; ///< Its record in the map that the project was made from.
    Properties properties = {};

    bool operator==(const Object&) const = default;
};

} // namespace chicane
