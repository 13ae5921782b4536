#include "core/edit/rerouting.h"

#include "core/edit/spans.h"

namespace chicane {
namespace {

/// How many legs of `route`, from `first` on, follow `run`. They need not begin at its beginning.
qsizetype legsAlong(const Route& route, qsizetype first, const Route& run)
{
    const auto entry = std::find(run.begin(), run.end(), route[first]);
    return std::mismatch(entry, run.end(), route.begin() + first, route.end()).first - entry;
}

Route withRunReplaced(const Route& route, const Route& oldRun, const Route& newRun)
{
    const Route oldBackwards = reversed(oldRun);
    Route result;
    for (qsizetype i = 0; i < route.size();) {
        const qsizetype forwards = legsAlong(route, i, oldRun);
        const qsizetype backwards = legsAlong(route, i, oldBackwards);
        if (forwards + backwards == 0)
            result.append(route[i]);
        else
            result += forwards > 0 ? newRun : reversed(newRun);
        i += std::max<qsizetype>(1, forwards + backwards);
    }
    return result;
}

Route rerouted(const Document& before, Route route, const Route& oldRun, const Route& newRun)
{
    if (std::none_of(route.cbegin(), route.cend(),
                     [&](Leg leg) { return oldRun.contains(leg) || oldRun.contains(leg.turned()); }))
        return route;
    for (const Route& run : {oldRun, reversed(oldRun)}) {
        const qsizetype entry = run.indexOf(route.front());
        if (entry <= 0 || route.back() != run[entry - 1] || !before.isLoop(route))
            continue;
        // The run lies across a loop's start line: join its two parts, and afterwards start in it again.
        std::rotate(route.begin(), route.begin() + legsAlong(route, 0, run), route.end());
        route = withRunReplaced(route, oldRun, newRun);
        std::rotate(route.begin(), route.end() - 1, route.end());
        return route;
    }
    return withRunReplaced(route, oldRun, newRun);
}

} // namespace

MeasuredRun::MeasuredRun(Surveyor& surveyor, const Route& legs) : m_legs(legs), m_starts{0}
{
    for (const Leg leg : legs) {
        m_lines.push_back(surveyor.centreLine(leg.road));
        m_starts.push_back(m_starts.back() + m_lines.back().length());
    }
}

qsizetype MeasuredRun::indexOf(RoadId road) const
{
    return std::find_if(m_legs.begin(), m_legs.end(), [&](Leg leg) { return leg.road == road; }) - m_legs.begin();
}

double MeasuredRun::distanceOf(const Place& place) const
{
    const auto leg = size_t(indexOf(place.road));
    const double along = m_lines[leg].distanceOf(place);
    return runsAgainst(place.road) ? m_starts[leg + 1] - along : m_starts[leg] + along;
}

Place MeasuredRun::placeAt(double distance) const
{
    const auto next = std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, distance);
    const qsizetype leg = next - m_starts.begin() - 1;
    return m_lines[size_t(leg)].placeAt(m_legs[leg].road,
                                        m_legs[leg].reversed ? *next - distance : distance - next[-1]);
}

void reroute(const Document& before, Document& after, const Route& oldRun, const Route& newRun,
             const std::function<double(double)>& remap)
{
    Surveyor oldSurveyor(before);
    Surveyor newSurveyor(after);
    const MeasuredRun from(oldSurveyor, oldRun);
    const MeasuredRun to(newSurveyor, newRun);
    const auto moved = [&](const Place& place) {
        const double distance = from.distanceOf(place);
        const double stretch = from.length() > 0 ? to.length() / from.length() : 0;
        return to.placeAt(remap ? remap(distance) : distance * stretch);
    };

    for (const Leg leg : oldRun) {
        for (const PointId id : before.pointsOn(leg.road))
            after.change(id, [&](ProfilePoint& point) { point.place = moved(point.place); });
        for (const ObjectId id : before.objectsOn(leg.road)) {
            after.change(id, [&](Object& object) {
                object.place = moved(*object.place);
                if (leg.reversed != to.runsAgainst(object.place->road))
                    object.offset = -object.offset;
            });
        }
    }
    const auto follow = [&](Place& place) {
        if (oldRun.contains(Leg{place.road}) || oldRun.contains(Leg{place.road, true}))
            place = moved(place);
    };
    for (const SpanId id : spansOnAny(before, oldRun)) {
        after.change(id, [&](Span& span) {
            follow(span.extent.start);
            follow(span.extent.end);
            span.extent.route = withRunReplaced(span.extent.route, oldRun, newRun);
            trim(span.extent);
        });
    }
    for (const Stage& stage : before.all<Stage>()) {
        after.change(stage.id, [&](Stage& own) {
            if (own.start)
                follow(*own.start);
            own.forEachRoute([&](Route& route) { route = rerouted(before, route, oldRun, newRun); });
        });
    }
}

} // namespace chicane
