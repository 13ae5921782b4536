#include "core/tools/plan_context.h"

#include "core/base/overloaded.h"

namespace chicane {
namespace {

constexpr double angleStep = radians(15);

} // namespace

bool PlanContext::picks(const RecordId& record) const
{
    const Document& document = editor.document();
    const auto isShown = [&](LayerId on) { return !on || layers().shows(on); };
    return std::visit(
        Overloaded{[&](NodeId) { return picks(PlanKind::Nodes); }, [&](RoadId) { return picks(PlanKind::Roads); },
                   [&](ObjectId id) {
                       const Object& object = document[id];
                       return picks(document[object.type].block ? PlanKind::Buildings : PlanKind::Objects) &&
                              isShown(object.layer);
                   },
                   [&](SpanId id) { return picks(PlanKind::Spans) && isShown(document[id].layer); },
                   [](auto) { return true; }},
        record);
}

RecordSet PlanContext::pickable(const RecordSet& records) const
{
    return records.without([this](const RecordId& record) { return !picks(record); });
}

PlanContents PlanContext::contents() const
{
    return {showsGrid,
            shows(PlanKind::Roads),
            {shows(PlanKind::Objects), shows(PlanKind::Buildings)},
            shows(PlanKind::Reference),
            layers()};
}

RoadType PlanContext::currentRoadType() const
{
    Document document = editor.committed();
    return document[adopt(document, roadType)];
}

Vec3 PlanContext::pointOf(NodeId node) const
{
    return {editor.document()[node].position, editor.network().heightOf(node)};
}

Vec3 PlanContext::pointOf(ObjectId object) const
{
    const Footing footing = editor.network().footing(object);
    return {footing.position, camera.isometric() ? editor.network().heightOf(footing) : 0};
}

Vec3 PlanContext::pointOf(const Prop& prop) const
{
    return {prop.footing.position, camera.isometric() ? editor.network().heightOf(prop.footing) + prop.lift : 0};
}

LayerId PlanContext::currentLayer() const
{
    return editor.document().find(layer) && layers().shows(layer) ? layer : LayerId();
}

Vec3 PlanContext::groundAt(Vec2 pixel) const
{
    const Ground& ground = editor.network().ground();
    const auto pointAt = [&](double height) { return Vec3{camera.toPlan(pixel, height), height}; };
    if (!camera.isometric())
        return pointAt(ground.heightAt(pointAt(0).at));

    // Down the line of sight to the first step that is under the ground, then by halves.
    const auto above = [&](double height) { return height > ground.heightAt(pointAt(height).at); };
    const Range heights = heightsOf(editor.network());
    constexpr int steps = 24;
    Range search{heights.max - heights.size() / steps, heights.max};
    while (search.min > heights.min && above(search.min))
        search = {search.min - heights.size() / steps, search.min};
    return pointAt(bisect(search, 16, above).min);
}

double PlanContext::snappedAngle(double angle, const Pointer& pointer) const
{
    return snapToAngle == pointer.modifiers.testFlag(Qt::ShiftModifier) ? angle
                                                                        : std::round(angle / angleStep) * angleStep;
}

Vec2 PlanContext::snapped(Vec2 point, const Pointer& pointer, std::optional<Vec2> anchor) const
{
    // Unsnapped points keep no more digits than the pointer can aim at.
    const double step = snapToGrid ? camera.gridStep() : std::pow(10, std::floor(std::log10(1 / camera.scale)));
    if (!anchor || snapToAngle == pointer.modifiers.testFlag(Qt::ShiftModifier))
        return roundTo(point, step);
    const Vec2 direction = directionOf(snappedAngle(headingOf(point - *anchor), pointer));
    return roundTo(*anchor + direction * roundTo(dot(point - *anchor, direction), step), 1e-9);
}

} // namespace chicane
