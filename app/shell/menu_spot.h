#pragma once

#include "core/network/network.h"

#include <QStringList>

namespace chicane {

/// What a context menu was asked for on.
struct MenuSpot {
    QStringList ofView = {}; ///< The view's own actions, which are offered where there is no record. "-" parts them.
    std::optional<RecordId> record = {};
    std::optional<Vec2> onPlan = {};
    std::optional<RoadHit> onRoad = {};
    std::optional<double> onStage = {};
};

} // namespace chicane
