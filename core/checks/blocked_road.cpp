// Obstacles that reach from one edge of a road to the other, with no gap between them that a car fits through.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/checks/obstruction.h"
#include "core/drive/course.h"
#include "core/model/catalogue.h"

namespace chicane {
namespace {

constexpr Threshold roomToSpare{
    "roomToSpare",
    0.2,
    {0, 10},
    QT_TRANSLATE_NOOP("chicane::Text", "Room to spare"),
    QT_TRANSLATE_NOOP("chicane::Text", "m"),
    QT_TRANSLATE_NOOP("chicane::Text", "How much wider than the stage's vehicle a gap between obstacles must be")};

/// A wall may stand across a node, and so be partly on the next road.
constexpr double wallReach = 10;

std::vector<Obstruction> obstructionsOn(const CheckContext& context, const RoadShape& road, StageId stage)
{
    const Network& network = context.network();
    const LayerChoice layers(context.document(), stage);
    std::vector<Obstruction> all = closuresOn(network, road, layers);
    const auto add = [&](const Prop& prop) {
        if (const std::optional<Obstruction> obstruction = obstructionBy(network, prop, road, wallReach))
            all.push_back(*obstruction);
    };
    for (const ObjectId id : context.solidsIn(road.bounds.grown(wallReach)))
        forEachPropOf(network, id, layers, add);
    if (!stage)
        return all;
    // A rule stands its objects' middles off the road, but wide ones reach into it.
    network.scenery().forEachPropOn(road.id, layers, [&](const Prop& prop) {
        const auto* span = std::get_if<SpanId>(&prop.owner);
        if (span && isRule(context.document()[*span].kind) &&
            std::abs(prop.offset) - prop.collisionWidth(context.document()) / 2 < road.width.valueAt(prop.along) / 2)
            add(prop);
    });
    return all;
}

/// Each group that is linked from the left edge to the right by gaps smaller than `car`, its width and length.
std::vector<std::vector<Obstruction>> wallsAmong(std::vector<Obstruction> loose, const RoadShape& road, Vec2 car)
{
    const auto gapBetween = [](Range a, Range b) { return std::max(a.min - b.max, b.min - a.max); };
    const auto halfWidth = [&](const Obstruction& one) { return road.width.valueAt(one.middle()) / 2; };
    const auto closesLeft = [&](const Obstruction& one) { return one.across.min + halfWidth(one) < car.x; };
    const auto closesRight = [&](const Obstruction& one) { return halfWidth(one) - one.across.max < car.x; };

    std::vector<std::vector<Obstruction>> walls;
    while (!loose.empty()) {
        std::vector<Obstruction> group{loose.back()};
        loose.pop_back();
        for (size_t i = 0; i < group.size(); ++i) {
            const auto linked = std::partition(loose.begin(), loose.end(), [&](const Obstruction& other) {
                return gapBetween(group[i].across, other.across) >= car.x ||
                       gapBetween(group[i].along, other.along) >= car.y;
            });
            group.insert(group.end(), linked, loose.end());
            loose.erase(linked, loose.end());
        }
        if (std::any_of(group.begin(), group.end(), closesLeft) && std::any_of(group.begin(), group.end(), closesRight))
            walls.push_back(std::move(group));
    }
    return walls;
}

void reportWall(const CheckContext& context, const RoadShape& road, const std::vector<Obstruction>& wall, StageId stage,
                Findings& found)
{
    // A closed lane is long, and the wall is at whatever stands in the rest of the road.
    const double along = std::min_element(wall.begin(), wall.end(), [](const Obstruction& a, const Obstruction& b) {
                             return std::pair(a.along.size(), a.middle()) < std::pair(b.along.size(), b.middle());
                         })->middle();
    constexpr double rounding = 0.01;
    if (along < -rounding || along > road.line.length() + rounding)
        return;
    std::vector<RecordId> listed(wall.size());
    std::transform(wall.begin(), wall.end(), listed.begin(), std::mem_fn(&Obstruction::owner));
    const RecordSet owners(listed);
    // A road that no stage uses may be closed on purpose.
    found.push_back({.message = Text::tr("The road is blocked across its whole width"),
                     .culprits = {owners.begin(), owners.end()},
                     .site = context.siteOn(road.id, std::clamp(along, 0.0, road.line.length())),
                     .severity = stage ? Finding::Severity::Error : Finding::Severity::Warning,
                     .stage = stage,
                     .fix = idsIn<Object>(owners).isEmpty() ? QString() : Text::tr("Move the objects off the road")});
}

void findWallsFor(const CheckContext& context, const RoadShape& road, StageId stage, Findings& found)
{
    std::vector<Obstruction> all = obstructionsOn(context, road, stage);
    if (all.empty())
        return;
    const Vec2 car = halfSizeOf(playerVehicle(context.document(), stage)) * 2 + Vec2{context.valueOf(roomToSpare), 0};
    for (const std::vector<Obstruction>& wall : wallsAmong(std::move(all), road, car))
        reportWall(context, road, wall, stage, found);
}

void findWalls(const CheckContext& context, const RoadShape& road, Findings& found)
{
    const QList<StageId> stages = context.stagesOn(road.id);
    for (const StageId stage : stages)
        findWallsFor(context, road, stage, found);
    if (stages.isEmpty())
        findWallsFor(context, road, {}, found);
}

Result<Document> clearWall(const Network& network, const Finding& finding)
{
    return withObjectsMovedOff(network, finding.culprits);
}

} // namespace

CheckRule blockedRoadRule()
{
    return {.id = "blocked-road",
            .title = Text::tr("Blocked road"),
            .thresholds = {roomToSpare},
            .onRoad = findWalls,
            .fix = clearWall};
}

} // namespace chicane
