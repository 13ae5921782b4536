#include "core/checks/whereabouts.h"

#include "core/base/text.h"
#include "core/stage/forks.h"

namespace chicane {

const std::vector<Whereabouts::Way>& Whereabouts::waysOf(const Stage& stage)
{
    const auto [known, isNew] = m_ways.try_emplace(stage.id);
    for (const BranchChoice& taken : isNew ? waysThrough(m_network.document(), stage) : std::vector<BranchChoice>()) {
        Way& way = known->second.emplace_back(Way{taken, StagePath(m_network, stage.id, taken), {}});
        for (const Stretch& stretch : way.path.stretches())
            way.roads.insert(stretch.shape->id);
    }
    return known->second;
}

std::optional<Whereabouts::OnStage> Whereabouts::of(const Finding& finding)
{
    for (const Stage& stage : m_network.document().all<Stage>()) {
        if (!finding.site || (finding.stage && finding.stage != stage.id))
            continue;
        for (const Way& way : waysOf(stage)) {
            if (!way.roads.contains(finding.site->road))
                continue;
            if (const std::optional<double> distance = way.path.distanceOf(finding.site->road, finding.site->along))
                return OnStage{stage.id, way.taken, *distance};
        }
    }
    return {};
}

QString planPlaceText(Vec2 position)
{
    return Text::tr("E %1, N %2").arg(roundedNumber(position.x, 0), roundedNumber(position.y, 0));
}

} // namespace chicane
