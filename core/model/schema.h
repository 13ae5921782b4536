#pragma once

#include "core/model/records.h"
#include "core/model/scenery_schema.h"
#include "core/model/stage_schema.h"

namespace chicane {

constexpr EnumNames<2> namesOf(CurveKind)
{
    return {"eased", "arc"};
}

constexpr EnumNames<2> namesOf(Quantity)
{
    return {"height", "width"};
}

constexpr EnumNames<2> namesOf(LaneDirection)
{
    return {"forward", "backward"};
}

constexpr EnumNames<2> namesOf(Filtering)
{
    return {"smooth", "nearest"};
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
    describeProperties(fields, node);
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
    fields.optional("source", road.source, std::optional<int>(), limits::index);
    describeProperties(fields, road);
}

void describe(auto& fields, Is<ProfilePoint> auto& point)
{
    fields.required("id", point.id);
    fields.required("place", point.place);
    fields.required("quantity", point.quantity);
    fields.required("value", point.value, point.quantity == Quantity::Height ? limits::height : limits::width);
    describeProperties(fields, point);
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
    fields.optional("filtering", type.filtering, Filtering::Smooth);
    fields.optional("library", type.library, Asset());
    describeProperties(fields, type);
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

void describe(auto& fields, Is<GeoOrigin> auto& origin)
{
    fields.required("latitude", origin.latitude, limits::latitude);
    fields.required("longitude", origin.longitude, limits::longitude);
}

void describe(auto& fields, Is<RememberedExport> auto& remembered)
{
    fields.required("format", remembered.format);
    fields.required("file", remembered.file);
    fields.optional("stage", remembered.stage, QString());
}

void describe(auto& fields, Is<Settings> auto& settings)
{
    fields.optional("asSage", settings.asSage, false);
    fields.optional("reference", settings.reference, std::optional<ReferenceImage>());
    fields.optional("terrain", settings.terrain, std::optional<Terrain>());
    fields.optional("origin", settings.origin, std::optional<GeoOrigin>());
    fields.optional("credit", settings.credit, QString());
    fields.optional("libraries", settings.libraries, QList<Asset>());
    fields.optional("exports", settings.exports, QList<RememberedExport>());
    fields.optional("exportOnSave", settings.exportOnSave, false);
    fields.optional("gameCommand", settings.gameCommand, QString());
    describeProperties(fields, settings);
    fields.optional("thresholds", settings.thresholds, Properties());
    fields.optional("waivers", settings.waivers, QList<QString>());
    fields.optional("sourceBridges", settings.sourceBridges, QString());
    fields.optional("sourceMap", settings.sourceMap, QByteArray());
}

/// Calls `visit(key, Record{})` for each table, in the order of the file. None refers to a later table.
void forEachTable(auto&& visit)
{
    visit("roadTypes", RoadType{});
    visit("objectTypes", ObjectType{});
    visit("environments", Environment{});
    visit("kinds", CustomKind{});
    visit("layers", Layer{});
    visit("nodes", Node{});
    visit("roads", Road{});
    visit("points", ProfilePoint{});
    visit("objects", Object{});
    visit("spans", Span{});
    visit("stages", Stage{});
}

} // namespace chicane
