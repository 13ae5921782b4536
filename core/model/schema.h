#pragma once

#include "core/model/limits.h"
#include "core/model/records.h"

#include <array>
#include <concepts>
#include <string_view>

// Each record's stored fields, listed once for reading, writing and checking. A visitor offers
//   required(key, value[, range])
//   optional(key, value, valueWhenAbsent[, range])
// The values when absent are part of the file format, which is why they do not come from the structs' defaults.

namespace chicane {

template <class T, class Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

using EnumNames = std::array<std::string_view, 2>;

constexpr EnumNames namesOf(CurveKind)
{
    return {"eased", "arc"};
}

constexpr EnumNames namesOf(RoadEnd)
{
    return {"start", "end"};
}

constexpr EnumNames namesOf(Quantity)
{
    return {"height", "width"};
}

constexpr EnumNames namesOf(LaneDirection)
{
    return {"forward", "backward"};
}

void describe(auto& fields, Is<Node> auto& node)
{
    fields.required("id", node.id);
    fields.required("x", node.position.x, limits::coordinate);
    fields.required("y", node.position.y, limits::coordinate);
    fields.optional("height", node.height, 0.0, limits::height);
    fields.optional("width", node.width, std::optional<double>(), limits::width);
    fields.optional("corner", node.corner.kind, CurveKind::Eased);
    fields.optional("size", node.corner.size, 0.0, limits::cornerSize);
    fields.optional("fromFlags", node.corner.fromFlags, false);
}

void describe(auto& fields, Is<EndFlags> auto& flags)
{
    fields.optional("angled", flags.angled, false);
    fields.optional("tight", flags.tight, false);
    fields.optional("cap", flags.cap, false);
}

void describe(auto& fields, Is<Road> auto& road)
{
    fields.required("id", road.id);
    fields.required("from", road.from);
    fields.required("to", road.to);
    fields.required("type", road.type);
    fields.optional("insideBend", road.insideBend, false);
    fields.optional("bridge", road.bridge, false);
    fields.optional("start", road.start, EndFlags());
    fields.optional("end", road.end, EndFlags());
}

void describe(auto& fields, Is<Place> auto& place)
{
    fields.required("road", place.road);
    fields.optional("from", place.from, RoadEnd::Start);
    fields.required("distance", place.distance, limits::distance);
}

void describe(auto& fields, Is<ProfilePoint> auto& point)
{
    fields.required("id", point.id);
    fields.required("place", point.place);
    fields.required("quantity", point.quantity);
    fields.required("value", point.value, point.quantity == Quantity::Height ? limits::height : limits::width);
}

void describe(auto& fields, Is<Verge> auto& verge)
{
    fields.required("texture", verge.texture);
    fields.required("width", verge.width, limits::vergeWidth);
}

void describe(auto& fields, Is<RoadType> auto& type)
{
    fields.required("id", type.id);
    fields.required("name", type.name);
    fields.required("texture", type.texture);
    fields.required("width", type.width, limits::width);
    fields.optional("widthInTexture", type.widthInTexture, 1.0, limits::widthInTexture);
    fields.optional("lanes", type.lanes, QList<LaneDirection>());
    fields.optional("grip", type.grip, 1.0, limits::grip);
    fields.optional("leftVerge", type.left, Verge());
    fields.optional("rightVerge", type.right, Verge());
}

void describe(auto& fields, Is<Block> auto& block)
{
    fields.required("width", block.width, limits::blockSide);
    fields.required("depth", block.depth, limits::blockSide);
    fields.required("roof", block.roof);
}

void describe(auto& fields, Is<ObjectType> auto& type)
{
    fields.required("id", type.id);
    fields.required("name", type.name);
    fields.required("sprite", type.sprite);
    fields.required("height", type.height, limits::objectHeight);
    fields.optional("block", type.block, std::optional<Block>());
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
}

void describe(auto& fields, Is<StageCamera> auto& camera)
{
    fields.required("focalLength", camera.focalLength, limits::focalLength);
    fields.required("horizon", camera.horizon, limits::horizon);
    fields.required("height", camera.height, limits::cameraHeight);
    fields.optional("follow", camera.follow, 0.87, limits::fraction);
    fields.optional("drawDistance", camera.drawDistance, 225.0, limits::drawDistance);
    fields.optional("stripLength", camera.stripLength, 3.0, limits::stripLength);
    fields.optional("nearLimit", camera.nearLimit, 1.35, limits::nearLimit);
}

void describe(auto& fields, Is<Environment> auto& environment)
{
    fields.required("sky", environment.sky);
    fields.required("haze", environment.haze);
    fields.required("fog", environment.fog, limits::fraction);
    fields.required("ground", environment.ground);
    fields.optional("backdrop", environment.backdrop, Asset());
    fields.optional("clouds", environment.clouds, Asset());
}

void describe(auto& fields, Is<Stage> auto& stage)
{
    fields.required("id", stage.id);
    fields.required("name", stage.name);
    fields.optional("wraps", stage.wraps, false);
    fields.required("camera", stage.camera);
    fields.required("environment", stage.environment);
    fields.required("route", stage.route);
    fields.optional("start", stage.start, std::optional<Place>());
    fields.optional("branches", stage.branches, QList<Route>());
}

void describe(auto& fields, Is<Terrain> auto& terrain)
{
    fields.required("x", terrain.origin.x, limits::coordinate);
    fields.required("y", terrain.origin.y, limits::coordinate);
    fields.required("columns", terrain.columns, limits::terrainColumns);
    fields.required("heights", terrain.heights, limits::height);
}

void describe(auto& fields, Is<ReferenceImage> auto& reference)
{
    fields.required("image", reference.image);
    fields.required("x", reference.centre.x, limits::coordinate);
    fields.required("y", reference.centre.y, limits::coordinate);
    fields.required("width", reference.width, limits::referenceWidth);
    fields.optional("heading", reference.heading, 0.0, limits::heading);
    fields.required("opacity", reference.opacity, limits::fraction);
}

void describe(auto& fields, Is<Settings> auto& settings)
{
    fields.optional("asSage", settings.asSage, false);
    fields.optional("reference", settings.reference, std::optional<ReferenceImage>());
    fields.optional("terrain", settings.terrain, std::optional<Terrain>());
}

/// Calls `visit(key, Record{})` for each table, in the order of the file. Records refer only to earlier tables.
void forEachTable(auto&& visit)
{
    visit("roadTypes", RoadType{});
    visit("objectTypes", ObjectType{});
    visit("nodes", Node{});
    visit("roads", Road{});
    visit("points", ProfilePoint{});
    visit("objects", Object{});
    visit("stages", Stage{});
}

} // namespace chicane
