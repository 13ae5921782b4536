#pragma once

#include "core/network/network.h"

#include <functional>

namespace chicane {

/// The indices of the stage's branches that are taken.
using BranchChoice = std::set<qsizetype>;

/// The part of a stage that lies on one road.
struct Stretch {
    SharedShape shape;
    bool reversed = false;
    /// The line that is driven, in the road's direction. It is the road's own, except that it curves through crossings.
    CentreLine line;
    double straightOnRoad = 0; ///< The distance on the road at which the line's straight begins.
    double start = 0;          ///< On the stage.
    double length = 0;
    double skipped = 0;      ///< How much of the line lies before the stretch.
    double headingShift = 0; ///< Turns the line's headings into the stage's unwrapped ones.

    Stretch(SharedShape road, bool backwards);

    Leg leg() const { return {shape->id, reversed}; }
    double end() const { return start + length; }
    double sign() const { return reversed ? -1 : 1; }
    bool endsAtCrossing() const { return shape->endings[reversed ? 0 : 1] == Ending::Mouth; }

    double toLine(double stageDistance) const;
    double toRoad(double stageDistance) const;
    double toStage(double roadDistance) const;

    /// The line's half corners and straight in the order of travel, with turns as the driver sees them.
    double curveLength(size_t index) const { return line.curves[reversed ? 2 - index : index].length; }
    double curveTurn(size_t index) const { return line.curves[reversed ? 2 - index : index].turn * sign(); }

    double headingAt(double stageDistance) const { return line.headingAt(toLine(stageDistance)) + headingShift; }
    /// Where it jumps, the value just ahead.
    double curvatureAt(double stageDistance) const { return line.curvatureAt(toLine(stageDistance + 1e-9)) * sign(); }
    double heightAt(double stageDistance) const { return shape->height.valueAt(toRoad(stageDistance)); }
    double widthAt(double stageDistance) const { return shape->width.valueAt(toRoad(stageDistance)); }
};

struct PathSample {
    Pose pose; ///< The heading is unwrapped along the stage.
    double height = 0;
    double curvature = 0;
    double width = 0;
};

/// A stage's route as one line, measured by distance. Immutable, and independent of the network it came from.
///
/// A closed loop starts on a straight, so that no bend lies across the start line: at the stage's chosen place, or
/// where the bend at its first node ends.
class StagePath {
public:
    StagePath() = default;
    StagePath(const Network& network, StageId stage, const BranchChoice& taken = {});
    /// Derives only the roads that the stage uses.
    StagePath(const Document& document, StageId stage, const BranchChoice& taken = {});

    StageId stage() const { return m_stage; }
    bool empty() const { return m_stretches.empty(); }
    double length() const { return empty() ? 0 : m_stretches.back().end(); }
    bool closed() const { return m_closed; }
    /// Closed or wrapping: the end leads to the start.
    bool repeats() const { return m_repeats; }
    /// The node after which the route has a gap. The path ends there.
    NodeId brokenAt() const { return m_brokenAt; }

    const std::vector<Stretch>& stretches() const { return m_stretches; }

    /// A distance brought onto the stage: round the lap if it repeats, else to the nearer end.
    double within(double distance) const;

    /// These need a path that is not empty, and take a distance on the stage.
    const Stretch& stretchAt(double distance) const;
    PathSample sample(double distance) const;

    /// Where the stage first passes a place on a road.
    std::optional<double> distanceOf(RoadId road, double roadDistance) const;

    /// The nearest place on the stage to a point, and the point from there: x to the right and y ahead. It remembers
    /// its answers, so call it from one thread.
    struct Location {
        size_t stretch = 0;
        double distance = 0;
        Vec2 local;
    };
    Location locate(Vec2 point) const;

    /// The heading and height at any distance, counted on over laps so that they never jump.
    double headingOverLaps(double distance) const;
    double heightOverLaps(double distance) const;

private:
    void build(const Document& document, const Stage& stage, const BranchChoice& taken,
               const std::function<SharedShape(RoadId)>& shapeOf);
    void append(Stretch stretch);

    StageId m_stage;
    std::vector<Stretch> m_stretches;
    bool m_closed = false;
    bool m_repeats = false;
    NodeId m_brokenAt;
    mutable QHash<std::pair<double, double>, Location> m_located;
};

} // namespace chicane
