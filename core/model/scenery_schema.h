#pragma once

#include "core/model/object_records.h"
#include "core/model/span_kinds.h"
#include "core/model/value_schema.h"

namespace chicane {

constexpr EnumNames<6> namesOf(LightKind)
{
    return {"steady", "lamp", "tail", "head", "indicator", "beacon"};
}

constexpr EnumNames<3> namesOf(Side)
{
    return {"right", "left", "both"};
}

constexpr EnumNames<16> namesOf(SpanKind)
{
    return {"row",     "scatter", "chevrons",    "city",  "lake",       "sea",    "closedLane", "tunnel",
            "barrier", "kerb",    "environment", "start", "checkpoint", "finish", "camera",     "custom"};
}

void describe(auto& fields, Is<Layer> auto& layer)
{
    fields.required("id", layer.id);
    fields.required("name", layer.name);
    describeProperties(fields, layer);
}

void describe(auto& fields, Is<Block> auto& block)
{
    fields.required("width", block.width, limits::blockSide);
    fields.required("depth", block.depth, limits::blockSide);
    fields.required("roof", block.roof);
    fields.optional("windows", block.windows, Asset());
}

void describe(auto& fields, Is<Light> auto& light)
{
    fields.required("kind", light.kind);
    fields.required("x", light.at.x, limits::pictureShare);
    fields.required("y", light.at.y, limits::pictureShare);
    fields.required("colour", light.colour);
    fields.required("radius", light.radius, limits::lightRadius);
}

void describe(auto& fields, Is<Handling> auto& handling)
{
    fields.required("topSpeed", handling.topSpeed, limits::handling);
    fields.required("offRoadSpeed", handling.offRoadSpeed, limits::handling);
    fields.required("acceleration", handling.acceleration, limits::handling);
    fields.required("braking", handling.braking, limits::handling);
    fields.required("steering", handling.steering, limits::handling);
    fields.required("grip", handling.grip, limits::grip);
}

void describe(auto& fields, Is<Vehicle> auto& vehicle)
{
    fields.optional("poses", vehicle.poses, 1, limits::poses);
    fields.optional("front", vehicle.front, Asset());
    fields.required("length", vehicle.length, limits::vehicleLength);
    fields.optional("pace", vehicle.pace, 1.0, limits::pace);
    fields.optional("painted", vehicle.painted, false);
    fields.optional("handling", vehicle.handling, Handling{52, 14, 11, 22, 10, 1});
}

void describe(auto& fields, Is<Part> auto& part)
{
    fields.required("type", part.type);
    fields.required("x", part.at.x, limits::partReach);
    fields.required("y", part.at.y, limits::partReach);
    fields.optional("scale", part.scale, 1.0, limits::objectScale);
    fields.optional("mirrored", part.mirrored, false);
    fields.optional("heading", part.heading, 0.0, limits::heading);
    fields.optional("tint", part.tint, untinted);
}

void describe(auto& fields, Is<ObjectType> auto& type)
{
    fields.required("id", type.id);
    fields.required("name", type.name);
    fields.optional("sprite", type.sprite, Asset());
    fields.required("height", type.height, limits::objectHeight);
    fields.optional("block", type.block, std::optional<Block>());
    fields.optional("anchorX", type.anchor.x, 0.5, limits::pictureShare);
    fields.optional("anchorY", type.anchor.y, 1.0, limits::pictureShare);
    fields.optional("collisionWidth", type.collisionWidth, 0.0, limits::collisionWidth);
    fields.optional("facesRoad", type.facesRoad, false);
    fields.optional("lights", type.lights, QList<Light>());
    fields.optional("vehicle", type.vehicle, std::optional<Vehicle>());
    fields.optional("parts", type.parts, QList<Part>());
    fields.optional("library", type.library, Asset());
    describeProperties(fields, type);
}

void describe(auto& fields, Is<Object> auto& object)
{
    fields.required("id", object.id);
    fields.required("type", object.type);
    fields.optional("place", object.place, std::optional<Place>());
    if (object.place) {
        fields.required("offset", object.offset, limits::offset);
    } else {
        fields.required("x", object.position.x, limits::coordinate);
        fields.required("y", object.position.y, limits::coordinate);
    }
    fields.optional("scale", object.scale, 1.0, limits::objectScale);
    fields.optional("mirrored", object.mirrored, false);
    fields.optional("heading", object.heading, 0.0, limits::heading);
    fields.optional("lift", object.lift, 0.0, limits::height);
    fields.optional("tint", object.tint, untinted);
    fields.optional("collisionWidth", object.collisionWidth, std::optional<double>(), limits::collisionWidth);
    fields.optional("layer", object.layer, LayerId());
    fields.optional("source", object.source, std::optional<int>(), limits::index);
    describeProperties(fields, object);
}

void describe(auto& fields, Is<CustomKind> auto& kind)
{
    fields.required("id", kind.id);
    fields.required("name", kind.name);
    fields.optional("marker", kind.marker, false);
    fields.required("colour", kind.colour);
    describeProperties(fields, kind);
}

void describe(auto& fields, Is<Span> auto& span)
{
    fields.required("id", span.id);
    fields.required("kind", span.kind);
    const SpanFields own = fieldsOf(span.kind);
    const auto ifOwn = [&](SpanField field, const char* key, auto& value, auto... range) {
        if (own.testFlag(field))
            fields.required(key, value, range...);
    };
    ifOwn(SpanField::Custom, "custom", span.custom);
    ifOwn(SpanField::Side, "side", span.side);
    ifOwn(SpanField::Types, "types", span.types);
    ifOwn(SpanField::Interval, "interval", span.interval, limits::interval);
    ifOwn(SpanField::Gap, "gap", span.gap, limits::gap);
    ifOwn(SpanField::Width, "width", span.width, limits::spanWidth);
    ifOwn(SpanField::Height, "height", span.height, limits::spanHeight);
    ifOwn(SpanField::Radius, "radius", span.radius, limits::chevronRadius);
    ifOwn(SpanField::Texture, "texture", span.texture);
    ifOwn(SpanField::Trim, "trim", span.trim);
    ifOwn(SpanField::Portal, "portal", span.portal);
    ifOwn(SpanField::Environment, "environment", span.environment);
    ifOwn(SpanField::Blend, "blend", span.blend, limits::blend);
    if (own.testFlag(SpanField::Variety)) {
        fields.optional("leastScale", span.scales.min, 1.0, limits::objectScale);
        fields.optional("mostScale", span.scales.max, 1.0, limits::objectScale);
        fields.optional("seed", span.seed, 0, limits::seed);
        fields.optional("tint", span.tint, untinted);
    }
    if (own.testFlag(SpanField::Camera)) {
        fields.optional("focalShare", span.camera.focalShare, 1.0, limits::keyShare);
        fields.optional("horizonShift", span.camera.horizonShift, 0.0, limits::horizonShift);
        fields.optional("heightShare", span.camera.heightShare, 1.0, limits::keyShare);
        fields.optional("portraitOnly", span.camera.portraitOnly, false);
    }
    fields.optional("layer", span.layer, LayerId());
    describeProperties(fields, span);
    fields.required("start", span.extent.start);
    fields.required("end", span.extent.end);
    fields.required("route", span.extent.route);
}

} // namespace chicane
