#pragma once

#include "core/edit/roads.h"

namespace chicane {

/// Makes one object of several, of a new prefab type. If just one of them is a prefab already, the others are added to
/// that prefab, and so to all its copies.
Result<Made<Object>> groupIntoPrefab(const Network& network, const QList<ObjectId>& objects);

/// Puts single objects in place of those that are prefabs. The prefabs' other copies stay.
Document unpackPrefabs(const Network& network, const QList<ObjectId>& objects);

} // namespace chicane
