#include "core/stage/stage_path.h"

#include "core/geometry/biarc.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/stage/forks.h"

namespace chicane {
namespace {

/// A route over a duplicate road drives on the one that is drawn.
std::optional<Leg> drawnTwin(const Document& document, Leg leg)
{
    const NodeId from = document.startOf(leg);
    for (const RoadId arm : drawnArms(document, from)) {
        if (document[arm].otherEnd(from) == document.endOf(leg))
            return document.leaving(from, arm);
    }
    return {};
}

void startAfterBend(const Document& document, Route& loop)
{
    const std::optional<BendChain> bend = bendAfter(document, loop.back());
    const qsizetype out = bend ? loop.indexOf(bend->legs.back()) : -1;
    if (out > 0)
        std::rotate(loop.begin(), loop.begin() + out, loop.end());
}

/// Shortens the stretch's straight at one end of the road to leave room for turning, and returns its pose there.
/// A mouth that lies askew takes more.
Pose makeRoomToTurn(Stretch& stretch, bool atRoadsEnd)
{
    Curve& straight = stretch.line.curves[1];
    const Rib& mouth = atRoadsEnd ? stretch.shape->ribs.back() : stretch.shape->ribs.front();
    const double lead =
        std::min(mouth.halfWidth * (1 + 6 * std::abs(mouth.skew)), stretch.shape->line.curves[1].length / 2);
    straight.length -= lead;
    if (atRoadsEnd)
        return straight.end();
    stretch.straightOnRoad += lead;
    return straight.start = straight.poseAt(lead);
}

void setEndCurve(Stretch& stretch, bool atRoadsEnd, const Curve& asDriven)
{
    Curve curve = stretch.reversed ? asDriven.reversed() : asDriven;
    const double atStraight = curve.start.heading + (atRoadsEnd ? 0 : curve.turn);
    curve.start.heading += 2 * pi * std::round((stretch.line.curves[1].start.heading - atStraight) / (2 * pi));
    stretch.line.curves[atRoadsEnd ? 2 : 0] = curve;
}

void curveThroughCrossing(Stretch& in, Stretch& out)
{
    if (!in.endsAtCrossing() || in.shape->id == out.shape->id ||
        out.shape->endings[out.reversed ? 1 : 0] != Ending::Mouth)
        return;
    Pose from = makeRoomToTurn(in, !in.reversed);
    Pose to = makeRoomToTurn(out, out.reversed);
    from.heading += in.reversed ? pi : 0;
    to.heading += out.reversed ? pi : 0;
    const auto [first, second] = biarcBetween(from, to);
    setEndCurve(in, !in.reversed, first);
    setEndCurve(out, out.reversed, second);
}

/// Maps one line of three parts onto another, part for part.
double remapped(double distance, Range from, double fromLength, Range to, double toLength)
{
    if (distance < from.min && from.min > 0)
        return distance * to.min / from.min;
    if (distance > from.max && fromLength > from.max)
        return to.max + (distance - from.max) * (toLength - to.max) / (fromLength - from.max);
    return to.min + distance - from.min;
}

Range straightFrom(double start, const CentreLine& line)
{
    return {start, start + line.curves[1].length};
}

} // namespace

Stretch::Stretch(SharedShape road, bool backwards)
    : shape(std::move(road)), reversed(backwards), line(shape->line), straightOnRoad(line.curves[0].length)
{
}

double Stretch::toLine(double stageDistance) const
{
    const double travelled = stageDistance - start + skipped;
    return reversed ? line.length() - travelled : travelled;
}

double Stretch::toRoad(double stageDistance) const
{
    return remapped(toLine(stageDistance), straightFrom(line.curves[0].length, line), line.length(),
                    straightFrom(straightOnRoad, line), shape->line.length());
}

double Stretch::toStage(double roadDistance) const
{
    const double along = remapped(roadDistance, straightFrom(straightOnRoad, line), shape->line.length(),
                                  straightFrom(line.curves[0].length, line), line.length());
    return start - skipped + (reversed ? line.length() - along : along);
}

StagePath::StagePath(const Network& network, StageId stage, const BranchChoice& taken)
{
    if (const Stage* record = network.document().find(stage))
        build(network.document(), *record, taken, [&](RoadId road) { return network.shape(road); });
}

StagePath::StagePath(const Document& document, StageId stage, const BranchChoice& taken)
{
    Surveyor surveyor(document);
    if (const Stage* record = document.find(stage))
        build(document, *record, taken,
              [&](RoadId road) { return std::make_shared<const RoadShape>(surveyor.shape(road)); });
}

void StagePath::build(const Document& document, const Stage& stage, const BranchChoice& taken,
                      const std::function<SharedShape(RoadId)>& shapeOf)
{
    m_stage = stage.id;
    const Route route = routeTaking(document, stage, taken);
    Route legs;
    NodeId reached;
    for (const Leg leg : route) {
        if (reached && document.startOf(leg) != reached) {
            m_brokenAt = reached;
            break;
        }
        reached = document.endOf(leg);
        if (const std::optional<Leg> drawn = drawnTwin(document, leg))
            legs.append(*drawn);
    }
    if (legs.isEmpty())
        return;

    m_closed = !m_brokenAt && reached == document.startOf(route.front());
    m_repeats = m_closed || stage.wraps;
    if (m_closed)
        startAfterBend(document, legs);

    std::vector<Stretch> stretches;
    for (const Leg leg : std::as_const(legs))
        stretches.emplace_back(shapeOf(leg.road), leg.reversed);
    for (size_t i = m_closed ? 0 : 1; i < stretches.size(); ++i)
        curveThroughCrossing(stretches[(i + stretches.size() - 1) % stretches.size()], stretches[i]);

    Stretch runIn = stretches.front();
    if (m_closed) {
        const bool chosen = stage.start && stage.start->road == runIn.shape->id;
        const double wanted = chosen ? runIn.toStage(runIn.shape->line.distanceOf(*stage.start)) : 0;
        runIn.length = stretches.front().skipped =
            std::clamp(wanted, runIn.curveLength(0), runIn.curveLength(0) + runIn.curveLength(1));
    }
    m_stretches.reserve(stretches.size() + 1);
    for (Stretch& stretch : stretches) {
        stretch.length = stretch.line.length() - stretch.skipped;
        append(std::move(stretch));
    }
    if (runIn.length > 0)
        append(runIn);
}

void StagePath::append(Stretch stretch)
{
    stretch.start = length();
    stretch.headingShift = stretch.reversed ? pi : 0;
    const double own = stretch.headingAt(stretch.start);
    const double arrival = empty() ? 0 : m_stretches.back().headingAt(stretch.start);
    stretch.headingShift += 2 * pi * std::round((arrival - own) / (2 * pi));
    m_stretches.push_back(std::move(stretch));
}

double StagePath::within(double distance) const
{
    if (m_repeats && length() > 0)
        return distance - std::floor(distance / length()) * length();
    return std::clamp(distance, 0.0, length());
}

const Stretch& StagePath::stretchAt(double distance) const
{
    return *std::partition_point(m_stretches.begin(), m_stretches.end() - 1,
                                 [&](const Stretch& stretch) { return stretch.end() <= distance; });
}

PathSample StagePath::sample(double distance) const
{
    const Stretch& stretch = stretchAt(distance);
    Pose pose = stretch.line.poseAt(stretch.toLine(distance));
    pose.heading += stretch.headingShift;
    return {pose, stretch.heightAt(distance), stretch.curvatureAt(distance), stretch.widthAt(distance)};
}

double StagePath::headingOverLaps(double distance) const
{
    const double at = within(distance);
    const double turn = m_stretches.back().headingAt(length()) - m_stretches.front().headingAt(0);
    const double perLap = m_closed ? 2 * pi * std::round(turn / (2 * pi)) : turn;
    return stretchAt(at).headingAt(at) + (m_repeats ? std::round((distance - at) / length()) * perLap : 0);
}

double StagePath::heightOverLaps(double distance) const
{
    const double at = within(distance);
    const double perLap = m_closed ? 0 : m_stretches.back().heightAt(length()) - m_stretches.front().heightAt(0);
    return stretchAt(at).heightAt(at) + (m_repeats ? std::round((distance - at) / length()) * perLap : 0);
}

StagePath::Location StagePath::locate(Vec2 point) const
{
    if (const auto known = m_located.constFind({point.x, point.y}); known != m_located.cend())
        return *known;
    Location nearest;
    double least = std::numeric_limits<double>::infinity();
    const auto tryStretch = [&](const Stretch& stretch) {
        if (stretch.shape->bounds.distanceTo(point) >= least)
            return;
        const double distance =
            std::clamp(stretch.toStage(stretch.shape->project(point).distance), stretch.start, stretch.end());
        Pose pose = stretch.line.poseAt(stretch.toLine(distance));
        pose.heading += stretch.headingShift;
        if (const Vec2 local = pose.toLocal(point); norm(local) < least) {
            least = norm(local);
            nearest = {size_t(&stretch - m_stretches.data()), distance, local};
        }
    };
    // A good first guess spares most of the others.
    tryStretch(*std::min_element(m_stretches.begin(), m_stretches.end(), [&](const Stretch& a, const Stretch& b) {
        return a.shape->bounds.distanceTo(point) < b.shape->bounds.distanceTo(point);
    }));
    std::for_each(m_stretches.begin(), m_stretches.end(), tryStretch);
    return m_located[{point.x, point.y}] = nearest;
}

std::optional<double> StagePath::distanceOf(RoadId road, double roadDistance) const
{
    constexpr double rounding = 1e-6;
    for (const Stretch& stretch : m_stretches) {
        if (stretch.shape->id != road)
            continue;
        const double distance = stretch.toStage(roadDistance);
        if (distance >= stretch.start - rounding && distance <= stretch.end() + rounding)
            return std::clamp(distance, stretch.start, stretch.end());
    }
    return {};
}

} // namespace chicane
