// The fields of road types and object types.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

void addLaneCount(FieldMaker<RoadType>& types, const QString& key, const QString& label, LaneDirection direction)
{
    constexpr Range counts{0, 8};
    types
        .number(
            key, label, {}, counts, [direction](const RoadType& type) { return double(type.lanes.count(direction)); },
            [direction](Document& document, RoadTypeId id, double count) {
                document.change(id, [&](RoadType& type) {
                    type.lanes.removeAll(direction);
                    type.lanes.insert(direction == LaneDirection::Forward ? type.lanes.size() : 0, std::lround(count),
                                      direction);
                });
            })
        .decimals = 0;
}

void addVerge(FieldMaker<RoadType>& types, const QString& key, const QString& title, Verge RoadType::*verge)
{
    const auto isVerge = [](const QString& name) { return name.startsWith(u"verge"); };
    types.heading(title);
    types.image(key + "Texture", Text::tr("Texture"), bundledImages("ground", isVerge, true),
                member(verge, &Verge::texture));
    types.number(key + "Width", Text::tr("Width"), Text::tr("m"), limits::vergeWidth, member(verge, &Verge::width))
        .withSlider({0, 6}, 1);
}

} // namespace

void addRoadTypeFields(FieldMaker<RoadType> types, const Editor&)
{
    types.heading(Text::tr("Road type"));
    types.add(Field::Kind::Text, "name", Text::tr("Name"), member(&RoadType::name));
    types.image("texture", Text::tr("Atlas"), bundledImages("roads", {}, false), member(&RoadType::texture));
    types.number("width", Text::tr("Width"), Text::tr("m"), limits::width, member(&RoadType::width))
        .withSlider({2, 24}, 1)
        .explained(Text::tr("SAGE's RoadWidth: the length that a quarter of the atlas spans"));
    types
        .number("widthInTexture", Text::tr("In texture"), {}, limits::widthInTexture, member(&RoadType::widthInTexture))
        .explained(Text::tr("SAGE's RoadWidthInTexture: the road is drawn this many widths wide"));
    types.number("grip", Text::tr("Grip"), {}, limits::grip, member(&RoadType::grip)).withSlider({0.2, 1.5}, 2);
    addLaneCount(types, "lanesForward", Text::tr("Lanes forward"), LaneDirection::Forward);
    addLaneCount(types, "lanesBackward", Text::tr("Lanes back"), LaneDirection::Backward);
    addVerge(types, "left", Text::tr("Left verge"), &RoadType::left);
    addVerge(types, "right", Text::tr("Right verge"), &RoadType::right);
}

void addObjectTypeFields(FieldMaker<ObjectType> types, const Editor&)
{
    types.heading(Text::tr("Object type"));
    types.add(Field::Kind::Text, "name", Text::tr("Name"), member(&ObjectType::name));
    const bool block = types.single() && types.first().block;
    types.image("sprite", block ? Text::tr("Facade") : Text::tr("Sprite"),
                bundledImages(block ? "facades" : "sprites", {}, false), member(&ObjectType::sprite));
    if (block) {
        const auto ofBlock = [](auto part) {
            return [part](auto& type) -> auto&
            {
                return (*type.block).*part;
            };
        };
        types.number("blockWidth", Text::tr("Width"), Text::tr("m"), limits::blockSide, ofBlock(&Block::width));
        types.number("blockDepth", Text::tr("Depth"), Text::tr("m"), limits::blockSide, ofBlock(&Block::depth));
        types.colour("roof", Text::tr("Roof"), ofBlock(&Block::roof));
    }
    types.number("height", Text::tr("Height"), Text::tr("m"), limits::objectHeight, member(&ObjectType::height));
}

} // namespace chicane
