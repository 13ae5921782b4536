// The fields of what lies on the plan: nodes, roads, profile points and objects.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/edit/nodes.h"
#include "core/edit/profile.h"
#include "core/model/catalogue.h"
#include "core/model/limits.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/stage/profile_keys.h"
#include "core/tools/plan_marks.h"

namespace chicane {
namespace {

QString inMetres(double length)
{
    return Text::tr("%1 m").arg(roundedNumber(length, 1));
}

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

void addPosition(FieldMaker<Node>& nodes)
{
    const auto add = [&](const QString& key, const QString& label, double Vec2::*axis) {
        nodes.number(key, label, Text::tr("m"), limits::coordinate, member(&Node::position, axis),
                     [axis](Document& document, NodeId id, double value) {
                         document = moveNodes(document, {id}, [&](Vec2 position) {
                             position.*axis = value;
                             return position;
                         });
                     });
    };
    add("x", Text::tr("East"), &Vec2::x);
    add("y", Text::tr("North"), &Vec2::y);
}

void addCorner(FieldMaker<Node>& nodes, const Document& document)
{
    // As SAGE draws it, there are only SAGE's kinds.
    const int first = document.settings().asSage ? int(CornerKind::Angled) : 0;
    const QStringList kinds{Text::tr("Eased"), Text::tr("Arc"), Text::tr("SAGE angled"), Text::tr("SAGE tight"),
                            Text::tr("SAGE broad")};
    nodes
        .choice(
            "corner", Text::tr("Corner"), kinds.sliced(first),
            [&document, first](const Node& node) { return int(cornerKindAt(document, node.id)) - first; },
            [first](Document& edited, NodeId id, int kind) {
                edited = setCornerKind(edited, id, CornerKind(first + kind));
            })
        .explained(
            Text::tr("An eased bend tightens and opens smoothly; an arc has one radius; SAGE's have fixed sizes"));

    const std::optional<CornerShape> shape =
        nodes.single() ? Surveyor(document).corner(nodes.first().id) : std::nullopt;
    if (hasSageCorner(document, nodes.first().id)) {
        if (shape && shape->scale == 0)
            nodes.readout(Text::tr("Drawn as"), Text::tr("Angled, for lack of room"));
        return;
    }
    const bool arc = nodes.first().corner.kind == CurveKind::Arc;
    nodes
        .number("size", arc ? Text::tr("Radius") : Text::tr("Length"), Text::tr("m"), limits::cornerSize,
                member(&Node::corner, &Corner::size),
                [](Document& edited, NodeId id, double size) {
                    edited = setCorner(edited, id, {edited[id].corner.kind, size});
                })
        .explained(Text::tr("0 makes a sharp angle"));
    if (shape && shape->scale < 1)
        nodes.readout(Text::tr("Squeezed to"), inMetres(nodes.first().corner.size * shape->scale));
}

void addCap(FieldMaker<Node>& nodes, const Document& document)
{
    nodes
        .add(
            Field::Kind::Toggle, "cap", Text::tr("Fades out"),
            [&document](const Node& node) {
                return !document.armsOf(node.id).isEmpty() &&
                       document[document.armsOf(node.id).front()].flagsAt(node.id).cap;
            },
            [](Document& edited, NodeId id, bool capped) {
                if (edited.armsOf(id).size() == 1)
                    edited.change(edited.armsOf(id).front(), [&](Road& road) { road.flagsAt(id).cap = capped; });
            })
        .explained(
            Text::tr("Ends the road with its atlas's cap, which blends into a road of another type that it lies on"));
}

QString titleOf(const FieldMaker<Node>& nodes, const Editor& editor)
{
    const auto bend = std::find_if(editor.bends().begin(), editor.bends().end(),
                                   [&](const Bend& on) { return on.nodes.contains(nodes.first().id); });
    if (QString crossing = crossingTitle(editor.document(), nodes.first().id); nodes.single() && !crossing.isEmpty())
        return crossing;
    if (bend == editor.bends().end() || bend->nodes.size() != nodes.count())
        return Text::tr("%n node(s)", nullptr, nodes.count());
    const QString turn = roundedNumber(std::abs(degrees(bend->turn)), 1);
    return bend->turn > 0 ? Text::tr("Bend, %1° right").arg(turn) : Text::tr("Bend, %1° left").arg(turn);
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

void addNodeFields(FieldMaker<Node> nodes, const Editor& editor)
{
    const Document& document = editor.document();
    const qsizetype armCount = drawnArms(document, nodes.first().id).size();
    nodes.heading(titleOf(nodes, editor));
    if (armCount == 2 || !nodes.single())
        addCorner(nodes, document);
    if (armCount == 1)
        addCap(nodes, document);
    if (nodes.single())
        addPosition(nodes);
    nodes.number("height", Text::tr("Height"), Text::tr("m"), limits::height, member(&Node::height));
    nodes
        .number(
            "width", Text::tr("Road width"), Text::tr("m"), {0, limits::width.max},
            [&document](const Node& node) {
                const Document::Arms& arms = document.armsOf(node.id);
                return node.width.value_or(arms.isEmpty() ? 0 : document[document[arms.front()].type].drawnWidth());
            },
            [](Document& edited, NodeId id, double width) {
                edited.change(id, [&](Node& node) { node.width = width > 0 ? std::optional(width) : std::nullopt; });
            })
        .explained(Text::tr("The width at this node; 0 goes back to the road type's"));
}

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
