#pragma once

#include "core/checks/finding.h"
#include "core/stage/stage_path.h"

#include <map>

namespace chicane {

/// Tells where on a stage findings are. It works out each stage once, so keep it for only one version of the network.
class Whereabouts {
public:
    struct OnStage {
        StageId stage;
        BranchChoice taken;
        double distance = 0;
    };

    explicit Whereabouts(const Network& network) : m_network(network) {}

    /// On the finding's own stage, or else on the first that passes it.
    std::optional<OnStage> of(const Finding& finding);

private:
    struct Way {
        BranchChoice taken;
        StagePath path;
        QSet<RoadId> roads;
    };

    const std::vector<Way>& waysOf(const Stage& stage);

    const Network& m_network;
    std::map<StageId, std::vector<Way>> m_ways;
};

/// "E 120, N -45".
QString planPlaceText(Vec2 position);

} // namespace chicane
