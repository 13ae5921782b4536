// The fields of roads and of what is on them: profile points and objects.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/edit/profile.h"
#include "core/model/catalogue.h"
#include "core/model/limits.h"
#include "core/stage/profile_keys.h"

namespace chicane {
namespace {

template <class Record, class Type>
void addTypeChoice(FieldMaker<Record>& records, const QList<Type>& types)
{
    QStringList names;
    for (const Type& type : types)
        names.append(type.name);
    const auto indexOf = [types](const Record& record) {
        return int(std::find_if(types.begin(), types.end(), [&](const Type& type) { return type.id == record.type; }) -
                   types.begin());
    };
    records.choice("type", Text::tr("Type"), names, indexOf, [types](Document& document, Id<Record> id, int index) {
        const Id<Type> type = adopt(document, types[index]);
        document.change(id, [&](Record& record) { record.type = type; });
    });
}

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
    addTypeChoice(roads, availableRoadTypes(editor.document()));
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
    addTypeChoice(objects, availableObjectTypes(editor.document()));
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
    if (editor.document()[objects.first().type].block)
        objects.number("heading", Text::tr("Heading"), Text::tr("°"), limits::heading, member(&Object::heading))
            .withSlider({-90, 90}, 0);
    else
        objects.add(Field::Kind::Toggle, "mirrored", Text::tr("Mirrored"), member(&Object::mirrored));
}

} // namespace chicane
