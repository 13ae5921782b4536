#include "core/network/ribs.h"

namespace chicane {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr double ribTurn = radians(2);
constexpr int ribsPerProfileChange = 16;

class RibLayer {
public:
    explicit RibLayer(const RoadShape& shape)
        : m_shape(shape), m_start(shape.line.curves[0].start), m_end(shape.line.curves[2].end())
    {
    }

    std::vector<Rib> lay()
    {
        const auto& [first, straight, last] = m_shape.line.curves;
        const double straightEnd = first.length + straight.length;
        if (m_shape.endings[0] == Ending::Mouth)
            m_ribs.push_back(askew(ribAt(first.end(), first.length, 0)));
        else
            layEnd(first, 0);
        layCurve(straight, first.length);
        if (m_shape.endings[1] == Ending::Mouth) {
            if (m_ribs.size() > 1)
                m_ribs.pop_back();
            m_ribs.push_back(askew(ribAt(last.start, straightEnd, 0)));
        } else {
            layEnd(last, straightEnd);
        }
        return std::move(m_ribs);
    }

private:
    void layEnd(const Curve& curve, double before)
    {
        constexpr double mostMitred = radians(62);
        if (curve.length > 0)
            layCurve(curve, before);
        else if (curve.kind == CurveKind::Arc && curve.turn != 0 && std::abs(curve.turn) <= mostMitred)
            layMitre(curve, before);
        else if (curve.turn != 0)
            layFan(curve, before);
    }

    Rib askew(Rib rib) const
    {
        rib.skew = dot(rib.right, m_shape.line.curves[1].start.ahead());
        return rib;
    }

    /// The outside of a sharp angle runs on to the line that halves it.
    void layMitre(const Curve& angle, double distance)
    {
        const bool atStart = m_ribs.empty();
        const double sharp = std::copysign(unlimited, angle.turn);
        Rib mitre = ribAt(atStart ? angle.start : angle.end(), distance, sharp);
        mitre.right = mitre.right / std::cos(angle.turn);
        m_ribs.push_back(askew(mitre));
        if (atStart)
            m_ribs.push_back(ribAt(angle.end(), distance, sharp));
    }

    void layCurve(const Curve& curve, double before)
    {
        const auto ribOn = [&](double along) {
            return ribAt(curve.poseAt(along), before + along, curve.curvatureAt(along));
        };
        bool isFirst = true;
        for (const double along : stationsOn(curve, before)) {
            if (std::exchange(isFirst, false) && !m_ribs.empty())
                continue;
            const Rib next = ribOn(along);
            if (!m_ribs.empty() && along > 0)
                layKinks(next, [&](double distance) { return ribOn(distance - before); });
            m_ribs.push_back(next);
        }
    }

    /// A sharp eased angle, or one too sharp to mitre, is rounded on its outside by ribs that swing about the node.
    void layFan(const Curve& angle, double distance)
    {
        const int steps = int(std::ceil(std::abs(angle.turn) / (3 * ribTurn)));
        for (int i = m_ribs.empty() ? 0 : 1; i <= steps; ++i) {
            const Pose pose{angle.start.position, angle.start.heading + angle.turn * i / steps};
            m_ribs.push_back(ribAt(pose, distance, std::copysign(unlimited, angle.turn)));
        }
    }

    std::vector<double> stationsOn(const Curve& curve, double before) const
    {
        const int least = curve.turn == 0 ? 1 : 4;
        const int steps = std::max(least, int(std::ceil(1.5 * std::abs(curve.turn) / ribTurn)));
        // A rib close to a mouth that lies askew would cross it.
        const auto kink = [&](size_t end) {
            const double angle = m_shape.line.curves[2 * end].start.heading - curve.start.heading;
            const bool skewed = m_shape.endings[end] == Ending::Mouth && &curve == &m_shape.line.curves[1];
            return skewed ? std::abs(std::sin(angle)) * (m_shape.width.valueAt(before) / 2 + m_shape.vergeWidth) : 0;
        };
        const Range clear{kink(0), curve.length - kink(1)};
        std::vector<double> stations;
        for (int i = 0; i <= steps; ++i)
            stations.push_back(curve.length * i / steps);
        for (const Spline* spline : {&m_shape.width, &m_shape.height}) {
            const auto& keys = spline->keys();
            for (size_t key = 1; key < keys.size(); ++key) {
                const double apart = keys[key].distance - keys[key - 1].distance;
                const int parts = std::clamp(int(apart / 2), 1, ribsPerProfileChange);
                for (int i = 0; i <= parts && keys[key - 1].value != keys[key].value; ++i) {
                    const double along = keys[key - 1].distance + apart * i / parts - before;
                    if (along > clear.min && along < clear.max)
                        stations.push_back(along);
                }
            }
        }
        std::sort(stations.begin(), stations.end());
        if (curve.length > 0)
            stations.erase(std::unique(stations.begin(), stations.end()), stations.end());
        return stations;
    }

    /// Where an edge begins or ceases to be clipped it has a kink, which needs a rib of its own.
    void layKinks(const Rib& next, const auto& ribAtDistance)
    {
        constexpr int halvings = 24;
        const int target = clippedEdges(next);
        for (int kinks = 0; kinks < 4 && clippedEdges(m_ribs.back()) != target; ++kinks) {
            const int current = clippedEdges(m_ribs.back());
            const auto isPastKink = [&](double distance) { return clippedEdges(ribAtDistance(distance)) != current; };
            m_ribs.push_back(ribAtDistance(bisect({m_ribs.back().distance, next.distance}, halvings, isPastKink).max));
        }
    }

    /// One bit each for the edges of the road and of its verges.
    int clippedEdges(const Rib& rib) const
    {
        const double outer = rib.halfWidth + m_shape.vergeWidth;
        int edges = 0;
        for (const double offset : {-outer, -rib.halfWidth, rib.halfWidth, outer})
            edges = edges * 2 + (rib.reach.contains(offset) ? 0 : 1);
        return edges;
    }

    Rib ribAt(const Pose& pose, double distance, double curvature) const
    {
        Rib rib{distance,
                pose.position,
                rightOf(pose.ahead()),
                m_shape.height.valueAt(distance),
                m_shape.width.valueAt(distance) / 2,
                0};
        limitReach(rib, curvature, 1 / std::abs(curvature));
        stopAtBisector(rib, m_start.position, m_start.ahead(), m_shape.line.curves[0].turn);
        stopAtBisector(rib, m_end.position, -m_end.ahead(), m_shape.line.curves[2].turn);
        return rib;
    }

    /// Two roads share the inside of a corner along the line that halves it.
    static void stopAtBisector(Rib& rib, Vec2 onBisector, Vec2 inwards, double turn)
    {
        constexpr double parallel = 1e-6;
        const double clearance = dot(rib.centre - onBisector, inwards);
        const double approach = -dot(rib.right, inwards) * std::copysign(1.0, turn);
        if (turn != 0 && approach > parallel && clearance > -parallel)
            limitReach(rib, turn, std::max(0.0, clearance) / approach);
    }

    static void limitReach(Rib& rib, double side, double reach)
    {
        if (side > 0)
            rib.reach.max = std::min(rib.reach.max, reach);
        else
            rib.reach.min = std::max(rib.reach.min, -reach);
    }

    const RoadShape& m_shape;
    Pose m_start;
    Pose m_end;
    std::vector<Rib> m_ribs;
};

} // namespace

std::vector<Rib> layRibs(const RoadShape& shape)
{
    return RibLayer(shape).lay();
}

} // namespace chicane
