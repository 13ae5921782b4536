// The fields of road types and object types.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/model/limits.h"
#include "core/tools/shared_fields.h"

namespace chicane {
namespace {

/// For a choice among an enumeration's values, in their order.
template <class Type>
Field& addEnumChoice(FieldMaker<Type>& types, const QString& key, const QString& label, const QStringList& choices,
                     auto access)
{
    return types.choice(
        key, label, choices, [access](const Type& type) { return int(access(type)); },
        [access](Document& document, Id<Type> id, int choice) {
            document.change(id, [&](Type& type) { access(type) = std::decay_t<decltype(access(type))>(choice); });
        });
}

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
        .withSlider({0, 4}, 0);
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

/// An accessor into a part of an object type that is there.
auto inPart(auto part, auto field)
{
    return [=](auto& type) -> auto&
    {
        return (*(type.*part)).*field;
    };
}

void addBlockFields(FieldMaker<ObjectType>& types)
{
    constexpr auto block = &ObjectType::block;
    const auto isLit = [](const QString& name) { return name.contains(u"-lights"); };
    types.image("sprite", Text::tr("Facade"), bundledImages("facades", std::not_fn(isLit), false),
                member(&ObjectType::sprite));
    types.image("windows", Text::tr("Lit windows"), bundledImages("facades", isLit, true),
                inPart(block, &Block::windows));
    types.number("blockWidth", Text::tr("Width"), Text::tr("m"), limits::blockSide, inPart(block, &Block::width))
        .withSlider({2, 40}, 1);
    types.number("blockDepth", Text::tr("Depth"), Text::tr("m"), limits::blockSide, inPart(block, &Block::depth))
        .withSlider({2, 40}, 1);
    types.number("height", Text::tr("Height"), Text::tr("m"), limits::objectHeight, member(&ObjectType::height))
        .withSlider({2, 60}, 1);
    types.colour("roof", Text::tr("Roof"), inPart(block, &Block::roof));
}

void addSpriteFields(FieldMaker<ObjectType>& types)
{
    const QString metres = Text::tr("m");
    types.image("sprite", Text::tr("Sprite"), bundledImages(types.first().vehicle ? "vehicles" : "sprites", {}, false),
                member(&ObjectType::sprite));
    types.number("height", Text::tr("Height"), metres, limits::objectHeight, member(&ObjectType::height))
        .withSlider({0.2, 20}, 2);
    types.number("anchorX", Text::tr("Anchor across"), {}, limits::pictureShare, member(&ObjectType::anchor, &Vec2::x))
        .withSlider(limits::fraction, 3)
        .explained(Text::tr("The point that stands on the ground, as a share of the picture from its left"));
    types.number("anchorY", Text::tr("Anchor down"), {}, limits::pictureShare, member(&ObjectType::anchor, &Vec2::y))
        .withSlider(limits::fraction, 3);
    types
        .number("collisionWidth", Text::tr("Solid width"), metres, limits::collisionWidth,
                member(&ObjectType::collisionWidth))
        .withSlider({0, 10}, 2)
        .explained(Text::tr("The width that cars hit. At 0 they pass through"));
    types.add(Field::Kind::Toggle, "facesRoad", Text::tr("Faces the road"), member(&ObjectType::facesRoad))
        .explained(Text::tr("It is drawn for the right of the road, and mirrored on the left"));
}

void addVehicleFields(FieldMaker<ObjectType>& types)
{
    if (!types.first().vehicle) {
        types.button("makeVehicle", Text::tr("Make it a vehicle"), [](ObjectType& type) { type.vehicle = Vehicle(); });
        return;
    }
    constexpr auto vehicle = &ObjectType::vehicle;
    types.heading(Text::tr("Vehicle"));
    types.removable([](ObjectType& type) { type.vehicle.reset(); });
    types.wholeNumber("poses", Text::tr("Poses"), limits::poses, inPart(vehicle, &Vehicle::poses))
        .withSlider({1, 9}, 0)
        .explained(Text::tr("Side by side in the sprite, from turning left to turning right"));
    types.image("front", Text::tr("From in front"),
                bundledImages(
                    "vehicles", [](const QString& name) { return name.contains(u"-front"); }, true),
                inPart(vehicle, &Vehicle::front));
    types
        .number("vehicleLength", Text::tr("Length"), Text::tr("m"), limits::vehicleLength,
                inPart(vehicle, &Vehicle::length))
        .withSlider({2, 18}, 1);
    types.number("pace", Text::tr("Pace"), {}, limits::pace, inPart(vehicle, &Vehicle::pace))
        .withSlider({0.4, 1.6}, 2)
        .explained(Text::tr("Its share of the traffic's speed"));
    types.add(Field::Kind::Toggle, "painted", Text::tr("Any colour"), inPart(vehicle, &Vehicle::painted))
        .explained(Text::tr("Each one in traffic gets a colour of its own"));
}

void addLightFields(FieldMaker<ObjectType>& types, qsizetype index)
{
    const auto ofLight = [index](auto... members) {
        return [=](auto& type) -> auto&
        {
            return member(members...)(type.lights[index]);
        };
    };
    const QString key = QStringLiteral("light%1.").arg(index + 1);
    types.heading(Text::tr("Light %1").arg(index + 1));
    types.removable([index](ObjectType& type) { type.lights.removeAt(index); });
    addEnumChoice(types, key + "kind", Text::tr("Kind"),
                  {Text::tr("Steady"), Text::tr("Street lamp"), Text::tr("Tail light"), Text::tr("Headlight"),
                   Text::tr("Indicator"), Text::tr("Beacon")},
                  ofLight(&Light::kind));
    types.colour(key + "colour", Text::tr("Colour"), ofLight(&Light::colour));
    types.number(key + "radius", Text::tr("Glow"), Text::tr("m"), limits::lightRadius, ofLight(&Light::radius))
        .withSlider({0.05, 4}, 2);
    types.number(key + "x", Text::tr("Across"), {}, limits::pictureShare, ofLight(&Light::at, &Vec2::x))
        .withSlider(limits::fraction, 3);
    types.number(key + "y", Text::tr("Down"), {}, limits::pictureShare, ofLight(&Light::at, &Vec2::y))
        .withSlider(limits::fraction, 3);
}

void addPartFields(FieldMaker<ObjectType>& types, qsizetype index, const QList<ObjectTypeId>& usable,
                   const QStringList& names)
{
    const auto ofPart = [index](auto... members) {
        return [=](auto& type) -> auto&
        {
            return member(members...)(type.parts[index]);
        };
    };
    const QString key = QStringLiteral("part%1.").arg(index + 1);
    types.heading(Text::tr("Part %1").arg(index + 1));
    if (types.first().parts.size() > 1)
        types.removable([index](ObjectType& type) { type.parts.removeAt(index); });
    types.choice(
        key + "type", Text::tr("Type"), names,
        [=](const ObjectType& type) { return int(usable.indexOf(type.parts[index].type)); },
        [=](Document& document, ObjectTypeId id, int choice) {
            document.change(id, [&](ObjectType& type) { type.parts[index].type = usable.at(choice); });
        });
    types.number(key + "x", Text::tr("To the right"), Text::tr("m"), limits::partReach, ofPart(&Part::at, &Vec2::x))
        .withSlider({-20, 20}, 1);
    types.number(key + "y", Text::tr("Ahead"), Text::tr("m"), limits::partReach, ofPart(&Part::at, &Vec2::y))
        .withSlider({-20, 20}, 1);
    types.number(key + "scale", Text::tr("Scale"), {}, limits::objectScale, ofPart(&Part::scale))
        .withSlider({0.25, 3}, 2);
    if (types.document()[types.first().parts[index].type].block)
        types.number(key + "heading", Text::tr("Heading"), Text::tr("°"), limits::heading, ofPart(&Part::heading))
            .withSlider({-180, 180}, 0);
    else
        types.add(Field::Kind::Toggle, key + "mirrored", Text::tr("Mirrored"), ofPart(&Part::mirrored));
    types.colour(key + "tint", Text::tr("Tint"), ofPart(&Part::tint));
}

void addPrefabFields(FieldMaker<ObjectType>& types)
{
    QList<ObjectTypeId> usable;
    QStringList names;
    for (const ObjectType& type : types.document().all<ObjectType>()) {
        if (!type.isPrefab()) {
            usable.append(type.id);
            names.append(type.name);
        }
    }
    types.menu("addPart", Text::tr("Add a part"), names, [usable](Document& document, ObjectTypeId id, int choice) {
        document.change(id, [&](ObjectType& type) { type.parts.append({usable.at(choice), {}}); });
    });
    for (qsizetype part = 0; part < types.first().parts.size(); ++part)
        addPartFields(types, part, usable, names);
}

} // namespace

void addRoadTypeFields(FieldMaker<RoadType> types, const Editor& editor)
{
    // As committed, so that the slider's span holds still while it is dragged.
    const RoadType* before = editor.committed().find(types.first().id);
    const bool decal = before != nullptr && before->widthInTexture > 1;
    types.heading(Text::tr("Road type"));
    addName(types, "name");
    types.image("texture", Text::tr("Atlas"), bundledImages("roads", {}, false), member(&RoadType::texture));
    addEnumChoice(types, "filtering", Text::tr("Filtering"), {Text::tr("Smooth"), Text::tr("Nearest")},
                  member(&RoadType::filtering))
        .explained(Text::tr("Nearest keeps the hard edges of pixel art, on the road and its verges"));
    types.number("width", Text::tr("Width"), Text::tr("m"), limits::width, member(&RoadType::width))
        .withSlider({2, 24}, 1)
        .explained(Text::tr("SAGE's RoadWidth: the length that a quarter of the atlas spans"));
    types
        .number("widthInTexture", Text::tr("In texture"), {}, limits::widthInTexture, member(&RoadType::widthInTexture))
        .withSlider({0.2, decal ? 4.0 : 1.0}, 3)
        .explained(Text::tr("SAGE's RoadWidthInTexture: the road is drawn this many widths wide"));
    if (types.single())
        types.readout(Text::tr("Drawn width"), Text::tr("%1 m").arg(roundedNumber(types.first().drawnWidth(), 2)));
    types.number("grip", Text::tr("Grip"), {}, limits::grip, member(&RoadType::grip)).withSlider({0.2, 1.5}, 2);
    addLaneCount(types, "lanesForward", Text::tr("Lanes forward"), LaneDirection::Forward);
    addLaneCount(types, "lanesBackward", Text::tr("Lanes back"), LaneDirection::Backward);
    addVerge(types, "left", Text::tr("Left verge"), &RoadType::left);
    addVerge(types, "right", Text::tr("Right verge"), &RoadType::right);
}

void addObjectTypeFields(FieldMaker<ObjectType> types, const Editor&)
{
    types.heading(Text::tr("Object type"));
    addName(types, "name");
    if (!types.single()) {
        types.number("height", Text::tr("Height"), Text::tr("m"), limits::objectHeight, member(&ObjectType::height));
    } else if (types.first().block) {
        addBlockFields(types);
    } else if (types.first().isPrefab()) {
        addPrefabFields(types);
    } else {
        addSpriteFields(types);
        types.button("addLight", Text::tr("Add a light"), [](ObjectType& type) {
            type.lights.append({LightKind::Steady, {0.5, 0.25}});
        });
        addVehicleFields(types);
        for (qsizetype light = 0; light < types.first().lights.size(); ++light)
            addLightFields(types, light);
    }
}

} // namespace chicane
