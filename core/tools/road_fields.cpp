// The fields of roads and of what is on them: profile points and objects.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/edit/profile.h"
#include "core/model/catalogue.h"
#include "core/model/limits.h"
#include "core/stage/profile_keys.h"
#include "core/tools/shared_fields.h"

namespace chicane {
namespace {

/// The distance on the stage of a record that has a place on a road.
template <class Record>
void addStageDistance(FieldMaker<Record>& records, const Editor& editor, const auto& moveTo)
{
    const std::optional<double> distance = stageDistanceOf(editor.network(), editor.path(), records.first().id);
    if (records.single() && distance) {
        records.number(
            "distance", Text::tr("Distance"), Text::tr("m"), {0, editor.path().length()},
            [distance](const Record&) { return *distance; },
            [path = editor.path(), moveTo](Document& document, Id<Record> id, double value) {
                document.change(id, [&](Record& record) { moveTo(record, path, value); });
            });
    }
}

} // namespace

void addRoadFields(FieldMaker<Road> roads, const Editor& editor)
{
    roads.heading(Text::tr("%n road(s)", nullptr, roads.count()));
    addTypeChoice(roads, "type", Text::tr("Type"), availableRoadTypes(editor.document()), member(&Road::type));
    roads.add(Field::Kind::Toggle, "bridge", Text::tr("Bridge"), member(&Road::bridge))
        .explained(Text::tr("It stands on piers, and the ground does not rise to meet it"));
    double length = 0;
    for (const RoadId road : idsIn<Road>(editor.selection()))
        length += editor.network().shape(road)->line.length();
    roads.readout(Text::tr("Length"), inMetres(length));
}

void addPointFields(FieldMaker<ProfilePoint> points, const Editor& editor)
{
    const bool height = points.first().quantity == Quantity::Height;
    points.heading(height ? Text::tr("Height point") : Text::tr("Width point"));
    addStageDistance(points, editor, [](ProfilePoint& point, const StagePath& path, double distance) {
        point.place = pointPlaceOnStage(path, distance);
    });
    points.number("value", height ? Text::tr("Height") : Text::tr("Width"), Text::tr("m"),
                  height ? limits::height : limits::width, member(&ProfilePoint::value));
}

void addObjectFields(FieldMaker<Object> objects, const Editor& editor)
{
    objects.heading(Text::tr("%n object(s)", nullptr, objects.count()));
    addTypeChoice(objects, "type", Text::tr("Type"), availableObjectTypes(editor.document()), member(&Object::type));
    const StagePath& path = editor.path();
    const auto side = [path](const Object& object) {
        const auto stretch = std::find_if(path.stretches().begin(), path.stretches().end(), [&](const Stretch& on) {
            return object.place && on.shape->id == object.place->road;
        });
        return stretch == path.stretches().end() ? 1 : stretch->sign();
    };
    addStageDistance(objects, editor, [side](Object& object, const StagePath& on, double distance) {
        const double toTheRight = object.offset * side(object);
        object.place = placeOnStage(on, distance);
        object.offset = toTheRight * side(object);
    });
    if (objects.first().place) {
        objects
            .number(
                "offset", Text::tr("Offset"), Text::tr("m"), limits::offset,
                [side](const Object& object) { return object.offset * side(object); },
                [side](Document& document, ObjectId id, double offset) {
                    document.change(id,
                                    [&](Object& object) { object.offset = object.place ? offset * side(object) : 0; });
                })
            .explained(Text::tr("From the centre line, positive to the right"));
    } else if (objects.single()) {
        objects.number("x", Text::tr("East"), Text::tr("m"), limits::coordinate, member(&Object::position, &Vec2::x));
        objects.number("y", Text::tr("North"), Text::tr("m"), limits::coordinate, member(&Object::position, &Vec2::y));
    }
    objects.number("scale", Text::tr("Scale"), {}, limits::objectScale, member(&Object::scale))
        .withSlider({0.25, 3}, 2);
    const ObjectType& type = editor.document()[objects.first().type];
    if (type.hasHeading())
        objects.number("heading", Text::tr("Heading"), Text::tr("°"), limits::heading, member(&Object::heading))
            .withSlider({-90, 90}, 0);
    if (!type.block)
        objects.add(Field::Kind::Toggle, "mirrored", Text::tr("Mirrored"), member(&Object::mirrored));
    objects.colour("tint", Text::tr("Tint"), member(&Object::tint));
    objects.number("lift", Text::tr("Above ground"), Text::tr("m"), limits::height, member(&Object::lift));
    objects
        .number(
            "solidWidth", Text::tr("Solid width"), Text::tr("m"), limits::collisionWidth,
            [&document = editor.document()](const Object& object) {
                return object.collisionWidth.value_or(document[object.type].collisionWidth * object.scale);
            },
            [](Document& document, ObjectId id, double width) {
                document.change(id, [&](Object& object) { object.collisionWidth = width; });
            })
        .explained(Text::tr("The width that cars hit. At 0 they pass through"));
    if (objects.first().collisionWidth)
        objects.removable([](Object& object) { object.collisionWidth.reset(); });
    addLayerChoice(objects);
}

} // namespace chicane
