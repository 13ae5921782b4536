#include "core/network/prop.h"

namespace chicane {

Props expanded(const Document& document, const Prop& prop)
{
    const ObjectType& type = document[prop.type];
    if (!type.isPrefab())
        return {prop};

    const bool flipped = isShownMirrored(type, prop.mirrored, prop.offset < 0);
    const Pose pose{prop.footing.position, prop.footing.heading};
    Props parts;
    for (const Part& part : type.parts) {
        const Vec2 at = Vec2{flipped ? -part.at.x : part.at.x, part.at.y} * prop.scale;
        const Vec2 fromRoad = Pose{{}, prop.footing.turn}.toPlan(at);
        const double turn = radians(flipped ? -part.heading : part.heading);
        Prop own = prop;
        own.part = int(parts.size());
        own.type = part.type;
        own.footing = {pose.toPlan(at), pose.heading + turn, prop.footing.roadHeight, prop.footing.turn + turn};
        own.ahead = fromRoad.y;
        own.offset += fromRoad.x;
        own.scale *= part.scale;
        own.mirrored = part.mirrored != (flipped && !document[part.type].facesRoad);
        own.tint = prop.tint == untinted ? part.tint : prop.tint;
        parts.append(own);
    }
    return parts;
}

Props propsOf(const Network& network, const Object& object)
{
    Prop prop{object.id, 0, 0, object.type, network.footing(object.id), {}};
    if (object.place) {
        prop.road = object.place->road;
        prop.along = network.shape(prop.road)->line.distanceOf(*object.place);
        prop.offset = object.offset;
    }
    prop.scale = object.scale;
    prop.mirrored = object.mirrored;
    prop.tint = object.tint;
    prop.lift = object.lift;
    prop.ownCollisionWidth = object.collisionWidth;
    prop.layer = object.layer;
    return expanded(network.document(), prop);
}

std::array<Vec2, 4> footprintOf(const Footing& footing, const Block& block, double scale)
{
    const Pose pose{footing.position, footing.heading};
    const Vec2 half = Vec2{block.width, block.depth} * (scale / 2);
    return {pose.toPlan(-half), pose.toPlan({half.x, -half.y}), pose.toPlan(half), pose.toPlan({-half.x, half.y})};
}

} // namespace chicane
