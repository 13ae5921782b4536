#include "core/stage/stage_path.h"

#include "core/network/surveyor.h"
#include "core/network/topology.h"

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

} // namespace

double Stretch::toRoad(double stageDistance) const
{
    const double travelled = stageDistance - start + skipped;
    return reversed ? shape->line.length() - travelled : travelled;
}

double Stretch::toStage(double roadDistance) const
{
    return start - skipped + (reversed ? shape->line.length() - roadDistance : roadDistance);
}

StagePath::StagePath(const Network& network, StageId stage)
{
    if (const Stage* record = network.document().find(stage))
        build(network.document(), *record, [&](RoadId road) { return network.shape(road); });
}

StagePath::StagePath(const Document& document, StageId stage)
{
    Surveyor surveyor(document);
    if (const Stage* record = document.find(stage))
        build(document, *record, [&](RoadId road) { return std::make_shared<const RoadShape>(surveyor.shape(road)); });
}

void StagePath::build(const Document& document, const Stage& stage, const std::function<SharedShape(RoadId)>& shapeOf)
{
    Route legs;
    NodeId reached;
    for (const Leg leg : stage.route) {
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

    m_closed = !m_brokenAt && reached == document.startOf(stage.route.front());
    m_repeats = m_closed || stage.wraps;
    if (m_closed)
        startAfterBend(document, legs);

    m_stretches.reserve(size_t(legs.size()) + 1);
    for (const Leg leg : std::as_const(legs)) {
        Stretch stretch{shapeOf(leg.road), leg.reversed};
        stretch.skipped = m_closed && empty() ? stretch.curveLength(0) : 0;
        stretch.length = stretch.shape->line.length() - stretch.skipped;
        append(stretch);
    }
    if (const Stretch first = m_stretches.front(); first.skipped > 0)
        append({first.shape, first.reversed, 0, first.skipped});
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
    Pose pose = stretch.shape->line.poseAt(stretch.toRoad(distance));
    pose.heading += stretch.headingShift;
    return {pose, stretch.heightAt(distance), stretch.curvatureAt(distance), stretch.widthAt(distance)};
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
