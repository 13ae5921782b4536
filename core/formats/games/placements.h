#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// One sprite or building as a game gets it, whether it was placed by hand, by a rule or as part of a prefab.
struct Placement {
    QString id; ///< The same in every export, until its own record or its rule's stretch of road changes.
    Object object;
    Vec3 foot;
    double heading = 0;
    SpanId rule = {};
};

/// All that the stage's layers show; without a stage, all.
std::vector<Placement> placementsOf(const Network& network, const Stage* stage);

/// A record's own properties over those of its type or kind.
Properties propertiesOf(const Document& document, const Object& object);
Properties propertiesOf(const Document& document, const Span& span);

/// As in project files, or the name of one of the project's own kinds.
QString kindNameOf(const Document& document, const Span& span);

/// In the driver's terms.
struct StageSpot {
    double distance = 0;
    double offset = 0;
};

/// One unbroken part of a stage that a span lies on.
struct StageReach {
    Range distances;
    bool reversed = false; ///< The stage runs against the span.
};

/// Finds where a path passes things.
class StageLocator {
public:
    StageLocator(const Network& network, const StagePath& path);

    /// Once for each time that it passes.
    std::vector<StageSpot> spotsOf(const Place& place, double offset) const;
    /// A free object counts as beside the road that is nearest to it.
    std::vector<StageSpot> spotsOf(const Placement& placement) const;
    std::vector<StageReach> reachesOf(const Extent& extent) const;

private:
    const Network& m_network;
    const StagePath& m_path;
    QHash<RoadId, QList<const Stretch*>> m_stretches;
};

} // namespace chicane
