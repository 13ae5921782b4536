// The fields of nodes and their corners.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/edit/nodes.h"
#include "core/model/limits.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/tools/plan_marks.h"

namespace chicane {
namespace {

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

} // namespace chicane
