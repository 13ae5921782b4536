#pragma once

#include "core/stage/stage_spans.h"

namespace chicane {

/// In the driver's terms.
struct StageSpot {
    double distance = 0;
    double offset = 0;
};

/// One sprite or building as a game gets it, whether it was placed by hand, by a rule or as part of a prefab.
struct Placement {
    Prop prop;
    std::optional<StageSpot> spot = {};

    /// The same in every export, for as long as it stands.
    QString id() const;
    SpanId rule() const;
    Vec3 foot(const Network& network) const
    {
        return {prop.footing.position, network.heightOf(prop.footing) + prop.lift};
    }
    /// As the driver sees it.
    bool mirrored(const Document& document) const;
    /// Its type's, under those of any prefab that it is part of, under those of its object or its rule.
    Properties properties(const Document& document) const;
};

/// In the order of their distances, and once for each time that the path passes them.
std::vector<Placement> placementsBeside(const Network& network, const StagePath& path);

/// Those, and then the rest that the stage's layers show.
std::vector<Placement> allPlacements(const Network& network, const StagePath& path, StageId stage);

/// Its own, over those of its kind.
Properties propertiesOf(const Document& document, const Span& span);

} // namespace chicane
